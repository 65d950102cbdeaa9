import {distance} from 'fastest-levenshtein';
import {lattices, type Lattice} from '../../../rules/lattice.js';
import {InputError, type Place} from '../../input-error.js';
import {listed} from '../../phrases.js';
import {formatVersion} from '../format-puzzle.js';
import {placeIn, type Line} from '../lines.js';
import {withoutComment} from './prose.js';
import {quoted} from '../../printable.js';

const keys = ['format', 'name', 'lattice', 'legend', 'finish', 'max-pegs', 'goal'] as const;

export type HeaderKey = (typeof keys)[number];

/** A `key: value` line. `place` is that of the value. */
export type Header = {readonly key: HeaderKey; readonly value: string; readonly place: Place};

export const setsGoal = ({key}: Header): boolean =>
	key === 'finish' || key === 'max-pegs' || key === 'goal';

/** Passing over a mistyped header as a title would change the puzzle without a word. */
function refuseNearMiss(word: string, value: string, line: Line): undefined {
	const meant = keys.find(key => key !== 'name' && distance(word, key) <= (key.length > 6 ? 2 : 1));
	if (!meant || (meant === 'goal' && sentences.goal?.test(value))) return undefined;
	throw new InputError(
		`${quoted(`${word}:`)} is not a header; did you mean "${meant}:"?`,
		placeIn(line),
	);
}

function checkFormat({value, place}: Header): void {
	if (Number(value) === formatVersion) return;
	const message =
		Number(value) > formatVersion
			? `this file is in format ${Number(value)}; update pegwise, which now reads format ${formatVersion}`
			: `${quoted(value)} is not a format number; write "format: ${formatVersion}"`;
	throw new InputError(message, place);
}

/** `key:`, or `key =` unless a program's array or string follows. */
const keyPattern = /^\s*([a-z][a-z_ -]{1,9}[a-z]) {0,9}(?::|=(?!\s*(?:[[{("']|$)))\s*/i;

/** Values that make the line a sentence: `Legend: x = peg`, `Goal: one peg`, `Finish: in the middle`. */
const sentences: Partial<Record<HeaderKey, RegExp>> = {
	legend: /^(?!(?:peg|[a-z]{4,}) ?=)/i,
	goal: /[^O.X ]/i,
	finish: /^(?:in|at|on|with) /i,
};

export function parseHeader(line: Line): Header | undefined {
	const match = keyPattern.exec(line.text);
	if (!match) return undefined;
	const word = match[1].toLowerCase().replace(/^max[ _]?pegs$/, 'max-pegs');
	const key = keys.find(known => known === word);
	const rest = line.text.slice(match[0].length);
	if (!key) return refuseNearMiss(word, rest, line);
	const value = key === 'name' || key === 'legend' ? rest : withoutComment(rest);
	if (sentences[key]?.test(value)) return undefined;
	const header = {key, value, place: placeIn(line, match[0].length)};
	if (key === 'format') checkFormat(header);
	return header;
}

export function parseLattice({value, place}: Header): Lattice {
	const lattice = lattices.find(known => known === value.toLowerCase());
	if (lattice) return lattice;
	throw new InputError(`${quoted(value)} is not a lattice; write ${listed(lattices, 'or')}`, place);
}
