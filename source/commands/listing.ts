// The answers to several puzzles: what a command supplies for them, and how they are laid out as text.
import stringWidth from 'fast-string-width';
import {complement} from '../rules/position.js';
import type {Puzzle} from '../rules/puzzle.js';
import type {Budget} from '../search/index.js';
import {InputError} from '../text/input-error.js';
import {goalPhrase, startPhrase, titlePhrase} from '../text/phrases.js';
import {excerpt} from '../text/printable.js';
import {isAll, type Flags} from './flags.js';
import {isSameFinish, type Request} from './request.js';

/** A board as it was asked about, or why it could not be. */
export type Base = Request | InputError;

/** One puzzle of several. `pick` is the number of its board in the file, from 1. */
export type ListedPuzzle = {readonly pick: number; readonly request: Base};

/** In the order in which the closing line counts them. */
export const verdicts = [
	'read',
	'solved',
	'solvable',
	'unproved',
	'impossible',
	'unknown',
	'unreadable',
] as const;

export type RowVerdict = (typeof verdicts)[number];

/** The answer to one puzzle of several. */
export type Row = {
	readonly verdict: RowVerdict;
	/** The JSON, as for one puzzle. */
	readonly fields: object;
	/** One for each of the listing's columns. */
	readonly figures?: readonly string[];
	readonly remark?: string;
	/** The text, where there is no table. */
	readonly page?: readonly string[];
};

/** A column of figures. Rows are printed as they come, so its width has to be foreseen. */
export type Figures = {readonly title: string; readonly width?: (puzzle: Puzzle) => number};

export type Listing = {
	/** Without these there is no table, and each puzzle gets a page. */
	readonly figures?: readonly Figures[];
	readonly answer: (request: Request, budget: Budget) => Row;
};

/** Made before any puzzle is answered, since each row is printed as it comes. */
export type ListingFormat = {
	readonly opening: readonly string[];
	readonly lines: (entry: ListedPuzzle, row: Row) => readonly string[];
};

/** A column that tells the puzzles apart. */
type Label = {
	readonly title: string;
	readonly isRight?: boolean;
	readonly text: (entry: ListedPuzzle) => string;
};

type Column = Omit<Label, 'text'> & {
	readonly width: number;
	readonly text: (entry: ListedPuzzle, row: Row) => string;
};

const longestName = 50;

const ifRead =
	(text: (request: Request) => string) =>
	({request}: ListedPuzzle): string =>
		request instanceof InputError ? '' : text(request);

const labels = {
	board: {title: 'board', isRight: true, text: ({pick}) => String(pick)},
	name: {title: 'name', text: ifRead(({puzzle}) => excerpt(puzzle.name ?? '', longestName))},
	start: {title: 'start', text: ifRead(({names, puzzle}) => startPhrase(names, puzzle))},
	goal: {
		title: 'goal',
		text: ifRead(({names, puzzle}) => goalPhrase(names, puzzle.goal).split(' · ')[0]),
	},
	empty: {
		title: 'empty',
		isRight: true,
		text: ifRead(({names, puzzle}) => names[complement(puzzle.board, puzzle.start)[0]]),
	},
	finish: {
		title: 'finish',
		isRight: true,
		text: ifRead(({names, puzzle: {goal}}) => ('finish' in goal ? names[goal.finish[0]] : '')),
	},
} satisfies Record<string, Label>;

const isGoalIgnored = (flags: Flags): boolean => 'fewest-pegs' in flags || 'most-pegs' in flags;

/** What differs from row to row has a column. The rest is in the heading. */
function labelsFor(flags: Flags): Label[] {
	const isFile = isAll(flags, 'pick');
	return [
		isFile && labels.board,
		isFile && labels.name,
		isAll(flags, 'empty') ? labels.empty : isFile && labels.start,
		isAll(flags, 'finish') ? labels.finish : isFile && !isGoalIgnored(flags) && labels.goal,
	].filter(label => label !== false);
}

function heading(flags: Flags, {names, puzzle}: Request): string {
	const start = isAll(flags, 'empty') ? 'every start' : startPhrase(names, puzzle);
	const ownGoal = isSameFinish(flags)
		? 'finish in the hole that starts empty'
		: goalPhrase(names, puzzle.goal);
	const goal = isAll(flags, 'finish') ? 'every finish' : ownGoal;
	const question = isGoalIgnored(flags) ? [start] : [start, goal];
	return [titlePhrase(puzzle), ...question, 'up to symmetry'].join(' · ');
}

const most = (sizes: readonly number[]): number => sizes.reduce((a, b) => Math.max(a, b), 0);

function columnsFor(
	flags: Flags,
	entries: readonly ListedPuzzle[],
	figures: readonly Figures[],
): Column[] {
	const puzzles = entries.flatMap(({request}) =>
		request instanceof InputError ? [] : [request.puzzle],
	);
	return [
		...labelsFor(flags).map(label => ({
			...label,
			width: most(entries.map(entry => stringWidth(label.text(entry)))),
		})),
		{
			title: 'result',
			width: most(verdicts.map(word => word.length)),
			text: (_, row) => row.verdict,
		},
		...figures.map(({title, width}, index): Column => ({
			title,
			isRight: true,
			width: width ? most(puzzles.map(width)) : 0,
			text: (_, row) => row.figures?.[index] ?? '',
		})),
		{title: '', width: 0, text: (_, row) => row.remark ?? ''},
	];
}

function padded(text: string, {title, width, isRight}: Column): string {
	const spaces = ' '.repeat(Math.max(0, Math.max(width, title.length) - stringWidth(text)));
	return isRight ? spaces + text : text + spaces;
}

export function asTable(
	flags: Flags,
	[base]: readonly Base[],
	entries: readonly ListedPuzzle[],
	figures: readonly Figures[],
): ListingFormat {
	const columns = columnsFor(flags, entries, figures);
	const line = (cell: (column: Column) => string): string =>
		columns
			.map(column => padded(cell(column), column))
			.join('  ')
			.trimEnd();
	return {
		opening: [
			...(isAll(flags, 'pick') || base instanceof InputError ? [] : [heading(flags, base)]),
			...(entries.length > 0 ? [line(({title}) => title)] : []),
		],
		lines: (entry, row) => [line(({text}) => text(entry, row))],
	};
}

export const asPages: ListingFormat = {
	opening: [],
	lines: ({pick}, {verdict, page: [first, ...rest] = [verdict]}) => [
		`Board ${pick}: ${first}`,
		...rest,
		'',
	],
};
