// What the app remembers of each screen, and the way back to it.
import {
	bookmarkKey,
	merged,
	puzzleKey,
	without,
	type Bookmark,
	type Win,
} from '../../jobs/progress/progress.js';
import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf} from '../../rules/solution.js';
import {solvedBy} from '../../search/index.js';
import {defaultPuzzleName} from '../../text/catalogue.js';
import {challenges} from '../../text/challenges.js';
import {isWon} from './coaching.js';
import {editAnew, isUnsaved} from './drafts.js';
import {historyOf, present} from './history.js';
import {conclude, follow, latestOf, newRun, open, play, replayedPuzzle} from './navigation.js';
import {puzzleOf, sketchOf} from './sketch.js';
import {amend, type App, type Screen} from './state.js';
import {jumpsIn, jumpsMade, turnsOf} from './turns.js';

/** A bookmark takes the place of the last one that this sitting made for the same `subject`. */
type Marking = {readonly subject: unknown; readonly bookmark?: Bookmark};

function markingOf({screen, puzzle, notation}: App): Marking | undefined {
	if (screen.kind === 'setup') {
		// The app opens on that one anyway.
		if (puzzle.name?.toLowerCase() === defaultPuzzleName) return undefined;
		return {subject: puzzle.board, bookmark: {kind: 'puzzle', puzzle}};
	}
	if (screen.kind === 'editor') {
		const [subject] = screen.sketches.states;
		if (!isUnsaved(screen) && !screen.isSaved) return {subject};
		return {subject, bookmark: {kind: 'drawing', puzzle: puzzleOf(present(screen.sketches))}};
	}
	if (screen.kind === 'play') {
		const {puzzle, turns, coach, hints, challenge} = screen;
		const [subject] = turns.states;
		if (isWon(screen) || (turns.states.length === 1 && !challenge)) return {subject};
		const line = {puzzle, jumps: jumpsIn(turns.states), at: turns.at, notation};
		return {subject, bookmark: {kind: 'game', ...line, coach, hints, challenge: challenge?.id}};
	}
	const line = lineOn(screen);
	if (!line) return undefined;
	return {subject: puzzleKey(line.puzzle), bookmark: {kind: 'solution', ...line, notation}};
}

function lineOn(screen: Screen): {puzzle: Puzzle; jumps: readonly Jump[]; at: number} | undefined {
	if (screen.kind === 'result' && screen.run.solutions.length > 0)
		return {puzzle: screen.run.puzzle, jumps: latestOf(screen.run).jumps, at: screen.row ?? 0};
	if (screen.kind === 'replay' && !screen.isPlaying)
		return {
			puzzle: replayedPuzzle(screen),
			jumps: jumpsIn(screen.turns.states),
			at: screen.turns.at,
		};
	return undefined;
}

function winsOn({screen}: App): Win[] {
	if (screen.kind !== 'play' || !screen.challenge || !isWon(screen)) return [];
	const moves = movesOf(jumpsMade(screen.turns)).length;
	return [{challenge: screen.challenge.id, moves, hints: screen.hints}];
}

/** Brings the progress up to date with the screen. */
export function remembering(app: App, time: number): App {
	const marking = markingOf(app);
	if (!marking) return app;
	const {subject, bookmark} = marking;
	const last = app.marked.get(subject);
	if ((last && bookmarkKey(last)) === (bookmark && bookmarkKey(bookmark))) return app;
	const news = {bookmarks: bookmark ? [{...bookmark, time}] : [], wins: winsOn(app)};
	return {
		...app,
		marked: new Map(app.marked).set(subject, bookmark),
		progress: merged(news, without(app.progress, last ? [last] : [])),
	};
}

export function resume(app: App, bookmark: Bookmark): App {
	const {puzzle} = bookmark;
	if (bookmark.kind === 'game') {
		const {jumps, at, notation, coach, hints} = bookmark;
		const challenge = challenges().find(
			each => each.id === bookmark.challenge && puzzleKey(each.puzzle) === puzzleKey(puzzle),
		);
		const opened = open({...app, notation}, {puzzle: challenge?.puzzle ?? puzzle});
		const game = play(opened, opened.puzzle, historyOf(turnsOf(puzzle.start, jumps), at));
		return amend(game, {coach, hints, challenge});
	}
	if (bookmark.kind === 'solution') {
		const {jumps, at, notation} = bookmark;
		const opened = open({...app, notation}, {puzzle});
		const run = newRun(opened, puzzle, opened.screen);
		const shown = conclude(opened, run, solvedBy(puzzle, jumps), 'saved progress');
		return at > 0 && shown.screen.kind === 'result' ? follow(shown, shown.screen, at) : shown;
	}
	if (bookmark.kind === 'puzzle') return open(app, {puzzle});
	const sketch = sketchOf(puzzle, puzzle.name);
	// A copy, since the drawing is in no file.
	return editAnew(app, sketch, {saved: {...sketch}});
}
