import {holesOf, type Hole} from '../../rules/board.js';
import {classOf, signaturesOf, witnessesOf, type Witness} from '../../rules/position-class.js';
import type {Position} from '../../rules/position.js';
import {pegsAllowed, type Puzzle} from '../../rules/puzzle.js';

/** Beyond this many pegs in all the ways to place them, the targets are not listed. */
const mostPegsPlaced = 150_000;

/** How many pegs the targets have. */
export const targetPegs = ({start, goal}: Puzzle): number =>
	'finish' in goal ? pegsAllowed(goal) : Math.min(goal.maxPegs, start.length);

function placements(holes: number, pegs: number): number {
	let ways = 1;
	for (let placed = 0; placed < pegs; placed++) ways *= (holes - placed) / (placed + 1);
	return ways;
}

/**
 * The positions of which every solution must reach one, and from each of which the game is as
 * good as won; nothing when there are too many to list. For "at most N" these are all positions
 * of N pegs in the start's class, since playing on from there can only take more pegs.
 */
export function targetsOf(puzzle: Puzzle): Position[] | undefined {
	const {board, start, goal} = puzzle;
	const wanted = classOf(board, start);
	if ('finish' in goal) return classOf(board, goal.finish) === wanted ? [goal.finish] : [];
	if (start.length <= goal.maxPegs) return [start];
	if (goal.maxPegs * placements(board.cells.length, goal.maxPegs) > mostPegsPlaced)
		return undefined;

	const signatures = signaturesOf(board);
	const holes = holesOf(board);
	const extend = (placed: readonly Hole[], sum: bigint): Position[] => {
		const toPlace = goal.maxPegs - placed.length;
		if (toPlace === 0) return sum === wanted ? [placed] : [];
		return holes
			.slice((placed.at(-1) ?? -1) + 1, holes.length - toPlace + 1)
			.flatMap(hole => extend([...placed, hole], sum ^ signatures[hole]));
	};
	return extend([], 0n);
}

/** A proof that aims at the targets alone owes its reader the witnesses that rule out the other placings. */
export const targetWitnesses = ({board, goal}: Puzzle): {witnesses?: Witness[]} =>
	'finish' in goal ? {} : {witnesses: witnessesOf(board)};
