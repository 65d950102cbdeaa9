// The `o` menu, and the two lists that it leads to.
import {firstOfEach, puzzleKey, type Bookmark, type Win} from '../../saved/work.js';
import type {Jump} from '../../rules/board.js';
import {positionsAlong} from '../../rules/position.js';
import {catalogue, cataloguePuzzle} from '../../text/catalogue.js';
import {challenges, type Challenge} from '../../text/challenges.js';
import {figure, plural, sentence} from '../../text/phrases.js';
import {resume, startChallenge} from './bookmarks.js';
import {edit} from './drafts.js';
import {open} from './opening.js';
import type {BoardItem, Route} from './routes.js';
import type {Store} from './store.js';

/** The jumps that lead to the position on which it opens. A solution that is not being replayed shows its end. */
function jumpsShown(bookmark: Bookmark): readonly Jump[] {
	if (!('jumps' in bookmark)) return [];
	const {kind, at, jumps} = bookmark;
	return kind === 'solution' && at === 0 ? jumps : jumps.slice(0, at);
}

function bookmarkItem(app: Store, bookmark: Bookmark, verb = ''): BoardItem {
	const {kind, puzzle} = bookmark;
	const made = jumpsShown(bookmark);
	const start = positionsAlong(puzzle.start, made)[made.length];
	const after = made.length > 0 ? ` after ${plural(made.length, 'jump')}` : '';
	const name = puzzle.name ?? plural(puzzle.board.cells.length, 'hole');
	return {
		label: `${verb}${kind}: ${name}`,
		note: `The ${kind} as you left it: ${plural(start.length, 'peg')}${after}.`,
		puzzle: () => ({...puzzle, start}),
		choose: () => resume(app, bookmark),
	};
}

/** The latest game, solution and drawing, the newest first. */
export const latestWork = ({saved}: Store): Bookmark[] =>
	firstOfEach(saved.progress.bookmarks, ({kind}) => kind).filter(({kind}) => kind !== 'puzzle');

function recentMenu(app: Store): Route {
	const {bookmarks} = app.saved.progress;
	const begun = new Set(
		bookmarks.filter(({kind}) => kind !== 'puzzle').map(({puzzle}) => puzzleKey(puzzle)),
	);
	const items = bookmarks
		.filter(({kind, puzzle}) => kind !== 'puzzle' || !begun.has(puzzleKey(puzzle)))
		.map(each => bookmarkItem(app, each));
	return {kind: 'boards', title: 'Recent', items};
}

const winOf = ({saved}: Store, {id}: Challenge): Win | undefined =>
	saved.progress.wins.find(({challenge}) => challenge === id);

const doneSoFar = (app: Store): string =>
	`${challenges().filter(each => winOf(app, each)).length} of ${challenges().length} done`;

export function challengeMenu(app: Store): Route {
	const items = challenges().map((challenge): BoardItem => {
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
	return {kind: 'boards', title: `Challenges, ${doneSoFar(app)}`, items, first: Math.max(0, first)};
}

/** The pointer starts on saved work, if there is any, and else on the board that is open. */
export function boardMenu(app: Store): Route {
	const leadingTo = (label: string, note: string, route: () => Route): BoardItem => ({
		label: `${label}…`,
		note,
		choose: () => app.push(route()),
	});
	const work = latestWork(app).map(each => bookmarkItem(app, each, 'continue '));
	const recent = leadingTo(
		'recent puzzles',
		'What you have opened, played, solved and drawn.',
		() => recentMenu(app),
	);
	const actions = [
		...work,
		...(app.saved.progress.bookmarks.length > 0 ? [recent] : []),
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
	const boards = catalogue.map(({name, about}): BoardItem => ({
		label: name,
		note: sentence(about),
		puzzle: () => cataloguePuzzle(name)!,
		choose: () => open(app, {source: name, puzzle: cataloguePuzzle(name)!}),
	}));
	const ownName = app.state.puzzle.name?.toLowerCase().replace(' ', '-');
	const own = boards.findIndex(({label}) => label === ownName);
	const first = work.length > 0 ? 0 : actions.length + Math.max(0, own);
	return {kind: 'boards', title: 'Open', items: [...actions, ...boards], first};
}
