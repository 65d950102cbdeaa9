// Decides which statements are jumps. Where the words leave a doubt, the board and the lines nearby settle it.
import {maxHoles, type Board} from '../../rules/board.js';
import type {Line} from '../boards/lines.js';
import {InputError} from '../input-error.js';
import type {Patience} from './lines/input-lines.js';
import type {Picture} from './lines/pictures.js';
import {withoutComments, type Statement} from './lines/statements.js';
import type {Naming} from './namings.js';
import {isLinked, type Group} from './words/groups.js';
import {entriesOf, isJump, isLine} from './words/jumps.js';
import {rolesIn, rowOf, tableUnder, type Table} from './words/tables.js';
import {isName, tokensOf} from './words/tokens.js';
import type {Role} from './words/vocabulary.js';
import {lookOf, templateOf, Wording, type Look} from './words/wording.js';

export type Sorted = {
	readonly statement: Statement;
	readonly wording: Wording;
	readonly look: Look;
	readonly columns?: readonly Role[];
};

/** `whole` takes in the holes that were set aside, in case their label misled. */
type Unsorted = Sorted & {readonly whole?: Wording};

/** Room for a few hundred solutions in one list. */
const mostTokens = 50_000;

/** A statement as it looks by itself, under the heading of its table if it has one. */
function* worded(items: Iterable<Statement | Picture>): Generator<Unsorted | Picture> {
	let table: Table | undefined;
	let isInTable = false;
	for (const statement of items) {
		if ('symbols' in statement) {
			yield statement;
			continue;
		}
		const written = {...statement, text: withoutComments(statement.text)};
		const row: Line | undefined = table && rowOf(written, table);
		const line = row ?? written;
		const refusal = (cause: string): InputError => new InputError(cause, {line: line.number});
		const all = tokensOf(line.text);
		if (all.length > mostTokens)
			throw refusal('this is more jumps than any game has; give a solution a line');
		// A table ends at the first words after its rows.
		if (isInTable && !row && /[a-z]{2}/i.test(line.text)) table = undefined;
		table = tableUnder(line, all) ?? table;
		const tokens = all.filter(({isAside}) => !isAside);
		const look = lookOf(tokens);
		if (all.length > 0) isInTable = look === 'jump';
		if (look === 'jump' && /\b(?:undo|undid|backtrack)/i.test(line.text))
			throw refusal(
				'this line takes a jump back; give the solution without the trace of the search',
			);
		const mayMislead =
			tokens.length < all.length && look !== 'jump' && all.filter(isName).length > 1;
		yield {
			statement,
			wording: new Wording(line, tokens),
			look,
			whole: mayMislead ? new Wording(line, all) : undefined,
			columns: table && rolesIn(table),
		};
	}
}

/** Enough lines to see a template in, and few enough to hold. */
function* batches(items: Iterable<Unsorted | Picture>): Generator<Array<Unsorted | Picture>> {
	let [batch, size]: [Array<Unsorted | Picture>, number] = [[], 0];
	for (const item of items) {
		batch.push(item);
		size += 'symbols' in item ? 1 : item.statement.text.length + 20;
		if (size < 2 ** 15) continue;
		yield batch;
		[batch, size] = [[], 0];
	}
	yield batch;
}

const sampleSize = 12;

/** How many different jumps a few of the statements hold, and how many of those are lines of the board. */
function tally(
	board: Board,
	naming: Naming,
	wordings: readonly Wording[],
): {lines: number; all: number} {
	const entries = wordings.slice(0, sampleSize).flatMap(wording => {
		const context = {board, naming, line: wording.line, isAmongTriples: () => false};
		const groups = wording.groups(naming.form).slice(0, sampleSize);
		return groups.flatMap(group => entriesOf(group, context));
	});
	const lines = entries.flatMap(entry => (isLine(naming, entry) ? [entry.jump] : []));
	return {lines: new Set(lines).size, all: new Set(entries.map(({written}) => written)).size};
}

/** What settles a doubt, and what bounds the work spent on it. */
type Judges = {
	readonly board: Board;
	readonly namings: readonly Naming[];
	readonly patience: Patience;
};

/** Whether doubtful statements of one template fit the board too well to be anything but jumps. */
function areJumps({board, namings, patience}: Judges, alike: readonly Unsorted[]): boolean {
	const [{whole, look, wording}] = alike;
	const holeCount = (whole ?? wording).tokens.filter(isName).length;
	// Two numbers in a sentence are too often a jump apart by chance.
	const isTelling =
		!whole &&
		(wording.tokens.filter(({kind}) => kind === 'hole').length > 2 ||
			(look === 'suspect' && alike.length > 1));
	if (holeCount > 6 * maxHoles || (!isTelling && alike.length < 3 && holeCount < 6)) return false;
	const wordings = alike.map(item => item.whole ?? item.wording);
	patience.spendOnReadings(wording.line.number, namings.length);
	return namings.some(naming => {
		if (naming.form.isCounted || naming.hasOverLast) return false;
		const {lines, all} = tally(board, naming, wordings);
		return lines >= 3 ? lines > (2 / 3) * all : isTelling && lines > 0 && lines === all;
	});
}

/** After these words, holes in a line are still a position, and `14 -> 1` is a count. */
const ofPegs = /\b(?:pegs|marbles|holes|empty|vacant|remain\w*|left|board|state)\b/i;

/** No other label hides what has the look of a jump: `Total: 14 -> 0`, `final 14 13 12`. */
function hidesJump(naming: Naming, whole: Wording): boolean {
	const {text} = whole.line;
	const isJumpLike = (group: Group): boolean => {
		const between = group[1]?.before ?? [];
		if (between.some(({kind}) => kind === 'arrow') && !/\bbest\b/i.test(text)) return true;
		const isFraction = group.length === 2 && between[0]?.text === '/';
		return (group.length === 3 || isLinked(group)) && !isFraction && isJump(naming, group);
	};
	return !ofPegs.test(text) && whole.groups(naming.form).some(isJumpLike);
}

/** The statements, of which those that share the template of a jump are taken for jumps. */
export function* sorted(
	judges: Judges,
	items: Iterable<Statement | Picture>,
): Generator<Sorted | Picture> {
	const trusted = new Set<string>();
	for (const batch of batches(worded(items))) {
		const doubts = new Map<string, Unsorted[]>();
		for (const item of batch) {
			if ('symbols' in item) continue;
			const {whole, look, wording} = item;
			if (look === 'jump') trusted.add(templateOf(wording));
			else if (whole ?? (look === 'suspect' || look === 'scattered')) {
				const template = templateOf(whole ?? wording);
				doubts
					.set(template, doubts.get(template) ?? [])
					.get(template)
					?.push(item);
			}
		}
		const settled = new Map<Unsorted | Picture, Sorted>();
		for (const [template, alike] of doubts) {
			if (!trusted.has(template) && areJumps(judges, alike)) trusted.add(template);
			for (const item of alike) {
				const {whole, look, wording} = item;
				if (trusted.has(template))
					settled.set(item, {...item, look: 'jump', wording: whole ?? wording});
				else if (whole && hidesJump(judges.namings[0], whole))
					settled.set(item, {...item, look: 'suspect', wording: whole});
				else if (look === 'scattered') settled.set(item, {...item, look: 'prose'});
			}
		}
		for (const item of batch) yield settled.get(item) ?? item;
	}
}
