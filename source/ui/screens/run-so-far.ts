import type {Run} from '../model/state.js';

const mostShown = 5;

/** The pegs left by each solution in turn: `3 → 2 → 1`. */
export function runSoFar({solutions}: Run): string {
	if (solutions.length === 0) return 'none';
	const pegs = solutions.slice(-mostShown).map(solution => String(solution.finish.length));
	return (solutions.length > mostShown ? ['…', ...pegs] : pegs).join(' → ');
}
