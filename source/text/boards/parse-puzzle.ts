// `outline/` finds the headers and pictures in a text; `picture/` weighs the ways to read a picture.
import {InputError, orRefusal} from '../input-error.js';
import {plural} from '../phrases.js';
import {plainText} from '../plain-text.js';
import {contextsOf, type Overrides} from './contexts.js';
import {parseLegend} from './legend.js';
import {refuseTooManyBytes} from '../limits.js';
import {linesOf, placeIn} from './lines.js';
import {sortLines} from './outline/line-kinds.js';
import {asOneSection, sectionsOf, type PictureText} from './outline/sections.js';
import {unwrap} from './outline/unwrap.js';
import {readSection, type Reading} from './read-section.js';

export {maxInputBytes} from '../limits.js';
export type {Reading} from './read-section.js';

export type ReadOptions = Omit<Overrides, 'legend'> & {
	/** As in `peg=*,empty=o,wall=.`. */
	readonly legend?: string;
	/** Which board of several to take, from 1. */
	readonly pick?: number;
};

type FoundBoard = {readonly picture: PictureText; readonly read: () => Reading};

function boardsIn(input: string, options: ReadOptions): FoundBoard[] {
	refuseTooManyBytes(input);
	const text = plainText(input).trimEnd();
	if (!text) throw new InputError('the input is empty; draw a board in it, such as OO.O');
	const legend = options.legend === undefined ? undefined : parseLegend(options.legend);
	const lines = linesOf(text);
	const sections = sectionsOf(sortLines(unwrap(lines), legend));
	const contextOf = contextsOf(sections, lines, {...options, legend});

	// Two pictures are one with a stray blank line in it, if together they make a known shape.
	const whole = options.pick === undefined && asOneSection(sections);
	const joined =
		whole && !contextOf(0, 1).isExact && orRefusal(() => readSection(whole, contextOf(0, 1)));
	if (whole && Array.isArray(joined) && joined[1]) {
		const [reading, shape] = joined;
		const note = `Closed the gap above line ${sections[1].picture.rows[0].number}, since that gives the ${shape}.`;
		return [{...whole, read: () => ({...reading, notes: [...reading.notes, note]})}];
	}
	return sections.map((each, at) => ({...each, read: () => readSection(each, contextOf(at))[0]}));
}

/** Enough to tell a collection from a text that has no board at all. */
const mostTried = 20;

/** To pick a board is no help if none is a picture, or if a spoilt row parts the first two. */
function refuseSeveral(boards: readonly FoundBoard[]): never {
	const [first, second] = boards;
	const isNoPicture = ({read}: FoundBoard): boolean => {
		const reading = orRefusal(read);
		return reading instanceof InputError && ['bad-input', 'unclear-symbols'].includes(reading.code);
	};
	const isParted = second.picture.neighbours.some(line => first.picture.neighbours.includes(line));
	if (isParted || boards.slice(0, mostTried).every(isNoPicture)) first.read();
	const message = `the input has ${plural(boards.length, 'board')} (close the gap if this is more of the first, or put goal: above it if it is the goal)`;
	throw new InputError(message, placeIn(second.picture.rows[0]), {code: 'several-boards'});
}

/** Reads a puzzle in our format or in anyone else's, and throws only `InputError`. */
export function parsePuzzle(input: string, options: ReadOptions = {}): Reading {
	const boards = boardsIn(input, options);
	const {pick = boards.length > 1 ? refuseSeveral(boards) : 1} = options;
	if (boards[pick - 1]) return boards[pick - 1].read();
	const message = `there is no board ${pick}: the input has ${plural(boards.length, 'board')}`;
	throw new InputError(message, undefined, {code: 'no-such-board', choices: [`${boards.length}`]});
}

/** Every board of the text in order, each read when it is reached. Throws if the text holds none. */
export function* parsePuzzles(
	text: string,
	options: Omit<ReadOptions, 'pick'> = {},
): Generator<Reading | InputError, void, void> {
	for (const {read} of boardsIn(text, {...options, pick: undefined})) yield orRefusal(read);
}
