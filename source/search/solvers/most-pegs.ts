import type {Jump} from '../../rules/board.js';
import {legalJumps, makeJump, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {solvedBy, withinLimits, type Solved} from '../outcome.js';
import type {Shortcuts} from '../sweep/shortcuts.js';
import {narrowed, sweepFor} from '../sweep/winning.js';
import {firstLine} from '../tree/lines.js';

type Game = {readonly position: Position; readonly line: Jump[]; readonly options: Jump[]};

/** Sets how many games `stuckSoon` follows: dozens on the English board, one on the largest. */
const effort = 200_000;

/** A bad game, found by following the few that keep the fewest jumps open. Out of time, it plays one out. */
function stuckSoon({board, start}: Puzzle, budget: Budget): Jump[] {
	const width = Math.ceil(effort / (board.cells.length * board.jumps.length));
	const gameAt = (position: Position, line: Jump[]): Game => ({
		position,
		line,
		options: legalJumps(board, position),
	});
	let games = [gameAt(start, [])];
	while (games[0].options.length > 0) {
		const isLate = withinLimits(() => budget.checkLimits()) !== undefined;
		const next = games
			.slice(0, isLate ? 1 : width)
			.flatMap(({position, line, options}) =>
				options
					.slice(0, isLate ? 1 : undefined)
					.map(jump => gameAt(makeJump(position, jump), [...line, jump])),
			);
		const distinct = new Map(next.map(game => [game.position.join(), game]));
		games = [...distinct.values()]
			.sort((a, b) => a.options.length - b.options.length)
			.slice(0, width);
	}
	return games[0].line;
}

/** A game that is finished in fewer than `jumps` jumps, as few as can be; or none, if there is none. */
function finishedBefore(
	jumps: number,
	puzzle: Puzzle,
	budget: Budget,
	shortcuts?: Shortcuts,
): Jump[] | undefined {
	const sweep = sweepFor(puzzle, budget, shortcuts);
	sweep.task = 'Looking for the earliest dead end';
	const levels = [sweep.levelOf(puzzle.start.length, [puzzle.start])];
	for (let made = 1; made < jumps; made++) {
		const level = sweep.next(levels[made - 1], 'forward');
		const stuck = sweep.finishedIn(level);
		if (stuck) {
			const end = sweep.levelOf(stuck.length, [stuck]);
			const leadingThere = narrowed(sweep, end, 'backward', levels.toReversed()).toReversed();
			return firstLine({puzzle, sweep, levels: [...leadingThere, end]});
		}
		levels.push(level);
	}
	return undefined;
}

/** The worst finished game, whatever the puzzle's goal. */
export function mostPegs(given: Puzzle, budget: Budget, shortcuts?: Shortcuts): Solved {
	const puzzle = {...given, goal: {maxPegs: given.start.length}};
	const found = stuckSoon(puzzle, budget);
	const proved = withinLimits(
		() => finishedBefore(found.length, puzzle, budget, shortcuts) ?? found,
	);
	const optimal = Array.isArray(proved);
	return {...solvedBy(puzzle, optimal ? proved : found), optimal};
}
