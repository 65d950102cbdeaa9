// Every step that can be made on a board. Only the shapes of the packs are given: a search finds their jumps.
import {holeFinder, makeBoard, type Board, type Hole, type Jump} from '../../rules/board.js';
import {atOrigin, cellKey, rowStep, type Cell, type Lattice} from '../../rules/lattice.js';
import {makePosition} from '../../rules/position.js';
import {lineKey, movesOf} from '../../rules/solution.js';
import type {PackKind, Step} from '../../rules/steps.js';
import {orientations} from '../../rules/symmetry.js';

/** For each hole, 1 if it holds a peg. */
export type Pegs = Uint8Array;

/** A step, with the pegs and the empty holes that it needs. */
export type Placed = Step & {
	/** Packs that are one another turned, mirrored or shifted share a number. */
	readonly form?: number;
	readonly pegs: readonly Hole[];
	readonly empty: readonly Hole[];
};

/** One way to clear a shape. Its holes are numbers into `cells`, where the shape's come first. */
type Form = {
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
const formsOf = (lattice: Lattice): Form[] =>
	shapes[lattice].flatMap(shape =>
		formsOfShape(lattice, shape)
			.sort(
				(a, b) =>
					a.cells.length - b.cells.length || movesOf(a.jumps).length - movesOf(b.jumps).length,
			)
			.filter((form, index, all) => all.findIndex(each => asksNoMore(each, form)) === index),
	);

/** Every form in every orientation. One that is an earlier form turned takes that form's jumps. */
function turnedForms(lattice: Lattice): Array<Form & {form: number}> {
	const turned = new Map<string, Form & {form: number}>();
	for (const [form, each] of formsOf(lattice).entries()) {
		const roleOf = (hole: Hole): string => `${hole < each.jumps.length} ${each.hasPeg[hole]}`;
		for (const cells of orientations(lattice, each.cells).map(atOrigin)) {
			const key = cells
				.map((cell, hole) => cellKey(cell) + roleOf(hole))
				.sort()
				.join();
			if (!turned.has(key)) turned.set(key, {...each, cells, form});
		}
	}
	return [...turned.values()];
}

function packsOn({lattice, cells: places}: Board): Placed[] {
	const holeAt = holeFinder(places);
	return turnedForms(lattice).flatMap(({kind, form, cells, hasPeg, jumps}) =>
		places
			.map(place => ({x: place.x - cells[0].x, y: place.y - cells[0].y}))
			.map(shift => cells.map(({x, y}) => holeAt({x: x + shift.x, y: y + shift.y})))
			.filter(holes => holes.every(hole => hole !== undefined))
			.map(holes => ({
				kind,
				jumps: jumps.map(({from, over, into}) => ({
					from: holes[from],
					over: holes[over],
					into: holes[into],
				})),
				clears: makePosition(holes.slice(0, jumps.length)),
				helpers: makePosition(holes.slice(jumps.length)),
				form,
				pegs: holes.filter((_, index) => hasPeg[index]),
				empty: holes.filter((_, index) => !hasPeg[index]),
			})),
	);
}

export function single(jump: Jump): Placed {
	const pegs = makePosition([jump.from, jump.over]);
	return {kind: 'jump', jumps: [jump], clears: pegs, helpers: [], pegs, empty: [jump.into]};
}

/** Makes a look-up from a position to the steps that can be made there. */
export function stepFinder(board: Board): (pegs: Pegs) => Placed[] {
	// A pack is looked at only where its first jump can be made.
	const openings = board.jumps.map(jump => ({jump, steps: [single(jump)]}));
	const byJump = new Map(openings.map(({jump, steps}) => [lineKey([jump]), steps]));
	for (const pack of packsOn(board)) byJump.get(lineKey([pack.jumps[0]]))?.push(pack);
	return pegs =>
		openings
			.filter(({jump: {from, over, into}}) => pegs[from] && pegs[over] && !pegs[into])
			.flatMap(({steps}) =>
				steps.filter(
					step => step.pegs.every(hole => pegs[hole]) && !step.empty.some(hole => pegs[hole]),
				),
			);
}
