import {solve, type Constraint} from 'yalps';
import {holesOf, type Board} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';

/** A whole number for each hole, such that no jump raises the total under the pegs. */
export type Pagoda = readonly number[];

/** Each target is a row of the linear programme. */
const mostTargets = 300;
/** The solver cannot be interrupted, so it may touch only this many table cells: under a second. */
const mostCellUpdates = 4e8;
/** The solver's answers are fractions; small denominators give weights that a person can add. */
const scales = [...Array.from({length: 240}, (_, index) => index + 1), 1e3, 1e4, 1e5];

/** Roughly what one linear programme costs, in positions that a search could generate meanwhile. */
export const programmeCost = ({cells, jumps}: Board): number =>
	Math.min(2 * cells.length * jumps.length ** 2, mostCellUpdates) / 40;

export const weightOf = (weights: Pagoda, position: Position): number =>
	position.reduce((sum, hole) => sum + weights[hole], 0);

export const leastWeight = (weights: Pagoda, positions: readonly Position[]): number =>
	Math.min(...positions.map(position => weightOf(weights, position)));

const isPagoda = (board: Board, weights: Pagoda): boolean =>
	// Small enough that every sum of them is exact.
	weights.every(weight => Number.isInteger(weight) && Math.abs(weight) < 2 ** 44) &&
	board.jumps.every(({from, over, into}) => weights[into] <= weights[from] + weights[over]);

/** The lightest fractional weights that put every target at least 1 above the start. */
function relaxedPagoda(
	board: Board,
	start: Position,
	targets: readonly Position[],
): number[] | undefined {
	const rows = [
		...board.jumps.map(({from, over, into}) => ({plus: [from, over], minus: [into], min: 0})),
		...targets.map(target => ({plus: target, minus: start, min: 1})),
	];
	const holes = holesOf(board);
	// The solver's variables cannot be negative, so each weight is the difference of two.
	const variables = [1, -1].flatMap(sign =>
		holes.map((hole): [number, Map<number | 'size', number>] => {
			const coefficients = new Map<number | 'size', number>([['size', 1]]);
			for (const [row, {plus, minus}] of rows.entries()) {
				const share = Number(plus.includes(hole)) - Number(minus.includes(hole));
				if (share !== 0) coefficients.set(row, sign * share);
			}
			return [sign * (hole + 1), coefficients];
		}),
	);
	const constraints = rows.map(({min}, row): [number, Constraint] => [row, {min}]);
	const maxPivots = Math.min(20 * rows.length, mostCellUpdates / (rows.length * variables.length));
	const answer = solve<number, number | 'size'>(
		{direction: 'minimize', objective: 'size', constraints, variables},
		{maxPivots},
	);
	if (answer.status !== 'optimal') return undefined;
	const values = new Map(answer.variables);
	return holes.map(hole => (values.get(hole + 1) ?? 0) - (values.get(-hole - 1) ?? 0));
}

/**
 * A pagoda function under which the start is lighter than every target, so that it reaches none.
 * The floating-point answer is only a suggestion: it counts once it holds in exact integers.
 */
export function refutingPagoda(
	board: Board,
	start: Position,
	targets: readonly Position[],
): Pagoda | undefined {
	const relaxed = targets.length <= mostTargets && relaxedPagoda(board, start, targets);
	if (!relaxed) return undefined;
	const refutes = (weights: Pagoda): boolean =>
		isPagoda(board, weights) && weightOf(weights, start) < leastWeight(weights, targets);
	// Rounding can break a jump's inequality by 1, and adding 1 to every hole mends that.
	for (const padding of [0, 1]) {
		for (const scale of scales) {
			const weights = relaxed.map(weight => Math.round(weight * scale) + padding);
			if (refutes(weights)) return weights;
		}
	}
	return undefined;
}
