import {holesOf, type Hole} from '../../rules/board.js';
import {possibleFinishes, witnessesAgainst, witnessesOf} from '../../rules/position-class.js';
import {samePosition, type Position} from '../../rules/position.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import {colourCounts, type Proof} from '../../rules/proof.js';
import type {Impossible} from '../outcome.js';
import {targetPegs, targetsOf} from './targets.js';

/** Every jump takes a peg, so an exact goal needs fewer pegs than the start, or is the start. */
function pegCountProof({start, goal}: Puzzle): Proof | undefined {
	if (!('finish' in goal) || samePosition(start, goal.finish)) return undefined;
	const {length} = goal.finish;
	return length === 0 || length >= start.length ? {reason: 'peg-count'} : undefined;
}

const classAllows = (puzzle: Puzzle): boolean => targetsOf(puzzle)?.length !== 0;

/** For a start with one empty hole, the empty holes from which the class would allow the goal. */
function allowedStarts(puzzle: Puzzle): Hole[] {
	const {board, start, goal} = puzzle;
	const isCheap = 'finish' in goal || targetPegs(puzzle) === 1;
	if (start.length !== board.cells.length - 1 || !isCheap) return [];
	return holesOf(board).filter(hole => classAllows({...withEmptyHoles(puzzle, [hole]), goal}));
}

/**
 * The classic form of the proof, which a person can check: a colouring in which any three holes
 * in a line differ. A jump then changes all three counts by one, so counts that are alike in
 * being odd or even stay alike.
 */
function refutingColours({board, start}: Puzzle, ends: readonly Position[]): number[] | undefined {
	const colourings = [0, 1, 2].map(slope => board.cells.map(({x, y}) => (x + slope * y) % 3));
	return colourings.find(colours => {
		const likeness = (pegs: Position): string => {
			const [a, b, c] = colourCounts(colours, pegs);
			return `${(a + b) % 2} ${(b + c) % 2}`;
		};
		return (
			board.jumps.every(({from, over}) => colours[from] !== colours[over]) &&
			ends.every(end => likeness(end) !== likeness(start))
		);
	});
}

/** The positions that meet the goal, where they are few. */
function fewEnds({board, goal}: Puzzle): Position[] | undefined {
	if ('finish' in goal) return [goal.finish];
	return goal.maxPegs === 1 ? holesOf(board).map(hole => [hole]) : undefined;
}

function positionClassProof(puzzle: Puzzle): Proof | undefined {
	if (classAllows(puzzle)) return undefined;
	const {board, start} = puzzle;
	const ends = fewEnds(puzzle);
	const colours = ends && refutingColours(puzzle, ends);
	return {
		reason: 'position-class',
		witnesses: (ends && witnessesAgainst(board, start, ends)) ?? witnessesOf(board),
		finishes: possibleFinishes(board, start),
		starts: allowedStarts(puzzle),
		...(colours && {colours}),
	};
}

/** A proof that takes no search, if there is one. */
export function invariantProof(puzzle: Puzzle): Impossible | undefined {
	const proof = pegCountProof(puzzle) ?? positionClassProof(puzzle);
	return proof && {status: 'impossible', ...proof};
}
