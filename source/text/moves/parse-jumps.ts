import type {Board, Hole, Jump} from '../../rules/board.js';
import {decode} from '../boards/decode.js';
import {errorAt} from '../boards/lines.js';
import {quoted} from '../boards/quoted.js';
import {InputError} from '../input-error.js';
import {parseHole, type Notation} from '../notation.js';
import {groupsOf, type Group} from './groups.js';
import {jumpsInJson} from './json-jumps.js';
import {jumpLines} from './jump-lines.js';
import {columnsOf, withoutCounts} from './tables.js';
import {examples, tokensOf, type Token} from './tokens.js';

/** A jump, the words that it was read from, and the hole that those leave unsaid. */
export type WrittenJump = {
	readonly jump: Jump;
	readonly written: string;
	readonly unsaid?: 'over' | 'into';
};

/** Looks up written holes on one board, in one notation. */
type Reader = {
	readonly board: Board;
	readonly holeOf: (token: Token) => Hole;
	/** Whether the holes are a jump of the board, as a pair or as a triple. */
	readonly isJump: (tokens: readonly Token[]) => boolean;
};

const jumpLike = (board: Board, {from, over, into}: Partial<Jump>): Jump | undefined =>
	board.jumps.find(
		jump =>
			jump.from === from && jump.over === (over ?? jump.over) && jump.into === (into ?? jump.into),
	);

function readerFor(board: Board, notation: Notation): Reader {
	const known = new Map<string, Hole>();
	const holeOf = (token: Token): Hole => {
		try {
			const hole = known.get(token.text) ?? parseHole(board, token.text, notation);
			known.set(token.text, hole);
			return hole;
		} catch (error) {
			throw error instanceof InputError ? errorAt(token, error.message) : error;
		}
	};
	const isJump = (tokens: readonly Token[]): boolean => {
		if (tokens.length > 3) return false;
		const holes = tokens.map(holeOf);
		const over = holes.length === 3 ? holes[1] : undefined;
		return jumpLike(board, {from: holes[0], over, into: holes.at(-1)}) !== undefined;
	};
	return {board, holeOf, isJump};
}

const windows = (tokens: readonly Token[], size: number, step: number): Token[][] =>
	Array.from({length: Math.floor((tokens.length - size) / step) + 1}, (_, at) =>
		tokens.slice(at * step, at * step + size),
	);

/**
 * Cuts a group into the pairs and triples that are its jumps. Geometry tells a triple from a chain;
 * three holes that are neither are taken for what the rest of the list is made of.
 */
function cut(
	{holes, over, isLinked}: Group,
	{isJump}: Reader,
	hasTriples: boolean,
): (readonly Token[])[] {
	const [first] = holes;
	if (holes.length === 1)
		throw errorAt(first, `${quoted(first.text)} is one hole, not a jump; ${examples}`);
	if (over !== undefined && holes.length > 3)
		throw errorAt(holes[3], `this jump has too many holes; ${examples}`);
	if (over !== undefined || holes.length === 2) return [holes];
	const chain = windows(holes, 2, 1);
	if (chain.every(isJump)) return chain;
	if (holes.length === 3) return hasTriples || !isJump(chain[0]) ? [holes] : chain;
	if (isLinked) return chain;
	// A flat list is cut as its first jump suggests.
	const size = [3, 2].find(each => holes.length % each === 0 && isJump(holes.slice(0, each)));
	if (size) return windows(holes, size, size);
	throw errorAt(first, `cannot tell where one jump ends and the next begins; ${examples}`);
}

function writtenAs(tokens: readonly Token[]): string {
	const [first, last] = [tokens[0], tokens[tokens.length - 1]];
	return first.line === last.line
		? first.line.text.slice(first.index, last.index + last.text.length).replaceAll(/\s+/g, ' ')
		: tokens.map(token => token.text).join(', ');
}

/** Holes that are in no line still make a jump, for the verifier to refuse. */
function jumpOf(
	tokens: readonly Token[],
	overAt: number | undefined,
	{board, holeOf}: Reader,
): WrittenJump {
	const written = writtenAs(tokens);
	const [from, second, third] = tokens.map(holeOf);
	if (tokens.length === 3) {
		const [over, into] = overAt === 2 ? [third, second] : [second, third];
		return {jump: {from, over, into}, written};
	}
	const jump = jumpLike(board, overAt === 1 ? {from, over: second} : {from, into: second});
	return {
		jump: jump ?? {from, over: second, into: second},
		written,
		unsaid: overAt === 1 ? 'into' : 'over',
	};
}

/** Reads a list of jumps, keeping the way in which each was written. */
export function parseWrittenJumps(board: Board, input: string, notation: Notation): WrittenJump[] {
	const text = decode(input);
	const fromJson = jumpsInJson(board, text);
	if (fromJson)
		return fromJson.map(jump => ({jump, written: [jump.from, jump.over, jump.into].join()}));

	const {lines, isReport} = jumpLines(text);
	const columns = lines.length > 0 ? columnsOf(lines[0]) : undefined;
	const reader = readerFor(board, notation);
	const tokens = tokensOf(lines.slice(columns ? 1 : 0));
	const groups = withoutCounts(groupsOf(tokens), columns, reader.isJump);
	if (groups.length === 0 && !isReport && text.trim() !== '[]') {
		throw new InputError(`found no jumps; ${examples}`, {line: lines[0]?.number ?? 1});
	}
	const hasTriples = groups.some(({holes}) => holes.length === 3 && reader.isJump(holes));
	const overColumn = columns?.includes('over') ? columns.indexOf('over') : undefined;
	return groups.flatMap(group => {
		const over = group.over ?? overColumn;
		return cut({...group, over}, reader, hasTriples).map(holes => jumpOf(holes, over, reader));
	});
}

/** Reads triples, pairs and chains as people publish them, and whatever `solve` prints. */
export const parseJumps = (board: Board, text: string, notation: Notation): Jump[] =>
	parseWrittenJumps(board, text, notation).map(({jump}) => jump);
