// What is said of a jump, of a reading, and of the board at a fault.
import type {Board} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import type {Goal} from '../../rules/puzzle.js';
import type {Fault} from '../../rules/solution.js';
import {unbracketed} from '../notation.js';
import {goalPhrase, type Names} from '../phrases.js';
import {quoted} from '../printable.js';
import {markedRows} from '../reports.js';
import type {Written} from './format.js';
import type {Naming} from './namings.js';

export function noSuchHole({names}: Naming, name: string): string {
	const shown = /^-?\d{1,9}$/.test(name) ? name : quoted(name.includes(',') ? `(${name})` : name);
	return `there is no hole ${shown} on this board; its holes are ${names[0]} to ${names.at(-1)}`;
}

export function whyIllegal(naming: Naming, {named, jump, taken}: Written, fault: Fault): string {
	if (!jump && taken !== undefined) return 'no one jump leads to it from the board before';
	const stranger = naming.strangerIn(named);
	if (stranger) return noSuchHole(naming, stranger);
	const [from, over, into] = Object.values(naming.attemptNamed(named)).map(
		hole => naming.names[hole],
	);
	if (fault === 'from-empty') return `there is no peg in ${from} to move`;
	if (fault === 'over-empty') return `there is no peg in ${over} to jump over`;
	if (fault === 'into-full') return `${into} already holds a peg`;
	if (named.direction) return `no such jump goes that way from ${from}`;
	if (!named.into) return `no hole lies in line beyond ${from} and ${over}`;
	if (!named.over) return `${from} and ${into} are not in a line with one hole between them`;
	return `${from}, ${over} and ${into} are not neighbours in a line`;
}

const stems: Readonly<Record<string, string>> = {
	index: 'numbers',
	grid: 'a column letter and a row',
	rowletter: 'a row letter and a place in the row',
	rowcol: 'row and column',
	colrow: 'column and row',
	cell: 'row × width + column',
	hex: 'hexadecimal numbers',
	letters: 'letters, from A',
	mirrored: 'letters from a, mirrored in capitals round x',
	up: 'with rows from the bottom',
	staggered: 'with the columns of the staggered picture',
};

/** "holes were read as row and column, from 0", unless that is the naming in use. */
export function namingPhrase({notation}: Naming, inUse: Naming): string | undefined {
	if (notation === inUse.notation) return undefined;
	const parts = notation.match(/[a-z]+|\d/g)!.map(part => stems[part] ?? `from ${part}`);
	return `holes were read as ${parts.join(', ')}`;
}

export const bracketsKey = 'Pegs are in brackets.';

/** The board with its names, and a bracket round each peg. */
export function bracketedRows(names: Names, board: Board, pegs: Position): string[] {
	const labels = names.map(unbracketed);
	const width = Math.max(...labels.map(label => label.length));
	const marks = labels.map((label, hole) =>
		pegs.includes(hole) ? `(${label.padStart(width)})` : `${label} `,
	);
	return markedRows(board, marks).map(row => row.trimEnd());
}

export function goalSentence(names: Names, goal: Goal): string {
	if ('finish' in goal) return `The goal was to ${goalPhrase(names, goal)}.`;
	return `The goal was ${goal.maxPegs === 1 ? '1 peg' : `at most ${goal.maxPegs} pegs and no jump left`}, in any place.`;
}
