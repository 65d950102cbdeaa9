import {maxHoles, type Board} from '../../rules/board.js';
import {cellKey} from '../../rules/lattice.js';
import type {Goal} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {parseFinish} from '../notation.js';
import {numbersIn} from './outline/captions.js';
import {setsGoal, type Header} from './outline/headers.js';
import {meaningOf, noLegend, ownLegend} from './legend.js';
import {placeIn, type Line} from './lines.js';
import {quoted} from './quoted.js';
import {statedGoal, unclearGoal, type Statement} from './statements.js';
import {readPicture, type Picture} from './picture/read-picture.js';
import type {Block, Section} from './outline/sections.js';

function finishGoal(board: Board, {value, place}: Header): Goal {
	const names = value.split(/[\s,]+/).filter(Boolean);
	if (names.length > maxHoles || names.some(name => name.length > 9)) {
		throw new InputError(
			`${quoted(value)} is not a list of holes; write one like "finish: 0, 4"`,
			place,
		);
	}
	try {
		return parseFinish(board, value, 'index0');
	} catch (error) {
		throw error instanceof InputError ? new InputError(error.message, place) : error;
	}
}

function maxPegsGoal({value, place}: Header): Goal {
	if (/^\d{1,9}$/.test(value) && Number(value) > 0) return {maxPegs: Number(value)};
	throw new InputError(
		`${quoted(value)} is not a number of pegs; write a whole number from 1`,
		place,
	);
}

function drawnGoal(block: Block, {board, legend, isRepaired}: Picture): Goal {
	const spare = [...ownLegend].filter(([symbol]) => !meaningOf(legend, symbol));
	const goal = readPicture(block, {
		lattice: board.lattice,
		legend: new Map([...legend, ...spare]),
		key: noLegend,
		isExact: !isRepaired,
	});
	if (goal.board.cells.map(cellKey).join(' ') === board.cells.map(cellKey).join(' '))
		return {finish: goal.pegs};
	throw new InputError(
		'the goal picture has other holes than the start; draw the same board in both',
		placeIn(block.rows[0]),
	);
}

/** `d4` on a line of its own may be the hole to finish in, and so may two numbers that are not the size. */
function isPlace({text}: Line, height: number): boolean {
	const numbers = numbersIn(text);
	if (/^[a-z]\d$/.test(text.trim())) return true;
	return numbers.length === (numbers.slice(0, 2).includes(height) ? 4 : 2);
}

/** The goal of a section with no header for it, and notes on where it was found. */
export function impliedGoal(
	{prose, picture}: Section,
	{board, pegs, marked}: Picture,
	statements: readonly Statement[],
): [Goal, string[]] {
	if (marked) {
		const what = `${quoted(marked.symbol)} in column ${placeIn(marked.line, marked.index).column} differs from its like, so it may mark the finish`;
		throw unclearGoal(what, marked.line.number);
	}
	const place = prose.find(
		line =>
			isPlace(line, picture.rows.length) &&
			isPlace(line, board.cells[board.cells.length - 1].y + 1),
	);
	if (place)
		throw unclearGoal(
			`${quoted(place.text.trim())} is not the size, so it may be the finish`,
			place.number,
		);
	// "6 pegs left" over six pegs only counts them.
	const ofStart = new RegExp(`^${pegs.length} \\w+ (?:left|remain(?:ing)?)\\W*$`, 'i');
	return statedGoal(
		board,
		statements.filter(({text}) => !ofStart.test(text)),
	);
}

/** The goal that a header or a second picture sets. */
export function givenGoal({headers, goalPicture}: Section, start: Picture): Goal | undefined {
	const [header, second] = headers.filter(setsGoal);
	if (!header) return undefined;
	if (second) {
		throw new InputError(
			'the puzzle already has a goal; keep one of finish:, max-pegs: and goal:',
			{line: second.place.line},
		);
	}
	if (header.key === 'finish') return finishGoal(start.board, header);
	if (header.key === 'max-pegs') return maxPegsGoal(header);
	if (goalPicture) return drawnGoal(goalPicture, start);
	throw new InputError(
		'goal: needs a second picture below it; for other goals write finish: or max-pegs:',
		header.place,
	);
}
