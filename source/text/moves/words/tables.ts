import type {Line} from '../../boards/lines.js';
import {has, isName, isRole, isWord, tokensOf, type Token} from './tokens.js';
import type {Role} from './vocabulary.js';

/** What a heading such as `no. from over into pegs` says of each column. */
export type Columns = ReadonlyArray<Role | undefined>;

const roleOf = (cell: string): Role | undefined =>
	tokensOf(cell).find(isRole)?.kind as Role | undefined;

export function columnsOf({text}: Line, tokens: readonly Token[]): Columns | undefined {
	const [first, last] = [tokens.findIndex(isRole), tokens.findLastIndex(isRole)];
	// In `trying to solve from here` the same words head nothing.
	const isHeading =
		first < last &&
		!tokens.slice(first, last).some(token => isWord(token) || token.kind === 'move');
	if (!isHeading || !has(tokens, 'from') || /\d/.test(text) || tokens.some(isName))
		return undefined;
	const row = text.replace(/^.*:(?=.*from)/i, '').trim();
	const cells = row.split(/[,;|\t]| {2}/.test(row) ? /[,;|\t]| {2,}/ : /[ >→-]/);
	return cells.filter(cell => cell.trim()).map(roleOf);
}

/** The roles in their order, once each though a hole may take two columns. */
export const rolesIn = (columns: Columns): Role[] => [
	...new Set(columns.filter(role => role !== undefined)),
];

/** A row of the table without the columns that are not holes. */
export function withoutOtherColumns(tokens: readonly Token[], columns: Columns): readonly Token[] {
	const cells = tokens.filter(isName);
	const isRow =
		cells.length === columns.length &&
		tokens.every(token => isName(token) || token.kind === 'pause');
	const others = isRow ? cells.filter((_, at) => !columns[at]) : [];
	return tokens.filter(token => !others.includes(token));
}
