// The `o` menu, and the two lists that it leads to.
import {
	firstOfEach,
	puzzleKey,
	type Bookmark,
	type CoachSetting,
	type Win,
} from '../../jobs/progress/progress.js';
import {positionsAlong} from '../../rules/position.js';
import {catalogue, cataloguePuzzle} from '../../text/catalogue.js';
import {challenges, type Challenge} from '../../text/challenges.js';
import {figure, plural, sentence} from '../../text/phrases.js';
import {resume} from './bookmarks.js';
import {newGame, open} from './navigation.js';
import {amend, show, type App, type BoardMenu, type Row} from './state.js';

function placeIn(bookmark: Bookmark): string {
	if (!('jumps' in bookmark)) return plural(bookmark.puzzle.start.length, 'peg');
	const {kind, at, jumps} = bookmark;
	return kind === 'game'
		? `${plural(at, 'jump')} made`
		: `${at} of its ${plural(jumps.length, 'jump')} made`;
}

function bookmarkRow(bookmark: Bookmark, verb = ''): Row {
	const {kind, puzzle} = bookmark;
	const made = 'jumps' in bookmark ? bookmark.jumps.slice(0, bookmark.at) : [];
	const name = puzzle.name ?? plural(puzzle.board.cells.length, 'hole');
	return {
		label: `${verb}${kind}: ${name}`,
		note: `The ${kind} as you left it: ${placeIn(bookmark)}.`,
		puzzle: () => ({...puzzle, start: positionsAlong(puzzle.start, made)[made.length]}),
		choose: app => resume(app, bookmark),
	};
}

function recentMenu(app: App): BoardMenu {
	const {bookmarks} = app.progress;
	const begun = new Set(
		bookmarks.filter(({kind}) => kind !== 'puzzle').map(({puzzle}) => puzzleKey(puzzle)),
	);
	const rows = bookmarks
		.filter(({kind, puzzle}) => kind !== 'puzzle' || !begun.has(puzzleKey(puzzle)))
		.map(each => bookmarkRow(each));
	return {kind: 'boards', title: 'Recent', rows, back: boardMenu(app, 'recent'), highlighted: 0};
}

/** Goes on with the game that was left on the challenge, if there is one. */
export function startChallenge(app: App, {id, puzzle}: Challenge, coach?: CoachSetting): App {
	const left = app.progress.bookmarks.find(each => each.kind === 'game' && each.challenge === id);
	if (left) return resume(app, left);
	const game = newGame(open(app, {puzzle}), puzzle);
	return coach ? amend(game, {coach}) : game;
}

const winOf = ({progress}: App, {id}: Challenge): Win | undefined =>
	progress.wins.find(({challenge}) => challenge === id);

const tally = (app: App): string =>
	`${challenges().filter(each => winOf(app, each)).length} of ${challenges().length} done`;

export function challengeMenu(app: App): BoardMenu {
	const rows = challenges().map((challenge): Row => {
		const {name, par, odds, puzzle} = challenge;
		const win = winOf(app, challenge);
		const best = win ? ` Your best: ${win.moves}, with ${plural(win.hints, 'hint')}.` : '';
		return {
			label: win ? `${name.padEnd(18)} ${win.moves === par ? 'par' : 'done'}` : name,
			note: `Par is ${par} moves.${best} Random play wins 1 in ${figure(Math.round(odds))}.`,
			puzzle: () => puzzle,
			choose: current => startChallenge(current, challenge),
		};
	});
	const highlighted = Math.max(
		0,
		challenges().findIndex(each => !winOf(app, each)),
	);
	const back = boardMenu(app, 'challenges');
	return {kind: 'boards', title: `Challenges, ${tally(app)}`, rows, back, highlighted};
}

const catalogueRows = catalogue.map(({name, about}): Row => ({
	label: name,
	note: sentence(about),
	puzzle: () => cataloguePuzzle(name)!,
	choose: app => open(app, {source: name, puzzle: cataloguePuzzle(name)!}),
}));

/** With the pointer on the row that begins with `word`: by default the puzzle's own, or else the first board. */
export function boardMenu(
	app: App,
	word: string = (app.puzzle.name ?? '').toLowerCase().replace(' ', '-'),
): BoardMenu {
	const {bookmarks} = app.progress;
	const latest = firstOfEach(bookmarks, ({kind}) => kind).filter(({kind}) => kind !== 'puzzle');
	const recent: Row = {
		label: 'recent puzzles…',
		note: 'What you have opened, played, solved and drawn.',
		choose: current => show(current, recentMenu(current)),
	};
	const actions: Row[] = [
		...latest.map(each => bookmarkRow(each, 'continue ')),
		...(bookmarks.length > 0 ? [recent] : []),
		{
			label: 'open a file…',
			note: 'A board from a text file, in almost any notation. You can also paste one.',
			choose: current => show(current, {kind: 'open', line: ['', '']}),
		},
		{
			label: 'random puzzle on this board…',
			note: 'A new puzzle that is sure to have a solution.',
			choose: current => show(current, {kind: 'generate', line: ['', '']}),
		},
		{
			label: `challenges (${tally(app)})…`,
			note: 'A ladder of puzzles to play, from four pegs up to the central game.',
			choose: current => show(current, challengeMenu(current)),
		},
	];
	const rows = [...actions, ...catalogueRows];
	const own = rows.findIndex(({label}) => label.split(' ')[0] === word);
	const highlighted = own < 0 ? actions.length : own;
	return {kind: 'boards', title: 'Open', rows, back: {kind: 'setup'}, highlighted};
}
