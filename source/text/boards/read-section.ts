import type {Puzzle} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {printable} from '../printable.js';
import {placeIn} from './lines.js';
import {setsGoal, type Header, type HeaderKey} from './outline/headers.js';
import {titleIn} from './outline/prose.js';
import type {Section} from './outline/sections.js';
import {readPicture, type Givens} from './picture/read-picture.js';
import {excerpt, quoted} from './quoted.js';
import {readGoal} from './read-goal.js';
import {legendInProse} from './legend.js';

/** A puzzle, and a sentence for each thing about it that had to be inferred. */
export type Reading = {readonly puzzle: Puzzle; readonly notes: readonly string[]};

const longestTitle = 60;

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
): {name?: string; note?: string; titleLine?: number} {
	const header = headers.find(({key}) => key === 'name');
	if (header) return {name: printable(header.value).trim() || undefined};
	const caption = isOwnFormat ? undefined : captions.find(({text}) => titleIn(text));
	const name = caption && excerpt(titleIn(caption.text) ?? '', longestTitle).trim();
	return name
		? {name, note: `Took line ${caption.number} as the title.`, titleLine: caption.number}
		: {};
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

/** Words around a picture may state a goal or a rule, so their writer must learn that they had no effect. */
function ignoredNote({prose}: Section, titleLine: number | undefined): string[] {
	const [first, ...more] = prose.filter(
		({number, text}) =>
			number !== titleLine && titleIn(text) && legendInProse(text.slice(0, 200)).size === 0,
	);
	if (!first) return [];
	const others = more.length > 0 ? ` and ${more.length} more` : '';
	return [
		`Ignored line ${first.number}, ${quoted(first.text.trim())}${others}; to set a goal or a rule, write a finish:, max-pegs: or lattice: line.`,
	];
}

/** `knownShape` is the catalogue's name for the board, if it has one. */
export function readSection(section: Section, givens: Givens): Reading & {knownShape?: string} {
	refuseRepeats(section.headers);
	if (givens.isExact) refuseProse(section);
	const picture = readPicture(section.picture, givens);
	const {name, note, titleLine} = nameOf(section, givens.isExact);
	const puzzle = {board: picture.board, start: picture.pegs, goal: readGoal(section, picture)};
	return {
		puzzle: name ? {name, ...puzzle} : puzzle,
		notes: [...picture.notes, ...(note ? [note] : []), ...ignoredNote(section, titleLine)],
		knownShape: picture.knownShape,
	};
}

/** Two pictures are one with a stray blank line in it, if together they make a known shape. */
export function readAsOne(
	[first, second]: readonly Section[],
	givens: Givens,
): Reading | undefined {
	const isParted = first.goalPicture ?? second.captions[0] ?? second.headers[0];
	if (givens.isExact || isParted) return undefined;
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
