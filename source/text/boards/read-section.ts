import {onePegAnywhere, type Puzzle} from '../../rules/puzzle.js';
import {InputError, orRefusal} from '../input-error.js';
import {printable} from '../printable.js';
import {keyIn} from './key.js';
import {placeIn, type Line} from './lines.js';
import {numbersIn} from './outline/captions.js';
import {setsGoal, type Header, type HeaderKey} from './outline/headers.js';
import {titleIn} from './outline/prose.js';
import type {Section} from './outline/sections.js';
import {readPicture, type Givens} from './picture/read-picture.js';
import {excerpt, quoted} from './quoted.js';
import {givenGoal, impliedGoal} from './read-goal.js';
import {statedBoard, type Statement} from './statements.js';

/** A puzzle, and a sentence for each thing about it that had to be inferred. */
export type Reading = {readonly puzzle: Puzzle; readonly notes: readonly string[]};

/** What is known of a section from the options and from the rest of the text. */
export type Context = Givens & {
	readonly statements: readonly Statement[];
	readonly hasOwnGoal?: boolean;
};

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

/** Neither code nor a key to the symbols. */
const isWords = ({text}: Line): boolean =>
	titleIn(text) !== undefined && keyIn(text.slice(0, 200)).size === 0;

/** The `name:` line, or else the first title above the picture. */
function nameOf(
	{headers, captions}: Section,
	isOwnFormat: boolean,
): {name?: string; note?: string; titleLine?: number} {
	const header = headers.find(({key}) => key === 'name');
	if (header) return {name: printable(header.value).trim() || undefined};
	const caption = isOwnFormat ? undefined : captions.find(isWords);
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

/** A goal or a rule may be in words that we do not know, so their writer must learn that they had no effect. */
function ignoredNote(
	{prose, picture}: Section,
	usedLines: readonly (number | undefined)[],
): string[] {
	const isNumberBelow = ({text, number}: Line): boolean =>
		number > picture.rows[0].number && numbersIn(text).length > 0;
	const [first, ...more] = prose.filter(
		line => !usedLines.includes(line.number) && (isWords(line) || isNumberBelow(line)),
	);
	if (!first) return [];
	const others = more.length > 0 ? ` and ${more.length} more` : '';
	return [
		`Ignored line ${first.number}, ${quoted(first.text.trim())}${others}; to set a goal or a rule, write a finish:, max-pegs: or lattice: line.`,
	];
}

/** `knownShape` is the catalogue's name for the board, if it has one. */
export function readSection(section: Section, context: Context): Reading & {knownShape?: string} {
	const {isExact, lattice, statements, hasOwnGoal} = context;
	refuseRepeats(section.headers);
	if (isExact) refuseProse(section);
	const picture = readPicture(section.picture, context);
	const {name, note, titleLine} = nameOf(section, isExact);
	const [board, ruleNotes] = statedBoard(picture.board, lattice ? [] : statements);
	const given = givenGoal(section, picture) ?? (hasOwnGoal ? onePegAnywhere : undefined);
	const [goal, goalNotes] = given ? [given, []] : impliedGoal(section, picture, statements);
	const drawnAt = isExact ? undefined : section.goalPicture && placeIn(section.goalPicture.rows[0]);
	const puzzle = {board, start: picture.pegs, goal};
	return {
		puzzle: name ? {name, ...puzzle} : puzzle,
		notes: [
			...picture.notes,
			...ruleNotes,
			...goalNotes,
			drawnAt && `Took the picture at line ${drawnAt.line}, column ${drawnAt.column} as the goal.`,
			note,
			...ignoredNote(section, [titleLine, ...statements.map(({line}) => line)]),
		].filter(each => each !== undefined),
		knownShape: picture.knownShape,
	};
}

/** Two pictures are one with a stray blank line in it, if together they make a known shape. */
export function readAsOne(
	[first, second]: readonly Section[],
	context: Context,
): Reading | undefined {
	const isParted = first.goalPicture ?? second.captions[0] ?? second.headers[0];
	if (context.isExact || isParted) return undefined;
	const picture = {
		rows: [...first.picture.rows, ...second.picture.rows],
		neighbours: [...first.picture.neighbours, ...second.picture.neighbours],
	};
	const reading = orRefusal(() =>
		readSection({...first, picture, prose: [...first.prose, ...second.prose]}, context),
	);
	if (reading instanceof InputError || !reading.knownShape) return undefined;
	const note = `Closed the gap above line ${second.picture.rows[0].number}, since that gives the ${reading.knownShape}.`;
	return {puzzle: reading.puzzle, notes: [...reading.notes, note]};
}
