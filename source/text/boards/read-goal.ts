import {maxHoles, type Board} from '../../rules/board.js';
import {cellKey} from '../../rules/lattice.js';
import {onePegAnywhere, type Goal} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {parseFinish} from '../notation.js';
import {setsGoal, type Header} from './outline/headers.js';
import {meaningOf, noLegend, ownLegend} from './legend.js';
import {placeIn} from './lines.js';
import {quoted} from './quoted.js';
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

/** The goal that the section sets for the picture that it starts from. */
export function readGoal({headers, goalPicture}: Section, start: Picture): Goal {
	const [header, second] = headers.filter(setsGoal);
	if (!header) return onePegAnywhere;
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
		'goal: stands alone on a line, between the start and a second picture; for other goals write finish: or max-pegs:',
		header.place,
	);
}
