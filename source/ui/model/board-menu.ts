// The `o` menu, the lists that it leads to, and the way back to saved work.
import type {Jump} from '../../rules/board.js';
import {positionsAlong, type Position} from '../../rules/position.js';
import {pegsAllowed} from '../../rules/puzzle.js';
import {firstOfEach, puzzleKey} from '../../saved/work.js';
import type {Bookmark, CoachSetting, Dated, Win} from '../../saved/work.js';
import {solvedBy} from '../../search/index.js';
import {catalogue, cataloguePuzzle, type CatalogueEntry} from '../../text/catalogue.js';
import {challenges, type Challenge} from '../../text/challenges.js';
import {figure, plural, sentence} from '../../text/phrases.js';
import {edit, editAnew} from './drafts.js';
import {gameOn, newGame, teachingGoal} from './game.js';
import {isDefault, open} from './opening.js';
import {conclude, newRun} from './run.js';
import {sketchOf} from './sketch.js';
import type {MenuItem, Route, Store} from './store.js';

function resume(app: Store, bookmark: Dated): void {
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

/** The jumps that lead to the position on which it opens. A solution that is not being replayed shows its end. */
function jumpsShown(bookmark: Bookmark): readonly Jump[] {
	if (!('jumps' in bookmark)) return [];
	const {kind, at, jumps} = bookmark;
	return kind === 'solution' && at === 0 ? jumps : jumps.slice(0, at);
}

function positionShown(bookmark: Bookmark): Position {
	const made = jumpsShown(bookmark);
	return positionsAlong(bookmark.puzzle.start, made)[made.length];
}

function bookmarkItem(app: Store, bookmark: Dated, verb = ''): MenuItem {
	const {kind, puzzle} = bookmark;
	const made = jumpsShown(bookmark).length;
	const after = made > 0 ? ` after ${plural(made, 'jump')}` : '';
	const name = puzzle.name ?? plural(puzzle.board.cells.length, 'hole');
	return {
		label: `${verb}${kind}: ${name}`,
		note: `The ${kind} as you left it: ${plural(puzzle.start.length - made, 'peg')}${after}.`,
		puzzle: () => ({...puzzle, start: positionShown(bookmark)}),
		choose: () => resume(app, bookmark),
	};
}

/** The latest game, solution and drawing, the newest first. */
export const latestWork = ({saved}: Store): Dated[] =>
	firstOfEach(saved.work.bookmarks, ({kind}) => kind).filter(({kind}) => kind !== 'puzzle');

function askToRemove(app: Store, bookmark: Dated, row: number): void {
	const item = bookmarkItem(app, bookmark);
	function remove(): void {
		// Its puzzle would take its row.
		const opened = app.saved.work.bookmarks.filter(
			({kind, puzzle}) => kind === 'puzzle' && puzzleKey(puzzle) === puzzleKey(bookmark.puzzle),
		);
		app.saved.remove([bookmark, ...opened]);
		app.popAll('menu');
		app.push(boardMenu(app));
		if (app.saved.work.bookmarks.length > 0) app.push(savedMenu(app, row));
		app.notify(`The ${bookmark.kind} is deleted.`);
	}
	const items = [
		{...item, label: 'keep it', choose: () => app.pop()},
		{...item, label: 'delete it for good', choose: remove},
	];
	app.push({kind: 'menu', title: `Delete this ${bookmark.kind}?`, items});
}

/** A puzzle has a row of its own only if no work was done on it. */
function savedMenu(app: Store, row = 0): Route {
	const {bookmarks} = app.saved.work;
	const begun = new Set(
		bookmarks.filter(({kind}) => kind !== 'puzzle').map(({puzzle}) => puzzleKey(puzzle)),
	);
	const items = bookmarks
		.filter(({kind, puzzle}) => kind !== 'puzzle' || !begun.has(puzzleKey(puzzle)))
		.map((each, index) => ({
			...bookmarkItem(app, each),
			remove: () => askToRemove(app, each, index),
		}));
	return {kind: 'menu', title: 'Saved work', items, first: Math.min(row, items.length - 1)};
}

const winOf = ({saved}: Store, {id}: Challenge): Win | undefined =>
	saved.work.wins.find(({challenge}) => challenge === id);

const doneSoFar = (app: Store): string =>
	`${challenges().filter(each => winOf(app, each)).length} of ${challenges().length} done`;

export function challengeMenu(app: Store): Route {
	const items = challenges().map((challenge): MenuItem => {
		const {name, par, odds, puzzle} = challenge;
		const win = winOf(app, challenge);
		const best = win ? ` Your best: ${win.moves}, with ${plural(win.hints, 'hint')}.` : '';
		return {
			label: win ? `${name.padEnd(18)} ${win.moves === par ? 'par' : 'done'}` : name,
			note: `Par is ${par} moves.${best} Random play wins 1 in ${figure(Math.round(odds))}.`,
			puzzle: () => puzzle,
			choose: () => startChallenge(app, challenge),
		};
	});
	const first = challenges().findIndex(each => !winOf(app, each));
	return {kind: 'menu', title: `Challenges, ${doneSoFar(app)}`, items, first: Math.max(0, first)};
}

const catalogueItem = (app: Store, {name, about}: CatalogueEntry): MenuItem => ({
	label: name,
	note: sentence(about),
	puzzle: () => cataloguePuzzle(name)!,
	choose: () => open(app, {source: name, puzzle: cataloguePuzzle(name)!}),
});

const isOtherTriangle = ({name}: CatalogueEntry): boolean => name.startsWith('triangle-');

/** The pointer starts on saved work, if there is any, and else on the board that is open. */
export function boardMenu(app: Store): Route {
	const leadingTo = (label: string, note: string, route: () => Route): MenuItem => ({
		label: `${label}…`,
		note,
		choose: () => app.push(route()),
	});
	const work = latestWork(app).map(each => bookmarkItem(app, each, 'continue '));
	const saved = leadingTo(
		'saved work',
		'What you have opened, played, solved and drawn. It stays until you delete it.',
		() => savedMenu(app),
	);
	const actions = [
		...work,
		...(app.saved.work.bookmarks.length > 0 ? [saved] : []),
		leadingTo(
			'open a file',
			'A board from a text file, in almost any notation. You can also paste one.',
			() => ({kind: 'open'}),
		),
		leadingTo(
			'random puzzle on this board',
			'A new puzzle that is sure to have a solution.',
			() => ({kind: 'generate'}),
		),
		leadingTo(
			`challenges (${doneSoFar(app)})`,
			'A ladder of puzzles to play, from four pegs up to the central game.',
			() => challengeMenu(app),
		),
		{
			label: 'draw a board…',
			note: 'Change this board, or start from a blank one.',
			choose: () => edit(app),
		},
	];
	const ownName = app.state.puzzle.name?.toLowerCase().replace(' ', '-');
	const triangles = catalogue.filter(isOtherTriangle).map(each => catalogueItem(app, each));
	const ownTriangle = triangles.findIndex(({label}) => label === ownName);
	const boards = [
		...catalogue.filter(each => !isOtherTriangle(each)).map(each => catalogueItem(app, each)),
		leadingTo('other triangles', 'Triangles with 4 to 22 holes a side.', () => ({
			kind: 'menu',
			title: 'Triangles',
			items: triangles,
			first: Math.max(0, ownTriangle),
		})),
	];
	const own =
		ownTriangle < 0 ? boards.findIndex(({label}) => label === ownName) : boards.length - 1;
	const first = work.length > 0 ? 0 : actions.length + Math.max(0, own);
	return {kind: 'menu', title: 'Open', items: [...actions, ...boards], first};
}
