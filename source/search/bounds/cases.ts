// Proof by cases. A pagoda function takes no notice of the order of the jumps, so it tells more
// once the first and the last are fixed.
import type {Board, Hole, Jump} from '../../rules/board.js';
import {witnessesAgainst} from '../../rules/position-class.js';
import {legalJumps, makeJump, undoJump, type Position} from '../../rules/position.js';
import {losslessJumps, type Case, type Refutation} from '../../rules/proof.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {imageOf, type Symmetry} from '../../rules/symmetry.js';
import {familiesOf, type Way} from '../../rules/ways.js';
import type {Budget} from '../budget.js';
import type {Impossible} from '../outcome.js';
import type {Resumable} from '../turns.js';
import {
	mostTargets,
	programmeCost,
	refutes,
	refutingPagoda,
	tightPagoda,
	weighing,
	weightOf,
} from './pagoda.js';
import {targetPegs, targetsOf, targetWitnesses} from './targets.js';

/** The programme for a tight pagoda function is this many times as large as a plain one. */
const tightCost = 4;

/** The positions from which the jump leads to one of these. */
const before = (positions: readonly Position[], jump: Jump): Position[] =>
	positions
		.filter(
			pegs => pegs.includes(jump.into) && !pegs.includes(jump.from) && !pegs.includes(jump.over),
		)
		.map(pegs => undoJump(pegs, jump));

/** With no weight to spare, only the jumps that lose none can be made, and fewer jumps have more classes. */
function byLosslessClass(
	board: Board,
	start: Position,
	ends: readonly Position[],
): Refutation | undefined {
	const weights = tightPagoda(board, start, ends);
	if (!weights) return undefined;
	const totals = weighing(weights, start, ends);
	const lightEnough = ends.filter(end => weightOf(weights, end) === totals.startWeight);
	const witnesses = witnessesAgainst(
		{...board, jumps: losslessJumps(board, weights)},
		start,
		lightEnough,
	);
	return witnesses && {reason: 'tight-pagoda', ...totals, witnesses};
}

/** Weights that served an earlier case come first: they cost no programme, and a reader has met them. */
function* refute(
	board: Board,
	start: Position,
	ends: readonly Position[],
	earlier: readonly Case[],
	budget: Budget,
): Resumable<Refutation | undefined> {
	let weights = earlier.find(each => refutes(each.weights, start, ends))?.weights;
	if (!weights) {
		yield programmeCost(board);
		budget.checkLimits();
		weights = refutingPagoda(board, start, ends);
	}
	if (weights) return {reason: 'pagoda', ...weighing(weights, start, ends)};
	yield tightCost * programmeCost(board);
	budget.checkLimits();
	return byLosslessClass(board, start, ends);
}

function turned(symmetry: Symmetry, refutation: Refutation): Refutation {
	const weightAt = (hole: Hole): number => refutation.weights[symmetry.indexOf(hole)];
	const weights = refutation.weights.map((_, hole) => weightAt(hole));
	if (refutation.reason === 'pagoda') return {...refutation, weights};
	const witnesses = refutation.witnesses.map(witness => imageOf(symmetry, witness));
	return {...refutation, weights, witnesses};
}

function waysOf({board, start}: Puzzle, targets: readonly Position[]): Way[] {
	const lasts = board.jumps.filter(jump => before(targets, jump).length > 0);
	return legalJumps(board, start).flatMap(first =>
		lasts.map(last => ({first: [first], last: [last]})),
	);
}

/** Refutes each pair of a first and a last jump. It gives up at the first pair that it cannot refute. */
export function* proveByCases(puzzle: Puzzle, budget: Budget): Resumable<Impossible | undefined> {
	const {board, start} = puzzle;
	const hasTwoJumps = start.length - targetPegs(puzzle) >= 2;
	const targets = targetsOf(puzzle);
	if (!hasTwoJumps || !targets || targets.length > mostTargets) return undefined;

	const cases: Case[] = [];
	for (const family of familiesOf(puzzle, waysOf(puzzle, targets))) {
		const {first, last} = family[0].way;
		const opened = first.reduce(makeJump, start);
		const ends = last.reduceRight(before, targets);
		budget.checkLimits();
		const refutation = yield* refute(board, opened, ends, cases, budget);
		if (!refutation) return undefined;
		for (const {way, symmetry} of family) cases.push({...way, ...turned(symmetry, refutation)});
	}
	// With no way to begin or to end, the sweep has its answer at once.
	if (cases.length === 0) return undefined;
	return {status: 'impossible', reason: 'cases', cases, ...targetWitnesses(puzzle)};
}
