import type {Lattice} from '../../rules/lattice.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {plural} from '../phrases.js';
import {printable} from '../printable.js';
import {decode} from './decode.js';
import {parseLattice, setsGoal, type Header, type HeaderKey} from './outline/headers.js';
import {legendInProse, noLegend, ownLegend, parseLegend, type Legend} from './legend.js';
import {refuseTooManyBytes} from './limits.js';
import {placeIn} from './lines.js';
import {titleIn} from './outline/prose.js';
import {excerpt, quoted} from './quoted.js';
import {readGoal} from './read-goal.js';
import {readPicture, type Givens} from './picture/read-picture.js';
import {itemsOf, type Item} from './outline/line-kinds.js';
import {sectionsOf, type Section} from './outline/sections.js';
import {unwrap} from './outline/unwrap.js';

export {maxInputBytes} from './limits.js';

/** These override what the file says, and what would be inferred from it. */
export type ReadOptions = {
	readonly lattice?: Lattice;
	/** As in `peg=*,empty=o,wall=.`. */
	readonly legend?: string;
	/** Which board of several to take, from 1. */
	readonly pick?: number;
};

/** A puzzle, and a sentence for each thing about it that had to be inferred. */
export type Reading = {readonly puzzle: Puzzle; readonly notes: readonly string[]};

const longestTitle = 60;

function pickedIndex(sections: readonly Section[], pick: number | undefined): number {
	const count = plural(sections.length, 'board');
	if (pick === undefined) {
		if (sections.length === 1) return 0;
		throw new InputError(
			`the input has ${count}; choose one with --pick N, or put a goal: line above the second if it is the goal`,
			placeIn(sections[1].picture.rows[0]),
		);
	}
	if (sections[pick - 1]) return pick - 1;
	throw new InputError(
		`there is no board ${pick}: the input has ${count}; give --pick a number from 1 to ${sections.length}`,
	);
}

function refuseRepeats(headers: readonly Header[]): void {
	const seen = new Set<HeaderKey>();
	for (const header of headers.filter(each => !setsGoal(each))) {
		if (seen.has(header.key)) {
			throw new InputError(`this is a second ${header.key}: line; keep one`, {
				line: header.place.line,
			});
		}
		seen.add(header.key);
	}
}

/** The `name:` line, or else the first title above the picture. */
function nameOf(
	{headers, captions}: Section,
	isOwnFormat: boolean,
): {name?: string; note?: string} {
	const header = headers.find(({key}) => key === 'name');
	if (header) return {name: printable(header.value).trim() || undefined};
	const caption = isOwnFormat ? undefined : captions.find(({text}) => titleIn(text));
	const name = caption && excerpt(titleIn(caption.text) ?? '', longestTitle).trim();
	return name ? {name, note: `Took line ${caption.number} as the title.`} : {};
}

/** In our own format, a line that touches a picture and is no row of it is a mistake. */
function refuseProse({picture, goalPicture}: Section): void {
	const [line] = [...picture.neighbours, ...(goalPicture?.neighbours ?? [])];
	if (!line) return;
	throw new InputError(
		`${quoted(line.text.trim())} is neither a header nor a row; put a # before it to make it a comment`,
		placeIn(line),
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

function readSection(section: Section, givens: Givens): Reading & {knownShape?: string} {
	refuseRepeats(section.headers);
	if (givens.isExact) refuseProse(section);
	const picture = readPicture(section.picture, givens);
	const {name, note} = nameOf(section, givens.isExact);
	const puzzle = {board: picture.board, start: picture.pegs, goal: readGoal(section, picture)};
	return {
		puzzle: name ? {name, ...puzzle} : puzzle,
		notes: note ? [...picture.notes, note] : picture.notes,
		knownShape: picture.knownShape,
	};
}

/** Two pictures are one with a stray blank line in it, if together they make a known shape. */
function readAsOne([first, second]: readonly Section[], givens: Givens): Reading | undefined {
	if (givens.isExact) return undefined;
	if (first.goalPicture ?? second.goalPicture ?? second.captions[0] ?? second.headers[0])
		return undefined;
	const picture = {
		rows: [...first.picture.rows, ...second.picture.rows],
		neighbours: [...first.picture.neighbours, ...second.picture.neighbours],
	};
	try {
		const {puzzle, notes, knownShape} = readSection({...first, picture}, givens);
		const note = `Closed the gap above line ${second.picture.rows[0].number}, since that gives the ${knownShape}.`;
		return knownShape ? {puzzle, notes: [...notes, note]} : undefined;
	} catch (error) {
		if (error instanceof InputError) return undefined;
		throw error;
	}
}

/**
 * Reads a puzzle in our format or in anyone else's, and throws only `InputError`. `outline/` finds
 * the headers and pictures in the text; `picture/` weighs the ways to read a picture.
 */
export function parsePuzzle(input: string | Uint8Array, options: ReadOptions = {}): Reading {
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
	if (asOne) return asOne;
	const index = pickedIndex(sections, options.pick);
	const {puzzle, notes} = readSection(sections[index], givensFor(index));
	return {puzzle, notes};
}
