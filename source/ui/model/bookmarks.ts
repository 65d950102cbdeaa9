// The way back to saved work.
import {pegsAllowed} from '../../rules/puzzle.js';
import {puzzleKey, type CoachSetting, type Dated} from '../../saved/work.js';
import {solvedBy} from '../../search/index.js';
import {challenges, type Challenge} from '../../text/challenges.js';
import {editAnew} from './drafts.js';
import {gameOn, newGame, teachingGoal} from './game.js';
import {isDefault, open} from './opening.js';
import {conclude, newRun} from './run.js';
import {sketchOf} from './sketch.js';
import type {Store} from './store.js';

export function resume(app: Store, bookmark: Dated): void {
	const {puzzle} = bookmark;
	if ('notation' in bookmark) app.set({notation: bookmark.notation});
	if (bookmark.kind === 'game') {
		const {jumps, at, coach, hints} = bookmark;
		const challenge = challenges().find(
			each => each.id === bookmark.challenge && puzzleKey(each.puzzle) === puzzleKey(puzzle),
		);
		open(app, {puzzle: challenge?.puzzle ?? puzzle});
		const game = {...gameOn(app.state.puzzle, jumps, at), coach, hints, challenge};
		app.saved.continueAs(game.turns.states[0], bookmark);
		app.push({kind: 'play', game});
	} else if (bookmark.kind === 'solution') {
		const {jumps, at} = bookmark;
		const isTeaching =
			isDefault(puzzle) &&
			'maxPegs' in puzzle.goal &&
			puzzle.goal.maxPegs === pegsAllowed(teachingGoal);
		open(app, {puzzle: isTeaching ? {...puzzle, goal: teachingGoal} : puzzle});
		const run = newRun(app, app.state.puzzle);
		conclude(app, run, solvedBy(puzzle, jumps), 'saved work');
		if (at > 0) app.push({kind: 'replay', answer: run.answers[0], row: at});
	} else if (bookmark.kind === 'drawing') {
		const sketch = sketchOf(puzzle, puzzle.name);
		app.saved.continueAs(sketch, bookmark);
		// A copy, since the drawing is in no file.
		editAnew(app, sketch, {saved: {...sketch}});
	} else open(app, {puzzle});
}

/** Goes on with the game that was left on the challenge, if there is one. */
export function startChallenge(app: Store, {id, puzzle}: Challenge, coach?: CoachSetting): void {
	const {bookmarks} = app.saved.work;
	const left = bookmarks.find(each => each.kind === 'game' && each.challenge === id);
	if (left) return resume(app, left);
	open(app, {puzzle});
	app.push({kind: 'play', game: {...newGame(puzzle), ...(coach && {coach})}});
}
