import type {Board, Jump} from '../rules/board.js';
import type {Proof} from '../rules/proof.js';
import type {Puzzle} from '../rules/puzzle.js';
import {movesOf, type Solution} from '../rules/solution.js';
import {isLesson} from '../rules/steps.js';
import type {Impossible, Solved, Unknown} from '../search/index.js';
import type {InputError} from '../text/input-error.js';
import {advised} from './advice.js';
import {results} from './output.js';

const triples = (jumps: readonly Jump[]): number[][] =>
	jumps.map(({from, over, into}) => [from, over, into]);

export const lineFields = ({start, jumps, finish}: Solution): object => ({
	start,
	jumps: triples(jumps),
	finish,
	moves: movesOf(jumps).length,
});

export const puzzleFields = ({name, board, start, goal}: Puzzle): object => ({
	name,
	lattice: board.lattice,
	holes: board.cells.length,
	start,
	goal,
});

/** With these, a proof can be checked without pegwise. */
export const boardFields = ({cells, jumps}: Board): object => ({
	cells: cells.map(({x, y}) => [x, y]),
	jumps: triples(jumps),
});

export function proofFields(proof: Proof): object {
	if (proof.reason !== 'cases') return proof;
	const cases = proof.cases.map(each => ({
		...each,
		first: triples(each.first),
		last: triples(each.last),
	}));
	return {...proof, cases};
}

export function solvedFields(solution: Solved, dual?: Solution, calls?: number): object {
	const {status, optimal, lowerBound} = solution;
	return {
		status,
		...lineFields(solution),
		steps: isLesson(solution)
			? solution.steps.map(step => ({...step, jumps: triples(step.jumps)}))
			: undefined,
		calls,
		optimal,
		lowerBound,
		dual: dual && lineFields(dual),
	};
}

export const failureFields = ({start}: Puzzle, failure: Impossible | Unknown): object => ({
	...(failure.status === 'impossible' ? proofFields(failure) : failure),
	start,
});

export function unreadableFields(error: InputError): object {
	const {code, line, column} = error;
	return {status: 'unreadable', code, problem: advised(error), line, column};
}

/** Counts can pass 2^64, so they are decimal strings. */
export const countFields = (counts: ReadonlyMap<number, bigint>): object =>
	Object.fromEntries([...counts].map(([key, count]) => [key, String(count)]));

export const printJson = (fields: object): void => results.print(JSON.stringify(fields));
