// Several puzzles as text, laid out before any is answered.
import stringWidth from 'fast-string-width';
import {complement} from '../rules/position.js';
import {excerpt} from '../text/printable.js';
import {InputError} from '../text/input-error.js';
import {goalPhrase, startPhrase, titlePhrase} from '../text/phrases.js';
import type {Base, ListedPuzzle} from './entries.js';
import type {Flags} from './flags.js';
import {verdicts, type Figures, type Row} from './listing.js';
import {isAll} from './ranges.js';
import {isSameFinish, type Request} from './request.js';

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
