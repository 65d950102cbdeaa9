// What is wrong with a jump, in words.
import type {Jump} from '../../rules/board.js';
import type {Fault} from '../../rules/solution.js';
import {quoted} from '../printable.js';
import type {Names} from '../phrases.js';
import type {Named, Naming} from './namings.js';

import {offsetOf, textOf} from './scan.js';
import type {Found} from './statements.js';

export const howToWrite = 'write jumps like 3-1-0, 3-0 or d2-d4';

/** The jump as the input has it, with the brackets that it opens or closes. */
export function wordsOfJump({record, first, last, named = {from: ''}}: Found): string {
	const text = textOf(record, first, last);
	if (text.includes('\n')) return [named.from, named.over, named.into].filter(Boolean).join(' ');
	const lead = record.text.slice(0, offsetOf(record, first)).slice(-12);
	const before = /^[^([{]*[)\]}]/.test(text) && /[([{][^([{]*$/.exec(lead)?.[0];
	const after = /[([{][^)\]}]*$/.test(text) && /^[)\]}]/.exec(record.gaps[last + 1])?.[0];
	return [before, text, after].filter(Boolean).join('').replaceAll(/\s+/g, ' ');
}

/** The first of the names that is no hole. */
export const unknownIn = (naming: Naming, named?: Named): string | undefined =>
	[named?.from, named?.over, named?.into].find(
		name => name && naming.holeNamed(name) === undefined,
	);

export function noSuchHole({names}: Naming, name: string): string {
	const shown = /^-?\d{1,9}$/.test(name) ? name : quoted(name.includes(',') ? `(${name})` : name);
	return `there is no hole ${shown} on this board; its holes are ${names[0]} to ${names.at(-1)}`;
}

export function whyIllegal(names: Names, jump: Jump, named: Named, fault: Fault): string {
	const [from, over, into] = [jump.from, jump.over, jump.into].map(hole => names[hole]);
	if (fault === 'from-empty') return `there is no peg in ${from} to move`;
	if (fault === 'over-empty') return `there is no peg in ${over} to jump over`;
	if (fault === 'into-full') return `${into} already holds a peg`;
	if (named.way) return `no two holes lie that way from ${from}`;
	if (!named.into) return `no hole lies in line beyond ${from} and ${over}`;
	if (!named.over) return `${from} and ${into} are not in a line with one hole between them`;
	return `${from}, ${over} and ${into} are not neighbours in a line`;
}
