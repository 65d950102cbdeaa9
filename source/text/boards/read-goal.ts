import {maxHoles, type Board} from '../../rules/board.js';
import {cellKey} from '../../rules/lattice.js';
import type {Goal} from '../../rules/puzzle.js';
import {InputError, orRefusal} from '../input-error.js';
import {parseFinish} from '../notation.js';
import {meaningOf, noLegend, ownLegend} from './legend.js';
import {placeIn} from './lines.js';
import {numbersIn} from './outline/captions.js';
import {setsGoal, type Header} from './outline/headers.js';
import type {PictureText, Section} from './outline/sections.js';
import {readPicture, type DrawnPosition} from './picture/read-picture.js';
import {quoted} from '../printable.js';
import {unclearGoal} from './conditions.js';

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

function drawnGoal(picture: PictureText, {board, legend, grid, isClosedUp}: DrawnPosition): Goal {
	const spare = [...ownLegend].filter(([symbol]) => !meaningOf(legend, symbol));
	const goal = readPicture(picture, {
		lattice: board.lattice,
		legend: new Map([...legend, ...spare]),
		key: noLegend,
		isExact: !grid.repair && !isClosedUp,
	});
	if (goal.board.cells.map(cellKey).join(' ') === board.cells.map(cellKey).join(' '))
		return {finish: goal.pegs};
	const message = 'the goal picture has other holes than the start; draw the same board in both';
	throw new InputError(message, placeIn(picture.rows[0]));
}

/** The goal that a header or a second picture sets. */
export function givenGoal({headers, goalPicture}: Section, start: DrawnPosition): Goal | undefined {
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
export function refuseHints({prose, picture}: Section, {board, marked}: DrawnPosition): void {
	if (marked) {
		const {line, column} = placeIn(marked.line, marked.index);
		const what = `${quoted(marked.symbol)} in column ${column} differs from its like`;
		throw unclearGoal(`${what}, so it may mark the finish`, line);
	}
	const heights = [picture.rows.length, board.cells[board.cells.length - 1].y + 1];
	const hole = prose.find(({text, number}) => {
		const numbers = numbersIn(text);
		const hasSize = numbers.slice(0, 2).some(each => heights.includes(each));
		const isName = number > picture.rows[0].number && /^[a-z]\d$/.test(text.trim());
		return (
			isName || (numbers.length === (hasSize ? 4 : 2) && Math.max(...numbers) <= board.cells.length)
		);
	});
	if (hole) throw unclearGoal(`${quoted(hole.text.trim())} may name the finish`, hole.number);
}
