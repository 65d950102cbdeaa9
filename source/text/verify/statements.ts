// Joins the lines that one list or one jump is spread over, and applies the heading of a table.
import {blanked} from '../boards/lines.js';
import {quoted} from '../printable.js';
import {InputError} from '../input-error.js';
import {longestLine, type Line} from '../input/lines.js';
import type {Doubted} from './doubts.js';
import type {Drawn} from './pictures.js';
import {scan, withoutComments, type Scanned} from './scan.js';
import {roleAfter, wordsIn, type Role} from './words.js';

/** A jump, or a flaw, with the record that holds it. */
export type Found = Doubted & {
	readonly record: Scanned;
	/** Whether three bare holes are from, into and over. */
	readonly isOverLast?: boolean;
};

export type Statement = Scanned & {
	/** As it was written. */
	readonly whole: string;
	/** Whether it has a title that differs from the last. */
	readonly isTitled: boolean;
	/** The order that a heading gives to bare holes. */
	readonly columns?: readonly Role[];
	/** Found once all the statements of its batch are known. */
	jumps: readonly Found[];
	/** Whether its jump began in an earlier statement. */
	isRest?: boolean;
};

/** Room for a few hundred solutions in one list. */
const mostSlots = 25_000;

const opened = (text: string): number =>
	(text.match(/[[({]/g)?.length ?? 0) - (text.match(/[\])}]/g)?.length ?? 0);

const onePart = (role: string): RegExp =>
	new RegExp(
		String.raw`^[^\d\n]{0,30}\b(?:${role})\b[^\d\n]{0,20}\b(?:\d+(?:\W{1,2}\d+)?|[a-z]\d*)\W{0,3}$`,
		'i',
	);
const [firstPart, laterPart] = [onePart('from|over|peg'), onePart('over|to|into')];

/** A list goes on while its bracket is open, `From: 3` goes on to `To: 0`, and a wrapped `3 to` to `0,`. */
const goesOn = (last: string, next: string, depth: number): boolean =>
	(depth > 0 && /^(?:\s+\S|[,\])}])/.test(next)) ||
	(depth > 0 && (next === '' ? /^\s/ : /[,[({]$/).test(last)) ||
	(firstPart.test(last) && laterPart.test(next) && !/from/i.test(next)) ||
	/[,;] \w+(?: (?:to|->)\n|\n(?:to|->) )\w+(?:[,;.]|$)/.test(`${last.slice(-20)}\n${next}`);

function* joined(items: Iterable<Line | Drawn>): Generator<Line | Drawn> {
	let open: Line | undefined;
	let [last, depth] = ['', 0];
	for (const item of items) {
		if (open && 'text' in item && goesOn(last, item.text, depth)) {
			open = {text: `${open.text}\n${item.text}`, number: open.number};
			if (open.text.length > longestLine)
				throw new InputError('this list is far longer than any game; give a solution a list', {
					line: open.number,
				});
		} else {
			if (open) yield open;
			if ('symbols' in item) yield item;
			[open, depth] = ['text' in item ? item : undefined, 0];
		}
		last = 'text' in item ? withoutComments(item.text).trimEnd() : '';
		depth += opened(last);
	}
	if (open) yield open;
}

/** What each column holds, if that is a hole. Without a delimiter, spaces part the columns. */
type Table = {readonly roles: ReadonlyArray<Role | undefined>; readonly delimiter?: string};

function tableUnder({text, slots}: Scanned): Table | undefined {
	if (slots.length > 0 || !/from|src|source|origin/i.test(text)) return undefined;
	const row = text.replace(/^.*:(?=.*from)/i, '');
	// In `trying to solve from here` the same words head nothing.
	const shape = wordsIn(row).map(word => (roleAfter(word) ? 'r' : '-'));
	if (!/^-*r{2,}-*$/.test(shape.join(''))) return undefined;
	const delimiter = /[,;|]/.exec(row)?.[0];
	const spaces = /\t| {2}/.test(row.trim()) ? /\s{2,}|\t/ : /[ >→-]+/;
	const cells = delimiter ? row.split(delimiter) : row.trim().split(spaces);
	return {roles: cells.map(cell => wordsIn(cell).map(roleAfter).find(Boolean)), delimiter};
}

const isHole = (cell: string): boolean =>
	/^\W*(?:[a-z]|[a-z]?\d+(?:\W+\d+)?)\W*$/i.test(cell.trim().slice(0, 40));

/** The text with nothing but its holes, each in its place, if it is a row of the table. */
function rowOf({text, number}: Line, {roles, delimiter}: Table): string | undefined {
	const cells = withoutComments(text).split(delimiter ?? /(?<=\S)(?=\s+\S)/);
	if (cells.length !== roles.length) return undefined;
	const holes = cells.filter((_, at) => roles[at]);
	const lacking = holes.find(cell => !isHole(cell) && !/\d/.test(cell));
	if (delimiter && lacking !== undefined && holes.some(isHole))
		throw new InputError(`this row has ${quoted(lacking.trim())} where its heading wants a hole`, {
			line: number,
		});
	const kept = cells.map((cell, at) => (roles[at] ? cell : blanked(cell)));
	return holes.every(isHole) ? kept.join(delimiter ?? '') : undefined;
}

/** `Solution 2`, or the name of a file as `head` prints it. */
const title =
	/\b(?:solution|answer|attempt|student|game) ?(?:#|no\.? |number )?\d+\b(?:\/\d+(?! ?[,\d])|(?! ?[-–>→x/,]{0,2} ?\d| (?:over|to|moves|jumps))|(?= - \d+ \w))|^==> .+/i;

export function* statementsIn(items: Iterable<Line | Drawn>): Generator<Statement | Drawn> {
	let table: Table | undefined;
	let [isInTable, lastTitle] = [false, ''];
	for (const item of joined(items)) {
		if ('symbols' in item) {
			yield item;
			continue;
		}
		const row = table && rowOf(item, table);
		const scanned = scan({...item, text: row ?? item.text.replace(title, blanked)});
		if (scanned.slots.length > mostSlots)
			throw new InputError('this is more jumps than any game has; give a solution a line', {
				line: item.number,
			});
		// A table ends at the first words after its rows.
		if (isInTable && !row && /[a-z]{2}/i.test(scanned.text)) table = undefined;
		table = tableUnder(scanned) ?? table;
		if (scanned.wording) isInTable = scanned.slots.length > 1;
		const columns = table && [...new Set(table.roles.filter(role => role !== undefined))];
		const [wording, named] = [
			scanned.wording + (columns ?? ''),
			title.exec(item.text)?.[0] ?? lastTitle,
		];
		yield {
			...scanned,
			wording,
			whole: item.text,
			isTitled: named !== lastTitle,
			columns,
			jumps: [],
		};
		lastTitle = named;
	}
}
