import type {Lattice} from '../../rules/lattice.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {plural} from '../phrases.js';
import {printable} from '../printable.js';
import {decode} from './decode.js';
import {parseLattice, setsGoal, type Header, type HeaderKey} from './headers.js';
import {legendInProse, ownLegend, parseLegend} from './legend.js';
import {placeIn} from './lines.js';
import {titleIn} from './prose.js';
import {excerpt} from './quoted.js';
import {readGoal} from './read-goal.js';
import {readPicture} from './read-picture.js';
import {isLegend, sectionsOf, type Section} from './sections.js';
import {unwrap} from './unwrap.js';

export {maxInputBytes} from './decode.js';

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

/** Reads a puzzle in our format or in anyone else's. Throws only `InputError`. */
export function parsePuzzle(input: string | Uint8Array, options: ReadOptions = {}): Reading {
	const text = decode(input);
	if (!text.trim()) throw new InputError('the input is empty; draw a board in it, such as OO.O');
	const givenLegend = options.legend === undefined ? undefined : parseLegend(options.legend);
	const {sections, prose} = sectionsOf(unwrap(text), givenLegend);
	const index = pickedIndex(sections, options.pick);
	const section = sections[index];
	refuseRepeats(section.headers);

	// How boards are written holds for the rest of the file.
	const headers = sections.slice(0, index + 1).flatMap(each => each.headers);
	const latticeLine = headers.findLast(({key}) => key === 'lattice');
	const legendLine = headers.findLast(header => header.key === 'legend' && isLegend(header));
	const isOwnFormat = headers.some(({key}) => key === 'format' || key === 'lattice');
	const fileLegend =
		legendLine && !givenLegend ? parseLegend(legendLine.value, legendLine.place) : undefined;
	const fileLattice = latticeLine && parseLattice(latticeLine);

	const picture = readPicture(section.picture, {
		lattice: options.lattice ?? fileLattice,
		legend: givenLegend ?? fileLegend ?? (isOwnFormat ? ownLegend : undefined),
		key: isOwnFormat
			? new Map()
			: legendInProse(
					prose
						.slice(0, 50)
						.map(line => line.text.slice(0, 200))
						.join('\n'),
				),
		mayRepair: !isOwnFormat,
	});
	const {name, note} = nameOf(section, isOwnFormat);
	const puzzle = {board: picture.board, start: picture.pegs, goal: readGoal(section, picture)};
	return {
		puzzle: name ? {name, ...puzzle} : puzzle,
		notes: note ? [...picture.notes, note] : picture.notes,
	};
}
