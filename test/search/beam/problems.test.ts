import {expect, test} from 'vitest';
import {
	bookPuzzles,
	grownPositions,
	playedPatterns,
	singleVacancyPairs,
} from '../../../scripts/bench/problems.js';
import {verify} from '../../../source/rules/solution.js';
import {Budget} from '../../../source/search/budget.js';
import {findRounds} from '../../../source/search/beam/find.js';

function isSolved({puzzle}) {
	for (const {jumps} of findRounds(puzzle, new Budget())) {
		if (jumps) return verify(puzzle, jumps).status === 'solved';
	}
	return false;
}

test.each([
	['triangle-5', 12],
	['english', 21],
	['french', 10],
])('the finder solves all that can be solved on %s', (name, count) => {
	expect(singleVacancyPairs(name).filter(isSolved)).toHaveLength(count);
});

test('the finder solves the book puzzles, grown positions and played patterns', () => {
	const unsolved = [...bookPuzzles(), ...grownPositions(24, 1), ...playedPatterns(10, 1)].filter(
		problem => !isSolved(problem),
	);
	expect(unsolved.map(({label}) => label)).toEqual([]);
});
