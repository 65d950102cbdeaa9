import {onePegAnywhere, type Puzzle} from '../../rules/puzzle.js';
import {undecodable} from '../decode.js';
import {InputError} from '../input-error.js';
import {excerpt, printable, quoted} from '../printable.js';
import type {BoardContext} from './contexts.js';
import {keyIn} from './key.js';
import {placeIn, type Line} from './lines.js';
import {numbersIn} from './outline/captions.js';
import {setsGoal} from './outline/headers.js';
import {titleIn} from './outline/prose.js';
import type {Section} from './outline/sections.js';
import {readPicture} from './picture/read-picture.js';
import {givenGoal, refuseHints} from './read-goal.js';
import {statedBoard, statedGoal} from './conditions.js';

export type Reading = {
	readonly puzzle: Puzzle;
	/** A sentence for each thing about the puzzle that had to be inferred. */
	readonly notes: readonly string[];
	/** Another legend, if one fits the picture nearly as well as the one that was taken. */
	readonly otherLegend?: string;
};

const longestTitle = 60;

/** A header comes once. In our own format, words that touch a picture are a mistake. */
function checkLines({headers, picture, goalPicture}: Section, isExact: boolean): void {
	const keys = headers.map(({key}) => key);
	const {key, place} =
		headers.find((each, at) => !setsGoal(each) && keys.indexOf(each.key) < at) ?? {};
	if (place) throw new InputError(`this is a second ${key}: line; keep one`, {line: place.line});
	const [line] = [...picture.neighbours, ...(goalPicture?.neighbours ?? [])];
	const mend = 'is neither a header nor a row; put a # before it to make it a comment';
	if (isExact && line) throw new InputError(`${quoted(line.text.trim())} ${mend}`, placeIn(line));
}

/** Neither code nor a key to the symbols. */
const isWords = (line: Line): boolean =>
	titleIn(line.text) !== undefined && keyIn([line]).size === 0;

/** The `name:` line, or else the first title above the picture. */
function nameOf({headers, captions}: Section, isExact: boolean): [name?: string, title?: Line] {
	const value = headers.find(({key}) => key === 'name')?.value;
	// In a program it is `name: "Cross",`.
	if (value !== undefined)
		return [printable(isExact ? value : value.replace(/^(["'])(.*)\1,$/, '$2'))];
	const title = isExact ? undefined : captions.find(isWords);
	return [title && excerpt(titleIn(title.text) ?? '', longestTitle), title];
}

/** A goal or a rule may be in words that we do not know, so their writer must learn that they had no effect. */
function ignoredNote({prose, picture}: Section, used: readonly unknown[]): string | undefined {
	const isNumberBelow = ({text, number}: Line): boolean =>
		number > picture.rows[0].number && numbersIn(text).length > 0;
	const [first, ...more] = prose.filter(
		line => !used.includes(line.number) && (isWords(line) || isNumberBelow(line)),
	);
	if (!first) return undefined;
	const others = more.length > 0 ? ` and ${more.length} more` : '';
	return `Ignored line ${first.number}, ${quoted(first.text.trim())}${others}; to set a goal or a rule, write a finish:, max-pegs: or lattice: line.`;
}

/** The reading, and the catalogue's name for the board's shape if it has one. */
export function readSection(section: Section, context: BoardContext): [Reading, string?] {
	const {isExact, lattice, conditions, hasOwnGoal} = context;
	checkLines(section, isExact);
	const garbled = section.picture.rows.find(({text}) => text.includes(undecodable));
	if (garbled)
		throw new InputError('a symbol cannot be decoded; save the file as UTF-8', placeIn(garbled));
	const picture = readPicture(section.picture, context);
	const [board, ruleNote] = statedBoard(picture.board, lattice ? [] : conditions);
	const given = givenGoal(section, picture) ?? (hasOwnGoal ? onePegAnywhere : undefined);
	if (!given) refuseHints(section, picture);
	const [goal, goalNote] = given ? [given] : statedGoal(board, conditions);
	const [name = '', title] = nameOf(section, isExact);
	const drawnAt = isExact ? undefined : section.goalPicture && placeIn(section.goalPicture.rows[0]);
	const puzzle = {
		...(name.trim() && !name.includes(undecodable) && {name: name.trim()}),
		board,
		start: picture.pegs,
		goal,
	};
	const notes = [
		...picture.notes,
		ruleNote,
		goalNote,
		drawnAt && `Took the picture at line ${drawnAt.line}, column ${drawnAt.column} as the goal.`,
		title && `Took line ${title.number} as the title.`,
		ignoredNote(section, [title?.number, ...conditions.map(({line}) => line)]),
	].filter(each => each !== undefined);
	const {otherLegend, knownShape} = picture;
	return [{puzzle, notes, ...(otherLegend && {otherLegend})}, knownShape];
}
