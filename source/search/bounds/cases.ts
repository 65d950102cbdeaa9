// Proof by cases. Weights take little notice of the order of the jumps, so they tell more
// once the first and the last are fixed.
import type {Board, Hole, Jump} from '../../rules/board.js';
import {witnessesAgainst} from '../../rules/position-class.js';
import {legalJumps, makeJump, undoJump, type Position} from '../../rules/position.js';
import {losslessJumps, type Case, type Refutation} from '../../rules/proof.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {imageOf, type Symmetry} from '../../rules/symmetry.js';
import {familiesOf, turnedWay, type Way} from '../../rules/ways.js';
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
import type {Journey} from './windows/confirm.js';

/** Tries to refute a case, knowing the cases that have been refuted so far. */
type Refuter = (journey: Journey, earlier: readonly Case[]) => Resumable<Refutation | undefined>;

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
function* refuteByPagoda(
	{board, start, ends}: Journey,
	earlier: readonly Case[],
	budget: Budget,
): Resumable<Refutation | undefined> {
	budget.checkLimits();
	let weights = earlier
		.flatMap(each => (each.reason === 'windows' ? [] : [each.weights]))
		.find(each => refutes(each, start, ends));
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
	if (refutation.reason === 'windows') {
		const windows = refutation.windows.map(({holes, values}) => ({
			holes: holes.map(hole => symmetry[hole]),
			values,
		}));
		return {...refutation, windows};
	}
	const weightAt = (hole: Hole): number => refutation.weights[symmetry.indexOf(hole)];
	const weights = refutation.weights.map((_, hole) => weightAt(hole));
	if (refutation.reason === 'pagoda') return {...refutation, weights};
	const witnesses = refutation.witnesses.map(witness => imageOf(symmetry, witness));
	return {...refutation, weights, witnesses};
}

const lastJumps = (board: Board, ends: readonly Position[]): Jump[] =>
	board.jumps.filter(jump => before(ends, jump).length > 0);

/** What is left of a journey between the first jumps and the last. */
const middleOf = ({board, start, ends}: Journey, {first, last}: Way): Journey => ({
	board,
	start: first.reduce(makeJump, start),
	ends: last.reduceRight(before, ends),
});

const jumpsIn = ({first, last}: Way): number => first.length + last.length;

/** Fixes one jump more, at the end that has fewer to choose from, and then any that are forced. */
function narrowed(journey: Journey, way: Way, mostFixed: number): Way[] {
	const {board, start, ends} = middleOf(journey, way);
	const firsts = legalJumps(board, start);
	const lasts = lastJumps(board, ends);
	const ways =
		firsts.length <= lasts.length
			? firsts.map(jump => ({...way, first: [...way.first, jump]}))
			: lasts.map(jump => ({...way, last: [jump, ...way.last]}));
	return ways.length === 1 && jumpsIn(ways[0]) < mostFixed
		? narrowed(journey, ways[0], mostFixed)
		: ways;
}

/**
 * Refutes each pair of a first and a last jump. A case that resists is split, by fixing more of
 * its jumps. The proof is given up at the first case that resists with `mostFixed` of them.
 */
export function* proveEachCase(
	puzzle: Puzzle,
	refute: Refuter,
	mostFixed: number,
): Resumable<Impossible | undefined> {
	const {board, start} = puzzle;
	const jumpsInGame = start.length - targetPegs(puzzle);
	const ends = targetsOf(puzzle);
	if (jumpsInGame < 2 || !ends || ends.length > mostTargets) return undefined;

	const journey = {board, start, ends};
	const fixable = Math.min(mostFixed, jumpsInGame);
	const pairs = legalJumps(board, start).flatMap(first =>
		lastJumps(board, ends).map(last => ({first: [first], last: [last]})),
	);
	const cases: Case[] = [];
	for (const family of familiesOf(puzzle, pairs)) {
		const open: Way[] = [family[0].way];
		for (let way = open.shift(); way; way = open.shift()) {
			const refutation = yield* refute(middleOf(journey, way), cases);
			if (!refutation && jumpsIn(way) === fixable) return undefined;
			if (!refutation) open.unshift(...narrowed(journey, way, fixable));
			else
				for (const {symmetry} of family)
					cases.push({...turnedWay(symmetry, way), ...turned(symmetry, refutation)});
		}
	}
	// With no way to begin or to end, the sweep has its answer at once.
	if (cases.length === 0) return undefined;
	return {status: 'impossible', reason: 'cases', cases, ...targetWitnesses(puzzle)};
}

/** A pagoda function for each pair of a first and a last jump. */
export const proveByCases = (puzzle: Puzzle, budget: Budget): Resumable<Impossible | undefined> =>
	proveEachCase(puzzle, (journey, earlier) => refuteByPagoda(journey, earlier, budget), 2);
