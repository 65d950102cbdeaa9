// Decides which statements are jumps. Where the words leave a doubt, the board and the lines nearby settle it.
import {maxHoles, type Board} from '../../rules/board.js';
import {InputError} from '../input-error.js';
import type {Picture} from './lines/pictures.js';
import {withoutComments, type Statement} from './lines/statements.js';
import type {Naming} from './namings.js';
import {entriesOf} from './words/jumps.js';
import {columnsOf, rolesIn, withoutOtherColumns, type Columns} from './words/tables.js';
import {isName, tokensOf, type Token} from './words/tokens.js';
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

/** `0 1 2 3 4 5 6` or `a b c d` over a picture. */
function isRuler(tokens: readonly Token[]): boolean {
	const ranks = tokens
		.filter(isName)
		.map(({text}) => Number.parseInt(text, /\d/.test(text) ? 10 : 36));
	return ranks.length > 4 && ranks.every((rank, at) => rank === ranks[0] + at);
}

function* worded(items: Iterable<Statement | Picture>): Generator<Unsorted | Picture> {
	let columns: Columns | undefined;
	let isInTable = false;
	for (const statement of items) {
		if ('symbols' in statement) {
			yield statement;
			continue;
		}
		const line = {...statement, text: withoutComments(statement.text)};
		const found = tokensOf(line.text);
		if (found.length > mostTokens)
			throw new InputError('this is more jumps than any game has; give a solution a line', {
				line: line.number,
			});
		// A table ends at the first words after its rows.
		columns =
			columnsOf(line, found) ?? (isInTable && /[a-z]{2}/i.test(line.text) ? undefined : columns);
		const all: readonly Token[] = columns ? withoutOtherColumns(found, columns) : found;
		const tokens: Token[] = all.filter(({isAside}) => !isAside);
		const look: Look = isRuler(tokens) ? 'prose' : lookOf(tokens);
		if (found.length > 0) isInTable = look === 'jump';
		if (look === 'jump' && /\b(?:undo|undid|backtrack)/i.test(line.text))
			throw new InputError(
				'this line takes a jump back; give the solution without the trace of the search',
				{line: line.number},
			);
		const whole =
			tokens.length < all.length && look !== 'jump' && all.filter(isName).length > 1
				? new Wording(line, all)
				: undefined;
		yield {
			statement,
			wording: new Wording(line, tokens),
			look,
			whole,
			columns: columns && rolesIn(columns),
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

/** Of a few statements, how many jumps are lines of the board, under the naming that finds most. */
function support(
	board: Board,
	namings: readonly Naming[],
	wordings: readonly Wording[],
): {lines: number; all: number} {
	let best = {lines: 0, all: 1};
	for (const naming of namings) {
		if (naming.form.isCounted || naming.hasOverLast) continue;
		const entries = wordings.slice(0, 12).flatMap(wording =>
			wording
				.groups(naming.form)
				.slice(0, 12)
				.flatMap(group =>
					entriesOf(group, {board, naming, line: wording.line, isAmongTriples: () => false}),
				),
		);
		const lines = new Set(
			entries.flatMap(entry =>
				'jump' in entry && naming.jumpsFrom[entry.jump.from].includes(entry.jump)
					? [entry.jump]
					: [],
			),
		);
		const all = new Set(entries.map(({written}) => written)).size;
		if (lines.size / all > best.lines / best.all) best = {lines: lines.size, all};
	}
	return best;
}

/** The statements, of which those that share the template of a jump are taken for jumps. */
export function* sorted(
	board: Board,
	namings: readonly Naming[],
	items: Iterable<Statement | Picture>,
): Generator<Sorted | Picture> {
	const trusted = new Set<string>();
	for (const batch of batches(worded(items))) {
		const doubts = new Map<string, Unsorted[]>();
		const templates = batch.map(item => {
			if (
				'symbols' in item ||
				!(item.whole ?? ['jump', 'suspect', 'scattered'].includes(item.look))
			)
				return '';
			const template = templateOf(item.whole ?? item.wording);
			if (item.look === 'jump') trusted.add(template);
			else if (doubts.has(template)) doubts.get(template)?.push(item);
			else doubts.set(template, [item]);
			return template;
		});
		for (const [template, alike] of doubts) {
			const [{whole, look, wording}] = alike;
			const holeCount = (whole ?? wording).tokens.filter(isName).length;
			// Two numbers in a sentence are too often a jump apart by chance.
			const isTelling =
				!whole &&
				(wording.tokens.filter(({kind}) => kind === 'hole').length > 2 ||
					(look === 'suspect' && alike.length > 1));
			if (
				trusted.has(template) ||
				holeCount > 6 * maxHoles ||
				(!isTelling && alike.length < 3 && holeCount < 6)
			)
				continue;
			const {lines, all} = support(
				board,
				namings,
				alike.map(item => item.whole ?? item.wording),
			);
			if (lines >= 3 ? lines > (2 / 3) * all : isTelling && lines === all) trusted.add(template);
		}
		for (const [at, item] of batch.entries()) {
			if ('symbols' in item) yield item;
			else if (trusted.has(templates[at]))
				yield {...item, look: 'jump', wording: item.whole ?? item.wording};
			else yield item.look === 'scattered' ? {...item, look: 'prose'} : item;
		}
	}
}
