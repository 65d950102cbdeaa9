// Under a heading such as `no. from over into pegs`, the columns say which numbers are holes.
import {blanked, type Line} from '../../boards/lines.js';
import {quoted} from '../../boards/quoted.js';
import {InputError} from '../../input-error.js';
import {has, isName, isRole, isWord, tokensOf, type Token} from './tokens.js';
import type {Role} from './vocabulary.js';

export type Table = {
	/** What each column holds, if that is a hole. */
	readonly columns: ReadonlyArray<Role | undefined>;
	/** None where spaces part the columns. */
	readonly delimiter?: string;
};

const roleOf = (cell: string): Role | undefined =>
	tokensOf(cell).find(isRole)?.kind as Role | undefined;

/** The table that the line heads, if it is a heading. */
export function tableUnder({text}: Line, tokens: readonly Token[]): Table | undefined {
	const [first, last] = [tokens.findIndex(isRole), tokens.findLastIndex(isRole)];
	// In `trying to solve from here` the same words head nothing.
	const isHeading =
		first < last &&
		!tokens.slice(first, last).some(token => isWord(token) || token.kind === 'move');
	if (!isHeading || !has(tokens, 'from') || /\d/.test(text) || tokens.some(isName))
		return undefined;
	const row = text.replace(/^.*:(?=.*from)/i, '');
	const delimiter = /[,;|]/.exec(row)?.[0];
	const spaces = /\t| {2}/.test(row.trim()) ? /\s{2,}|\t/ : /[ >→-]+/;
	const cells = delimiter ? row.split(delimiter) : row.trim().split(spaces);
	return {columns: cells.map(roleOf), delimiter};
}

/** The roles in their order, once each though a hole may take two columns. */
export const rolesIn = ({columns}: Table): Role[] => [
	...new Set(columns.filter(role => role !== undefined)),
];

const isHole = (cell: string): boolean =>
	/^\W*(?:[a-z]|[a-z]?\d+(?:\W+\d+)?)\W*$/i.test(cell.trim().slice(0, 40));

/** The line with nothing but its holes, each in its place, if it is a row of the table. */
export function rowOf(line: Line, {columns, delimiter}: Table): Line | undefined {
	const cells = delimiter ? line.text.split(delimiter) : line.text.split(/(?<=\S)(?=\s)/);
	if (cells.length !== columns.length) return undefined;
	const holes = cells.filter((_, at) => columns[at]);
	const lacking = holes.find(cell => !isHole(cell) && !/\d/.test(cell));
	if (delimiter && lacking !== undefined && holes.some(isHole))
		throw new InputError(`this row has ${quoted(lacking.trim())} where its heading wants a hole`, {
			line: line.number,
		});
	if (!holes.every(isHole)) return undefined;
	return {
		...line,
		text: cells.map((cell, at) => (columns[at] ? cell : blanked(cell))).join(delimiter ?? ''),
	};
}
