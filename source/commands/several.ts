// A run over the puzzles that --pick all, --empty all and --finish all ask for. The three flags multiply.
// Each puzzle gets one row, or one line of JSON, as it is answered.
import process from 'node:process';
import {complement} from '../rules/position.js';
import {withEmptyHoles, type Puzzle} from '../rules/puzzle.js';
import {complementProblem, everyFinish, everyStart} from '../rules/variations.js';
import type {Reading} from '../text/boards/parse-puzzle.js';
import {defaultPuzzleName} from '../text/catalogue.js';
import {InputError, orRefusal} from '../text/input-error.js';
import {figure, listed, plural} from '../text/phrases.js';
import {advised} from './advice.js';
import {listing as count} from './count.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {flagTable, type CommandOrApp} from './flag-table.js';
import {isAll, oneOf, rangesIn, type Flags} from './flags.js';
import {printJson, unreadableFields} from './json.js';
import {
	asPages,
	asTable,
	verdicts,
	type Base,
	type ListedPuzzle,
	type Listing,
	type Row,
	type RowVerdict,
} from './listing.js';
import {note, results} from './output.js';
import {loadPuzzle, loadPuzzles} from './puzzle-source.js';
import {isSameFinish, requester, type Request} from './request.js';
import {listing as show} from './show.js';
import {listing as solve} from './solve.js';
import {budgetFor} from './supervision.js';
import {listing as tree} from './tree.js';

const listings = {solve, count, tree, show};

const forOnePuzzle = [
	'all',
	'better',
	'trace',
	'strategy',
	'frames',
	'svg',
	'jumps',
	'depth',
] as const;

function refuseMisfits(
	program: CommandOrApp,
	flags: Flags,
): asserts program is keyof typeof listings {
	const misfit = forOnePuzzle.find(name => name in flags);
	for (const range of rangesIn(flags)) {
		const users = flagTable[range].all?.usedBy ?? [];
		if (!users.includes(program))
			throw new InputError(`--${range} all is for ${listed(users)}, not for ${program}`);
		if (misfit)
			throw new InputError(`--${misfit} is for one puzzle, and --${range} all asks for several`);
	}
}

/** Under --pick all, a fault in one board stands in that board's place. Other faults are thrown. */
function basesOf(flags: Flags, source: string): Base[] {
	oneOf(flags, ['empty', 'start']);
	const isEveryStart = isAll(flags, 'empty');
	const requestFor = requester(
		{
			...flags,
			empty: isEveryStart ? undefined : flags.empty,
			finish: isAll(flags, 'finish') ? 'any' : flags.finish,
		},
		source,
	);
	// As with one empty hole, the board's own goal is dropped.
	const baseOf = ({puzzle, notes}: Reading): Request =>
		requestFor({puzzle: isEveryStart ? withEmptyHoles(puzzle, []) : puzzle, notes});
	if (!isAll(flags, 'pick')) return [baseOf(loadPuzzle(source, flags))];
	const readings = loadPuzzles(source, flags);
	return readings.map(each => (each instanceof InputError ? each : orRefusal(() => baseOf(each))));
}

function variationsOf(flags: Flags, puzzle: Puzzle): Puzzle[] {
	const starts = isAll(flags, 'empty') ? everyStart(puzzle) : [puzzle];
	if (isSameFinish(flags)) return starts.map(complementProblem);
	return isAll(flags, 'finish') ? starts.flatMap(everyFinish) : starts;
}

const entriesOf = (flags: Flags, bases: readonly Base[]): ListedPuzzle[] =>
	bases.flatMap((base, index) =>
		(base instanceof InputError
			? [base]
			: variationsOf(flags, base.puzzle).map(puzzle => ({...base, puzzle}))
		).map(request => ({pick: index + 1, request})),
	);

/** Before the work begins, says what there is to say of the boards; each thing once. */
function noteBoards(flags: Flags, bases: readonly Base[], entries: readonly ListedPuzzle[]): void {
	const inTable = new Set(entries.map(({pick}) => pick));
	const picksByNote = new Map<string, string[]>();
	for (const [index, base] of bases.entries()) {
		const notes = base instanceof InputError ? [advised(base)] : [...base.readingNotes];
		if (!inTable.has(index + 1)) notes.push('The position class allows no finish with one peg.');
		for (const text of notes) {
			const picks = picksByNote.get(text) ?? [];
			picks.push(String(index + 1));
			picksByNote.set(text, picks);
		}
	}
	for (const [text, picks] of picksByNote) {
		const boards = `board${picks.length > 1 ? 's' : ''} ${listed(picks)}: `;
		note(isAll(flags, 'pick') ? boards + text : text);
	}
}

function rowOf({answer}: Listing, {request}: ListedPuzzle): Row {
	if (request instanceof InputError)
		return {verdict: 'unreadable', fields: unreadableFields(request)};
	const budget = budgetFor(request.limits);
	// Scoped, so that the next puzzle's budget knows of the tables that this one leaves to collect.
	return budget.scoped(() => answer(request, budget));
}

/** Which puzzle a line of JSON is about. */
function identity(flags: Flags, {pick, request}: ListedPuzzle): object {
	const place = isAll(flags, 'pick') ? {pick} : {};
	if (request instanceof InputError) return place;
	const {name, board, start, goal} = request.puzzle;
	const empty = isAll(flags, 'empty') ? complement(board, start) : undefined;
	return {...place, name, start, goal, empty};
}

/** "17 puzzles: 12 solved, 5 impossible." */
function summary(given: readonly RowVerdict[]): string {
	const counts = verdicts
		.filter(verdict => given.includes(verdict))
		.map(verdict => `${figure(given.filter(each => each === verdict).length)} ${verdict}`);
	return `${plural(given.length, 'puzzle')}${counts.length > 0 ? ': ' : ''}${counts.join(', ')}.`;
}

export async function runSeveral(
	program: CommandOrApp,
	flags: Flags,
	source: string = defaultPuzzleName,
): Promise<ExitCode> {
	refuseMisfits(program, flags);
	const listing = listings[program](flags);
	const bases = basesOf(flags, source);
	const entries = entriesOf(flags, bases);
	const layout = listing.figures ? asTable(flags, bases, entries, listing.figures) : asPages;
	let code: ExitCode = bases.some(base => base instanceof InputError)
		? exitCodes.badInput
		: exitCodes.done;
	noteBoards(flags, bases, entries);
	if (!flags.json) results.print(...layout.opening);
	const given: RowVerdict[] = [];
	for (const entry of entries) {
		// If the reader has gone, the command ends here, with what is known so far.
		process.exitCode = code;
		results.flush();
		const row = rowOf(listing, entry);
		if (flags.json) printJson({...row.fields, ...identity(flags, entry)});
		else results.print(...layout.lines(entry, row));
		if (row.verdict === 'unknown' && code === exitCodes.done) code = exitCodes.stopped;
		given.push(row.verdict);
	}
	if (!flags.json) results.print(summary(given));
	return code;
}
