import type {Lattice} from '../../rules/lattice.js';
import {InputError, orRefusal} from '../input-error.js';
import {plural} from '../phrases.js';
import {plainText} from '../plain-text.js';
import {contextsOf} from './contexts.js';
import {parseLegend} from './legend.js';
import {refuseTooManyBytes} from './limits.js';
import {linesOf, placeIn} from './lines.js';
import {itemsOf} from './outline/line-kinds.js';
import {sectionsOf, type Block} from './outline/sections.js';
import {unwrap} from './outline/unwrap.js';
import {readAsOne, readSection, type Context, type Reading} from './read-section.js';

export {maxInputBytes} from './limits.js';
export type {Reading} from './read-section.js';

/** These override what the file says, and what would be inferred from it. */
export type ReadOptions = {
	readonly lattice?: Lattice;
	/** As in `peg=*,empty=o,wall=.`. */
	readonly legend?: string;
	/** Which board of several to take, from 1. */
	readonly pick?: number;
	/** The caller will set the goal, so a doubtful one in the text is no fault. */
	readonly hasOwnGoal?: boolean;
};

function picked(entries: readonly Entry[], pick: number | undefined): Entry {
	const count = plural(entries.length, 'board');
	if (pick === undefined) {
		const [first, second] = entries;
		if (!second) return first;
		// The line that parts the two may be a spoilt row, which reading will name.
		if (second.picture.neighbours.some(line => first.picture.neighbours.includes(line)))
			first.read();
		throw new InputError(
			`the input has ${count} (if the second is the goal, put a goal: line above it)`,
			placeIn(second.picture.rows[0]),
			{code: 'several-boards'},
		);
	}
	if (entries[pick - 1]) return entries[pick - 1];
	throw new InputError(`there is no board ${pick}: the input has ${count}`, undefined, {
		code: 'no-such-board',
		choices: [String(entries.length)],
	});
}

/** A board of the text: its picture, and the means to read it. */
type Entry = {readonly picture: Block; readonly read: () => Reading};

/** `outline/` finds the headers and pictures in the text; `picture/` weighs the ways to read a picture. */
function entriesOf(input: string, options: ReadOptions): Entry[] {
	refuseTooManyBytes(input);
	const text = plainText(input).trimEnd();
	if (!text) throw new InputError('the input is empty; draw a board in it, such as OO.O');
	const legend = options.legend === undefined ? undefined : parseLegend(options.legend);
	const lines = linesOf(text);
	const sections = sectionsOf(itemsOf(unwrap(lines), legend));
	const inText = contextsOf(sections, lines);
	const contextOf = (first: number, last = first): Context => {
		const context = inText(first, last);
		const {lattice = context.lattice, hasOwnGoal} = options;
		return {...context, lattice, legend: legend ?? context.legend, hasOwnGoal};
	};

	const mayBeOne = sections.length === 2 && options.pick === undefined;
	const asOne = mayBeOne ? readAsOne(sections, contextOf(0, 1)) : undefined;
	return sections.slice(0, asOne && 1).map((section, index) => ({
		picture: section.picture,
		read() {
			const {puzzle, notes} = asOne ?? readSection(section, contextOf(index));
			return {puzzle, notes};
		},
	}));
}

/** Reads a puzzle in our format or in anyone else's, and throws only `InputError`. */
export function parsePuzzle(input: string, options: ReadOptions = {}): Reading {
	return picked(entriesOf(input, options), options.pick).read();
}

/** Every board of the text in order, each read when it is reached. Throws if the text holds none. */
export function* parsePuzzles(
	text: string,
	options: Omit<ReadOptions, 'pick'> = {},
): Generator<Reading | InputError, void, void> {
	for (const {read} of entriesOf(text, {...options, pick: undefined})) yield orRefusal(read);
}
