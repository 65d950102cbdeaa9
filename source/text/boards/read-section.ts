// Makes a puzzle of one section: its picture, its goal and its name.
import {maxHoles, type Board} from '../../rules/board.js';
import {cellKey} from '../../rules/lattice.js';
import {onePegAnywhere, type Goal, type Puzzle} from '../../rules/puzzle.js';
import {undecodable} from '../decode.js';
import {InputError, orRefusal} from '../input-error.js';
import {parseFinish} from '../notation.js';
import {excerpt, printable, quoted} from '../printable.js';
import {
	refuseStartField,
	refuseUnfinished,
	statedBoard,
	statedGoal,
	unclearGoal,
} from './conditions.js';
import type {Context} from './context.js';
import {keyIn, meaningOf, noLegend, ownLegend} from './legend.js';
import {placeIn, type Line} from './lines.js';
import {setsGoal, type Header} from './outline/headers.js';
import {numbersIn} from './outline/line-kinds.js';
import {titleIn} from './outline/prose.js';
import type {PictureText, Section} from './outline/sections.js';
import {marksIn, readPicture, type DrawnPosition} from './picture/read-picture.js';
import {markedHole} from './picture/typos.js';

export type Reading = {
	readonly puzzle: Puzzle;
	/** A sentence for each thing about the puzzle that had to be inferred. */
	readonly notes: readonly string[];
};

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

function finishGoal(board: Board, {value, place}: Header): Goal {
	const names = value.split(/[\s,]+/);
	const goal =
		names.length > maxHoles + 1 || names.some(name => name.length > 9)
			? new InputError(`${quoted(value)} is not a list of holes; write one like "finish: 0, 4"`)
			: orRefusal(() => parseFinish(board, value, 'index0'));
	if (goal instanceof InputError) throw new InputError(goal.message, place);
	return goal;
}

function maxPegsGoal({value, place}: Header): Goal {
	if (/^0*[1-9]\d{0,8}$/.test(value)) return {maxPegs: Number(value)};
	throw new InputError(`${quoted(value)} is not a whole number from 1`, place);
}

function drawnGoal(picture: PictureText, {board, legend, grid}: DrawnPosition): Goal {
	const spare = [...ownLegend].filter(([symbol]) => !meaningOf(legend, symbol));
	const goal = readPicture(picture, {
		lattice: board.lattice,
		legend: new Map([...legend, ...spare]),
		key: noLegend,
		isExact: !grid.change,
	});
	if (goal.board.cells.map(cellKey).join(' ') === board.cells.map(cellKey).join(' '))
		return {finish: goal.pegs};
	const message = 'the goal picture has other holes than the start; draw the same board in both';
	throw new InputError(message, placeIn(picture.rows[0]));
}

/** The goal that a header or a second picture sets. */
function givenGoal({headers, goalPicture}: Section, start: DrawnPosition): Goal | undefined {
	const [header, next] = headers.filter(setsGoal);
	const second = next ?? (goalPicture && header?.key !== 'goal' && header);
	const tooMany = 'the puzzle has two goals; keep one of finish:, max-pegs: and goal:';
	if (second) throw new InputError(tooMany, {line: second.place.line});
	if (goalPicture && !header?.value) return drawnGoal(goalPicture, start);
	if (header?.key === 'finish') return finishGoal(start.board, header);
	if (header?.key === 'max-pegs') return maxPegsGoal(header);
	const message = 'goal: needs a second picture below it; or else write finish: or max-pegs:';
	if (header) throw new InputError(message, header.place);
	return undefined;
}

/** A finish may be shown with no word: by a symbol of its own, or by a hole's name on a line of its own. */
function refuseHints({prose, picture}: Section, start: DrawnPosition, context: Context): void {
	const marked = context.isExact ? undefined : markedHole(start, context.legend);
	if (marked) {
		const {line, column} = placeIn(marked.line, marked.index);
		const what = `${quoted(marked.symbol)} in column ${column} differs from its like`;
		throw unclearGoal(`${what}, so it may mark the finish`, line);
	}
	const {cells} = start.board;
	const heights = [picture.rows.length, cells[cells.length - 1].y + 1];
	const hole = prose.find(({text, number}) => {
		const numbers = numbersIn(text);
		const hasSize = numbers.slice(0, 2).some(each => heights.includes(each));
		const isName = number > picture.rows[0].number && /^[a-z]\d$/.test(text.trim());
		return isName || (numbers.length === (hasSize ? 4 : 2) && Math.max(...numbers) <= cells.length);
	});
	if (hole) throw unclearGoal(`${quoted(hole.text.trim())} may name the finish`, hole.number);
}

