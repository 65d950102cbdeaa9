import type {Board, Hole, Jump} from '../../rules/board.js';
import {decode} from '../boards/decode.js';
import {placeIn, type Line} from '../boards/lines.js';
import {quoted} from '../boards/quoted.js';
import {InputError} from '../input-error.js';
import {holeNames, parseHole, type Notation} from '../notation.js';
import {errorAt, groupsOf, type Group} from './groups.js';
import {jumpLines} from './jump-lines.js';
import {jumpsInJson} from './json-jumps.js';
import {examples, type Token} from './tokens.js';

/** A jump, and the words that it was read from. */
export type WrittenJump = {readonly jump: Jump; readonly written: string};

/** The columns that a heading row such as `# from over into` names. */
function headingOf({text}: Line): string[] | undefined {
	const words = text
		.toLowerCase()
		.split(/[\s,;|"]+/)
		.filter(Boolean);
	const isHeading =
		words.includes('from') &&
		words.length > 1 &&
		words.every(word => /^(?:#|n|no\.?|step|move|jump|from|over|into|to)$/.test(word));
	return isHeading ? words.filter(word => /^(?:from|over|into|to)$/.test(word)) : undefined;
}

const isLine = (board: Board, [from, over, into]: readonly Hole[]): boolean =>
	board.jumps.some(jump => jump.from === from && jump.over === over && jump.into === into);

const jumpBetween = (board: Board, from: Hole, into: Hole): Jump | undefined =>
	board.jumps.find(jump => jump.from === from && jump.into === into);

/** Drops numbers that count the jumps with no full stop to say so. */
function withoutCounters(
	groups: readonly Group[],
	columns: number | undefined,
	spellsJump: (holes: readonly Token[]) => boolean,
): Group[] {
	const counts = (tokens: readonly Token[]): boolean =>
		/^[01]$/.test(tokens[0]?.text) &&
		tokens.every(({text}, index) => text === String(Number(tokens[0].text) + index));
	const lone = groups.filter(
		(group, at) =>
			group.holes.length === 1 && groups[at + 1]?.holes[0].line === group.holes[0].line,
	);
	if (lone.length * 2 === groups.length && counts(lone.map(group => group.holes[0]))) {
		return groups.filter(group => group.holes.length > 1 || !lone.includes(group));
	}
	const isTable =
		groups.every(({holes, isLinked}) => !isLinked && holes.length > (columns ?? 2)) &&
		counts(groups.map(group => group.holes[0]));
	const isNumbered =
		isTable &&
		(columns !== undefined ||
			(groups.every(({holes}) => holes.length < 5) &&
				!groups.every(({holes}) => spellsJump(holes)) &&
				(groups.length > 1 || groups[0].holes.length === 4)));
	return isNumbered ? groups.map(group => ({...group, holes: group.holes.slice(1)})) : [...groups];
}

function holeReader(board: Board, notation: Notation): (token: Token) => Hole {
	const known = new Map(holeNames(board, notation).map((name, hole) => [name, hole]));
	return token => {
		try {
			const hole = known.get(token.text) ?? parseHole(board, token.text, notation);
			known.set(token.text, hole);
			return hole;
		} catch (error) {
			throw error instanceof InputError ? errorAt(token, error.message) : error;
		}
	};
}

function writtenAs(tokens: readonly Token[]): string {
	const [first, last] = [tokens[0], tokens[tokens.length - 1]];
	return first.line === last.line
		? first.line.text.slice(first.index, last.index + last.text.length).replaceAll(/\s+/g, ' ')
		: tokens.map(token => token.text).join(', ');
}

const chunks = <T>(items: readonly T[], size: number, step: number): T[][] =>
	Array.from({length: Math.floor((items.length - size) / step) + 1}, (_, index) =>
		items.slice(index * step, index * step + size),
	);

/** Cuts a group into the pairs and triples that are its jumps. Geometry tells a triple from a chain. */
function jumpsIn(
	board: Board,
	group: Group,
	holeOf: (token: Token) => Hole,
	favoursTriples: boolean,
): Token[][] {
	const {holes, over, isLinked} = group;
	if (holes.length === 1)
		throw errorAt(holes[0], `${quoted(holes[0].text)} is one hole, not a jump; ${examples}`);
	if (over !== undefined && holes.length > 3)
		throw errorAt(holes[3], `this jump has too many holes; ${examples}`);
	const fits = (tokens: readonly Token[]): boolean =>
		tokens.length === 3
			? isLine(board, tokens.map(holeOf))
			: jumpBetween(board, holeOf(tokens[0]), holeOf(tokens[1])) !== undefined;
	const chain = chunks(holes, 2, 1);
	if (over !== undefined || holes.length === 2) return [holes];
	if (chain.every(fits)) return chain;
	if (holes.length === 3) return favoursTriples || !fits(chain[0]) ? [holes] : chain;
	if (isLinked) return chain;
	// A flat list is cut as its first jump suggests.
	const size = fits(holes.slice(0, 3)) ? 3 : 2;
	if (holes.length % size === 0 && fits(holes.slice(0, size))) return chunks(holes, size, size);
	throw errorAt(holes[0], `cannot tell where one jump ends and the next begins; ${examples}`);
}

/** Holes that are no line still make a jump, for the verifier to refuse. */
function jumpOf(board: Board, holes: readonly Hole[], over: number | undefined): Jump {
	const [from, second, third] = holes;
	if (holes.length === 3)
		return over === 2 ? {from, over: third, into: second} : {from, over: second, into: third};
	if (over === 1)
		return (
			board.jumps.find(jump => jump.from === from && jump.over === second) ?? {
				from,
				over: second,
				into: second,
			}
		);
	return jumpBetween(board, from, second) ?? {from, over: from, into: second};
}

/** Reads a list of jumps, keeping the way in which each was written. */
export function parseWrittenJumps(board: Board, input: string, notation: Notation): WrittenJump[] {
	const text = decode(input);
	const fromJson = jumpsInJson(board, text);
	if (fromJson)
		return fromJson.map(jump => ({jump, written: `[${jump.from}, ${jump.over}, ${jump.into}]`}));
	const {lines, isReport} = jumpLines(text);
	const heading = lines.length > 0 ? headingOf(lines[0]) : undefined;
	const holeOf = holeReader(board, notation);
	const names = new Set(holeNames(board, notation));
	const spellsJump = (tokens: readonly Token[]): boolean =>
		tokens.length === 3 &&
		tokens.every(token => names.has(token.text)) &&
		isLine(board, tokens.map(holeOf));
	const groups = withoutCounters(
		groupsOf(lines.slice(heading ? 1 : 0)),
		heading?.length,
		spellsJump,
	);
	if (groups.length === 0 && !isReport && !/^\s*\[\s*\]\s*$/.test(text)) {
		throw new InputError(
			`found no jumps; ${examples}`,
			lines.length > 0 ? placeIn(lines[0]) : undefined,
		);
	}
	const favoursTriples = groups.some(
		({holes}) => holes.length === 3 && isLine(board, holes.map(holeOf)),
	);
	return groups.flatMap(group => {
		const over = group.over ?? (heading?.includes('over') ? heading.indexOf('over') : undefined);
		return jumpsIn(board, {...group, over}, holeOf, favoursTriples).map(tokens => ({
			jump: jumpOf(board, tokens.map(holeOf), over),
			written: writtenAs(tokens),
		}));
	});
}

/** Reads triples, pairs and chains as people publish them, and whatever `solve` prints. */
export const parseJumps = (board: Board, text: string, notation: Notation): Jump[] =>
	parseWrittenJumps(board, text, notation).map(({jump}) => jump);
