// The one way into the search, beside watched/. A question takes its input and a `Budget`, which
// holds its limits and hears of its progress, and runs synchronously. Where its answer has no
// "unknown", a limit unwinds it, and `withinLimits` turns that into one.
export {Budget, defaultLimits, type Limits, type Progress} from './budget.js';
export {solvedBy, withinLimits} from './outcome.js';
export type {Impossible, Outcome, Solved, StopReason, Unknown} from './outcome.js';

// The questions.
export {analyse, type Analysis} from './solvers/analyse.js';
export {anotherSolution} from './solvers/another-solution.js';
export {judge, type Judgement, type ToJudge} from './solvers/coach.js';
export {compareStrategies, type StrategyCost} from './solvers/compare-strategies.js';
export {count, countDistinct, countStarts, type DistinctCount} from './solvers/count.js';
export {distinctSolutions, solutionTable, winChance, winningSet} from './solvers/count.js';
export {fewestMoves} from './solvers/fewest-moves.js';
export {fewestPegs} from './solvers/fewest-pegs.js';
export {generate, type Generated} from './solvers/generate.js';
export {generateSet, type Made, type Order, type Shortfall} from './solvers/generate-set.js';
export {mostPegs} from './solvers/most-pegs.js';
export {packs, type Packed} from './solvers/packs.js';
export {solve} from './solvers/solve.js';

// Reading their answers, in any thread.
export {branchesOf, depthWithin, type Branch} from './solvers/outline.js';
export {solutionsBehind, type Count, type SolutionsBehind} from './sweep/reading/count.js';
export {distinctLines} from './sweep/reading/distinct.js';
export {winningLines} from './sweep/reading/lines.js';

// What a caller needs before it asks.
export {difficulties, difficultyOf, type Difficulty} from './solvers/difficulty.js';
export {freshSeed} from './random.js';
export {invariantProof} from './bounds/invariants.js';
/** @internal */
export {startThread} from './start-thread.js';
export type {OnLevel} from './sweep/sweep.js';
export {isSmallSpace} from './solvers/count.js';
