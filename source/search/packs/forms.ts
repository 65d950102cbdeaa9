// Works out the packs of a lattice. Only their shapes are given: a search finds the jumps.
import {makeBoard, type Board, type Hole, type Jump} from '../../rules/board.js';
import {rowStep, type Cell, type Lattice} from '../../rules/lattice.js';
import {movesOf} from '../../rules/solution.js';
import type {PackKind} from '../../rules/steps.js';

/** One way to clear a shape. Its holes are numbers into `cells`, where the shape's come first. */
export type Form = {
	readonly kind: PackKind;
	readonly cells: readonly Cell[];
	/** Which of the holes hold a peg at the start. */
	readonly hasPeg: readonly boolean[];
	/** There is one for each hole of the shape. */
	readonly jumps: readonly Jump[];
};

type Shape = readonly [kind: PackKind, ...rows: string[]];

const squareShapes: readonly Shape[] = [
	['three', 'OOO'],
	['six', 'OOO', 'OOO'],
	['L', 'OOOO', 'O', 'O'],
];

const shapes: Readonly<Record<Lattice, readonly Shape[]>> = {
	square: squareShapes,
	diagonal: squareShapes,
	triangular: [
		['three', 'O O O'],
		['six', 'O O O', ' O O O'],
		['L', 'O O O O', ' O', '  O'],
		['small-triangle', 'O O', ' O'],
		['large-triangle', 'O O O', ' O O', '  O'],
	],
};

const mostHelpers = 3;
/** One jump out of the shape, in holes. */
const margin = 2;

/** A board with room all round the shape, and the shape's holes on it. */
function fieldAround(lattice: Lattice, rows: readonly string[]): [field: Board, shape: Hole[]] {
	const across = rowStep(lattice);
	const width = Math.max(...rows.map(row => row.length)) + 2 * margin * across;
	const cells: Cell[] = [];
	for (let y = 0; y < rows.length + 2 * margin; y++) {
		for (let x = y % across; x < width; x += across) cells.push({x, y});
	}
	const isInShape = ({x, y}: Cell): boolean => rows[y - margin]?.[x - margin * across] === 'O';
	return [makeBoard(lattice, cells), cells.flatMap((cell, hole) => (isInShape(cell) ? hole : []))];
}

/**
 * Backtracks over the jumps that could clear a shape. A hole outside it becomes a helper when a
 * jump first touches it, and is taken to have held whatever that jump needs.
 */
function formsOfShape(lattice: Lattice, [kind, ...rows]: Shape): Form[] {
	const [field, shape] = fieldAround(lattice, rows);
	const found: Form[] = [];

	function extend(holes: Hole[], hasPeg: boolean[], now: boolean[], jumps: Jump[]): void {
		if (jumps.length === shape.length) {
			if (now.every((isPeg, index) => isPeg === (index >= shape.length && hasPeg[index])))
				found.push({kind, cells: holes.map(hole => field.cells[hole]), hasPeg, jumps});
			return;
		}
		const numbers = field.cells.map(() => -1);
		for (const [index, hole] of holes.entries()) numbers[hole] = index;
		for (const jump of field.jumps) {
			let count = holes.length;
			const from = numbers[jump.from] < 0 ? count++ : numbers[jump.from];
			const over = numbers[jump.over] < 0 ? count++ : numbers[jump.over];
			const into = numbers[jump.into] < 0 ? count++ : numbers[jump.into];
			if (count === holes.length + 3 || count > shape.length + mostHelpers) continue;
			if (now[from] === false || now[over] === false || now[into]) continue;
			const helpers = [jump.from, jump.over, jump.into].filter(hole => numbers[hole] < 0);
			const held = helpers.map(hole => hole !== jump.into);
			const after = [...now, ...held].with(from, false).with(over, false).with(into, true);
			extend([...holes, ...helpers], [...hasPeg, ...held], after, [...jumps, {from, over, into}]);
		}
	}

	const full = shape.map(() => true);
	extend(shape, full, full, []);
	return found;
}

/** Whether `form` can be played wherever `other` can. */
const asksNoMore = (form: Form, other: Form): boolean =>
	form.cells.every((cell, hole) => other.hasPeg[other.cells.indexOf(cell)] === form.hasPeg[hole]);

/** Of the forms that need the same helpers or more, it keeps the one with the fewest moves. */
export const formsOf = (lattice: Lattice): Form[] =>
	shapes[lattice].flatMap(shape =>
		formsOfShape(lattice, shape)
			.sort(
				(a, b) =>
					a.cells.length - b.cells.length || movesOf(a.jumps).length - movesOf(b.jumps).length,
			)
			.filter((form, index, all) => all.findIndex(each => asksNoMore(each, form)) === index),
	);
