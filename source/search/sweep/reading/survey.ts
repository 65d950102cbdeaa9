// The whole game tree. Here a class is a position together with its images under the symmetries that
// keep the start: these are all reached alike, whatever the goal.
import type {Position} from '../../../rules/position.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {imageOf, keeps, symmetriesKeeping, type Symmetry} from '../../../rules/symmetry.js';
import type {Budget} from '../../budget.js';
import {finish} from '../../turns.js';
import {Counts} from '../counts.js';
import {imagesIn, optionsIn, type Level, type Sweep, type SweepOptions} from '../sweep.js';
import {findWinning, openSweep, type Winning} from '../winning.js';

/** What the start can reach with so many pegs. */
export type LevelSize = {
	readonly pegs: number;
	/** Mirror images are counted apart. */
	readonly positions: number;
	readonly classes: number;
};

export type Survey = {
	/** The root included. */
	readonly treeNodes: bigint;
	/** Distinct, with mirror images counted apart. */
	readonly positions: number;
	/** Finished games, in ascending order of the pegs that they leave, without zeros. */
	readonly gamesByPegsLeft: ReadonlyMap<number, bigint>;
	/** From the start down. */
	readonly levels: readonly LevelSize[];
};

const symmetriesOfStart = ({board, start}: Puzzle): Symmetry[] =>
	symmetriesKeeping(board, {finish: start});

function survey(sweep: Sweep, start: Position): Survey {
	const ended: Array<[number, bigint]> = [];
	const levels: LevelSize[] = [];
	let treeNodes = 0n;
	let level = sweep.levelOf(start.length, [start]);
	let ways = Counts.ones(sweep, level);
	while (level.size > 0) {
		const {pegs, classes} = level;
		const {positions, paths, games} = figuresOf(sweep, level, ways);
		levels.push({pegs, positions, classes});
		treeNodes += paths;
		if (games > 0n) ended.unshift([pegs, games]);

		const next = sweep.next(level, 'forward');
		const onward = ways.summedOver(next, 'backward');
		sweep.free(level);
		ways.free();
		level = next;
		ways = onward;
	}
	const positions = levels.reduce((sum, each) => sum + each.positions, 0);
	return {treeNodes, positions, gamesByPegsLeft: new Map(ended), levels};
}

/** The level's positions with all their images; the ways to reach them; and to reach a dead end. */
function figuresOf(
	sweep: Sweep,
	level: Level,
	ways: Counts,
): {positions: number; paths: bigint; games: bigint} {
	const descriptions = sweep.describe(level);
	let positions = 0;
	for (let index = 0; index < level.size; index++) positions += imagesIn(descriptions[index]);
	const paths = ways.total(descriptions);
	for (let index = 0; index < level.size; index++)
		if (optionsIn(descriptions[index]) > 0) descriptions[index] = 0;
	const games = ways.total(descriptions);
	sweep.arena.free(descriptions);
	return {positions, paths, games};
}

/** Visits every position that the start can reach, and keeps only two levels at a time. */
export function surveyTree(puzzle: Puzzle, budget: Budget, options?: SweepOptions): Survey {
	const sweep = openSweep(puzzle.board, symmetriesOfStart(puzzle), budget, options);
	sweep.task = 'Surveying the game tree';
	return sweep.closeAfter(() => survey(sweep, puzzle.start));
}

/** From the start down: the classes that hold a position from which the goal can be reached. */
export function winningClasses({puzzle, sweep, levels}: Winning): number[] {
	const {board, start} = puzzle;
	const own = sweep.symmetries;
	const wanted = symmetriesOfStart(puzzle);
	const isSameGroup = own.length === wanted.length && own.every(each => keeps(each, start));
	if (isSameGroup || levels.length === 0 || !('finish' in puzzle.goal))
		return levels.map(({classes}) => classes);

	// The winning set is merged by the symmetries of the finish. Those of the start move the finish.
	const {goal} = puzzle;
	const targets = wanted.map(symmetry => imageOf(symmetry, goal.finish));
	const again = openSweep(board, wanted, sweep.arena.budget);
	return again
		.closeAfter(() => finish(findWinning(again, puzzle, targets)))
		.levels.map(({classes}) => classes);
}
