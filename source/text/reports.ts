import type {Puzzle} from '../rules/puzzle.js';
import type {Solution} from '../rules/solution.js';
import {jumpRows} from './jump-list.js';
import {
	holeList,
	lengthPhrase,
	questionPhrase,
	solvedPhrase,
	titlePhrase,
	type Names,
} from './phrases.js';

export const puzzleHeading = (names: Names, puzzle: Puzzle): string =>
	`${titlePhrase(puzzle)} · ${questionPhrase(names, puzzle)}`;

export const solvedLine = (names: Names, solution: Solution): string =>
	`${solvedPhrase(solution)}, in ${holeList(names, solution.finish)}; ${lengthPhrase(solution.jumps)}`;

export const solutionReport = (names: Names, puzzle: Puzzle, solution: Solution): string[] => [
	puzzleHeading(names, puzzle),
	solvedLine(names, solution),
	...jumpRows(names, solution),
];
