import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf} from '../../rules/solution.js';
import type {Budget} from '../budget.js';
import {lowerUpperBound, raiseLowerBound} from '../moves/iteration.js';
import {IterationContext, MoveRange} from '../moves/context.js';
import {limitBehind, solvedBy, withinLimits, type Outcome, type Solved} from '../outcome.js';
import {shortLineRounds} from '../short-lines/rounds.js';
import {takeTurns, type Resumable} from '../turns.js';
import {solve} from './solve.js';

/** What a position costs each search. The dearer its positions, the less of the time a search gets. */
const prices = {fullIteration: 1, narrowIteration: 14, beam: 80, cheapestBeam: 0.25};
/** The beam's price rises by this share for each round since it last did as well as the best line. */
const surcharge = 0.4;

/** From 1 down to nothing. The longer the game and the wider the range, the less the iterations can do. */
const hopeOfProof = ({line, least, most}: MoveRange): number =>
	Math.min(1, 0.65 ** (line.length - 37)) / Math.max(1, most - least);

function* shortenByBeam(puzzle: Puzzle, range: MoveRange, budget: Budget): Resumable<void> {
	let roundsBehind = 0;
	for (const {jumps, work} of shortLineRounds(puzzle, budget)) {
		if (jumps) range.offer(jumps);
		roundsBehind = jumps && movesOf(jumps).length === range.most ? 0 : roundsBehind + 1;
		const price = prices.beam * hopeOfProof(range) * (1 + surcharge * roundsBehind);
		yield work * Math.max(prices.cheapestBeam, price);
	}
}

/** Runs a search until the range is closed. One that outgrows the memory leaves it to the others. */
function* closing(
	range: MoveRange,
	search: Resumable<void>,
	price = 1,
): Resumable<true | undefined> {
	try {
		for (const positions of search) {
			if (range.isClosed) break;
			yield positions * price;
		}
	} catch (error) {
		if (limitBehind(error) !== 'memory-limit') throw error;
	}
	return range.isClosed || undefined;
}

/**
 * The solution with the fewest moves. Until that is proved, the answer is the best line and a
 * lower bound, and `onPart` hears each time that either improves.
 */
export function fewestMoves(
	puzzle: Puzzle,
	budget: Budget,
	onPart?: (best: Solved) => void,
): Outcome {
	const first = solve(puzzle, budget);
	if (first.status !== 'solved') return first;
	const best = (): Solved => ({
		...solvedBy(puzzle, range.line),
		...(range.isClosed ? {optimal: true} : {optimal: false, lowerBound: range.least}),
	});
	const report = (): void => {
		if (!range.isClosed) onPart?.(best());
	};
	const range = new MoveRange(first.jumps, report);
	report();
	withinLimits(() =>
		budget.scoped(() => {
			const context = new IterationContext(puzzle, range, budget);
			takeTurns(
				closing(range, raiseLowerBound(context), prices.fullIteration),
				closing(range, shortenByBeam(puzzle, range, budget)),
				closing(range, lowerUpperBound(context), prices.narrowIteration),
			);
		}),
	);
	return best();
}
