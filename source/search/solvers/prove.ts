import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {limitBehind, solvedBy, type Impossible, type Solved} from '../outcome.js';
import type {Resumable} from '../turns.js';
import type {Sweep} from '../sweep/sweep.js';
import {findWinning, sweepFor, type Winning} from '../sweep/winning.js';
import {firstLine} from '../sweep/reading/lines.js';
import {proveByCases} from '../bounds/cases.js';
import {programmeCost, refutingPagoda, weighing} from '../bounds/pagoda.js';
import {targetsOf, targetWitnesses} from '../bounds/targets.js';
import {proveByReach} from '../bounds/windows/reach.js';
import {proveInThread} from '../bounds/windows/thread.js';

/** Proof by cases waits for this many positions, within which the others settle all that is easy. */
const casesWait = 200_000;
/** Windows wait for this many more, since starting their thread would slow a quick answer. */
const windowsWait = 200_000;

const exhausted = ({positions}: Sweep): Impossible => ({
	status: 'impossible',
	reason: 'exhausted',
	positions,
});

function pagodaProof(puzzle: Puzzle): Impossible | undefined {
	const {board, start} = puzzle;
	const targets = targetsOf(puzzle);
	const weights = targets && refutingPagoda(board, start, targets);
	if (!weights) return undefined;
	const totals = weighing(weights, start, targets);
	return {status: 'impossible', reason: 'pagoda', ...totals, ...targetWitnesses(puzzle)};
}

/**
 * Sweeps the puzzle and reads an answer off the result. Yields what each part will cost, and
 * returns nothing when the sweep outgrows the memory. Its tables are freed however it ends.
 */
function* sweeping<Answer>(
	puzzle: Puzzle,
	budget: Budget,
	answer: (winning: Winning) => Answer,
): Resumable<Answer | undefined> {
	const sweep = sweepFor(puzzle, budget);
	try {
		return answer(yield* findWinning(sweep, puzzle));
	} catch (error) {
		if (limitBehind(error) === 'memory-limit') return undefined;
		throw error;
	} finally {
		sweep.close();
	}
}

/** Settles a puzzle that the invariants allow: by a pagoda function, or else by exhausting it. */
export function* prove(puzzle: Puzzle, budget: Budget): Resumable<Solved | Impossible | undefined> {
	yield programmeCost(puzzle.board);
	const answer = (winning: Winning): Solved | Impossible => {
		const line = firstLine(winning);
		return line ? solvedBy(puzzle, line) : exhausted(winning.sweep);
	};
	return pagodaProof(puzzle) ?? (yield* sweeping(puzzle, budget, answer));
}

/** For what is too large to sweep at once. It runs beside `prove`, since either may be the quicker. */
export function* proveHard(puzzle: Puzzle, budget: Budget): Resumable<Impossible | undefined> {
	yield casesWait;
	const byCases = yield* proveByCases(puzzle, budget);
	if (byCases) return byCases;
	// A pagoda function is the plainer proof, so it has had its turn.
	yield windowsWait + programmeCost(puzzle.board);
	return proveByReach(puzzle) ?? (yield* proveInThread(puzzle, budget));
}
