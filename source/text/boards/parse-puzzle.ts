import type {Lattice} from '../../rules/lattice.js';
import {InputError, orRefusal, type Place} from '../input-error.js';
import {plural} from '../phrases.js';
import {decode} from './decode.js';
import {legendInProse, noLegend, ownLegend, parseLegend, type Legend} from './legend.js';
import {refuseTooManyBytes} from './limits.js';
import {placeIn} from './lines.js';
import {parseLattice, type Header} from './outline/headers.js';
import {itemsOf, type Item} from './outline/line-kinds.js';
import {sectionsOf} from './outline/sections.js';
import {unwrap} from './outline/unwrap.js';
import type {Givens} from './picture/read-picture.js';
import {readAsOne, readSection, type Reading} from './read-section.js';

export {maxInputBytes} from './limits.js';
export type {Reading} from './read-section.js';

/** These override what the file says, and what would be inferred from it. */
export type ReadOptions = {
	readonly lattice?: Lattice;
	/** As in `peg=*,empty=o,wall=.`. */
	readonly legend?: string;
	/** Which board of several to take, from 1. */
	readonly pick?: number;
};

function picked(entries: readonly Entry[], pick: number | undefined): Entry {
	const count = plural(entries.length, 'board');
	if (pick === undefined) {
		if (entries.length === 1) return entries[0];
		throw new InputError(
			`the input has ${count}; choose one with --pick N, or put a goal: line above the second if it is the goal`,
			entries[1].place,
			{code: 'several-boards'},
		);
	}
	if (entries[pick - 1]) return entries[pick - 1];
	throw new InputError(
		`there is no board ${pick}: the input has ${count}; give --pick a number from 1 to ${entries.length}`,
	);
}

/** A key to the symbols is short and near the top, if there is one. */
function keyIn(items: readonly Item[]): Legend {
	const prose = items.filter(({kind}) => kind === 'prose' || kind === 'comment').slice(0, 50);
	return legendInProse(prose.map(({line}) => line.text.slice(0, 200)).join('\n'));
}

/** `headers` are all those up to the picture: how boards are written holds for the rest of a file. */
function givensOf(headers: readonly Header[], items: readonly Item[]): Givens {
	const [format, lattice, legend] = ['format', 'lattice', 'legend'].map(wanted =>
		headers.findLast(({key}) => key === wanted),
	);
	const isExact = Boolean(format ?? lattice);
	const usualLegend = isExact ? ownLegend : undefined;
	return {
		lattice: lattice && parseLattice(lattice),
		legend: legend ? parseLegend(legend.value, legend.place) : usualLegend,
		key: isExact || legend ? noLegend : keyIn(items),
		isExact,
	};
}

/** A board of the text: where it starts, and the means to read it. */
type Entry = {readonly place: Place; readonly read: () => Reading};

/** `outline/` finds the headers and pictures in the text; `picture/` weighs the ways to read a picture. */
function entriesOf(input: string | Uint8Array, options: ReadOptions): Entry[] {
	refuseTooManyBytes(input);
	const text = decode(input).trimEnd();
	if (!text) throw new InputError('the input is empty; draw a board in it, such as OO.O');
	const legend = options.legend === undefined ? undefined : parseLegend(options.legend);
	const items = itemsOf(unwrap(text), legend);
	const sections = sectionsOf(items);
	const givensFor = (index: number): Givens => {
		const inFile = givensOf(
			sections.slice(0, index + 1).flatMap(each => each.headers),
			items,
		);
		return {...inFile, lattice: options.lattice ?? inFile.lattice, legend: legend ?? inFile.legend};
	};

	const mayBeOne = sections.length === 2 && options.pick === undefined;
	const asOne = mayBeOne ? readAsOne(sections, givensFor(0)) : undefined;
	return sections.slice(0, asOne && 1).map((section, index) => ({
		place: placeIn(section.picture.rows[0]),
		read() {
			const {puzzle, notes} = asOne ?? readSection(section, givensFor(index));
			return {puzzle, notes};
		},
	}));
}

/** Reads a puzzle in our format or in anyone else's, and throws only `InputError`. */
export function parsePuzzle(input: string | Uint8Array, options: ReadOptions = {}): Reading {
	return picked(entriesOf(input, options), options.pick).read();
}

/** Every board of the text in order, each read when it is reached. Throws if the text holds none. */
export function* parsePuzzles(
	text: string,
	options: Omit<ReadOptions, 'pick'> = {},
): Generator<Reading | InputError, void, void> {
	for (const {read} of entriesOf(text, {...options, pick: undefined})) yield orRefusal(read);
}