/** The goal, and a note if it had to be inferred. */
function goalOf(section: Section, start: DrawnPosition, context: Context): [Goal, string?] {
	const given = givenGoal(section, start);
	if (given && section.goalPicture && !context.isExact) {
		const {line, column} = placeIn(section.goalPicture.rows[0]);
		return [given, `Took the picture at line ${line}, column ${column} as the goal.`];
	}
	if (given) return [given];
	if (context.hasOwnGoal || context.changesStart?.(start.board, start.pegs))
		return [onePegAnywhere];
	refuseHints(section, start, context);
	return statedGoal(start.board, context.conditions);
}

const longestTitle = 60;

/** Neither code nor a key to the symbols. */
const isWords = (line: Line): boolean =>
	titleIn(line.text) !== undefined && keyIn([line]).size === 0;

/** The `name:` line, or else the title; and a note if it had to be inferred. */
function nameOf({headers}: Section, title: Line | undefined, isExact: boolean): [string, string?] {
	const value = headers.find(({key}) => key === 'name')?.value ?? '';
	// In a program it is `name: "Cross",`.
	const name = title
		? excerpt(titleIn(title.text) ?? '', longestTitle)
		: printable(isExact ? value : value.replace(/^(["'])(.*)\1,$/, '$2'));
	if (name.includes(undecodable))
		return ['', 'Left the name out; save the file as UTF-8 to keep it.'];
	return [name.trim(), title && `Took line ${title.number} as the title.`];
}

/** A goal or a rule may be in words that we do not know, so their writer must learn that they had no effect. */
function ignoredNote({prose, picture}: Section, used: readonly unknown[]): string | undefined {
	const isNumberBelow = ({text, number}: Line): boolean =>
		number > picture.rows[0].number && numbersIn(text).length > 0;
	const [first, ...more] = prose.filter(
		line => !used.includes(line.number) && (isWords(line) || isNumberBelow(line)),
	);
	if (!first) return undefined;
	const words = first.text.includes(undecodable) ? '' : `, ${quoted(first.text.trim())}`;
	const others = more.length > 0 ? ` and ${more.length} more` : '';
	return `Ignored line ${first.number}${words}${others}; to set a goal or a rule, write a finish:, max-pegs: or lattice: line.`;
}

export function readSection(section: Section, context: Context): Reading {
	const {headers, captions, picture, goalPicture} = section;
	const {isExact, lattice, legend, conditions} = context;
	const symbolsOf = (each: PictureText): string[][] =>
		marksIn(each, legend).map(marks => marks.map(({symbol}) => symbol));
	checkLines(section, isExact);
	if (!context.hasOwnStart && context.words.length > 0)
		refuseStartField(context.words, symbolsOf(picture));
	const goalSymbols = goalPicture && symbolsOf(goalPicture).flat();
	const start = readPicture(picture, {...context, goalSymbols});
	const isFull = start.pegs.length === start.holes.length && !context.hasOwnStart;
	if (!isExact) refuseUnfinished(context.words, start.board, isFull);
	const [board, latticeNote] = statedBoard(start.board, lattice ? [] : conditions);
	const [goal, goalNote] = goalOf(section, start, context);
	const isNamed = isExact || headers.some(({key}) => key === 'name');
	const title = isNamed ? undefined : captions.find(isWords);
	const [name, nameNote] = nameOf(section, title, isExact);
	const ignored = ignoredNote(section, [title?.number, ...conditions.map(({line}) => line.number)]);
	return {
		puzzle: {...(name && {name}), board, start: start.pegs, goal},
		notes: [...start.notes, latticeNote, goalNote, nameNote, ignored].flatMap(note => note ?? []),
	};
}
