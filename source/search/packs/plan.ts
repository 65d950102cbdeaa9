// Looks for a short sequence of steps, with ever wider beams. It proves nothing.
import {holesOf, type Board} from '../../rules/board.js';
import {positionsAlong, type Position} from '../../rules/position.js';
import {meetsGoal, pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import type {Solution} from '../../rules/solution.js';
import {Adjacency} from '../beam/adjacency.js';
import {Flow} from '../beam/flow.js';
import type {Budget} from '../budget.js';
import {scramble, seededRandom, type Random} from '../random.js';
import {single, stepFinder, type Pegs, type Placed} from './steps.js';

/** A way to a position. It costs 1 for each step, and a little for each form to be learnt. */
type Route = {readonly pegs: Pegs; readonly steps: readonly Placed[]; readonly cost: number};

const formCost = 0.001;
const largestPack = 6;
const mostFirstWidth = 32;
const widening = 1.3;
/** No new beam starts once the routes tried, times the board's holes, come to this. */
const effort = 6_000_000;
/** About what the steps and the routes take, as measured on the large triangles. */
const bytesPerHoleAndJump = 1500;
/** The flow is fitted to the mean of so many of a level's best positions. */
const sampleSize = 32;

function extended({pegs: before, steps, cost}: Route, step: Placed): Route {
	const pegs = before.slice();
	for (const hole of step.clears) pegs[hole] = 0;
	if (step.kind === 'jump') pegs[step.jumps[0].into] = 1;
	const isLearnt = step.kind === 'jump' || steps.some(({form}) => form === step.form);
	return {pegs, steps: [...steps, step], cost: cost + 1 + (isLearnt ? 0 : formCost)};
}

/** Two positions may share a key. That only loses one of them. */
const keyOf = (pegs: Pegs): number =>
	pegs.reduce((key, peg, hole) => (peg ? key ^ scramble(hole + 1) : key), 0);

function keepCheaper(level: Map<number, Route>, route: Route): void {
	const key = keyOf(route.pegs);
	if (route.cost < (level.get(key)?.cost ?? Infinity)) level.set(key, route);
}

/**
 * Sorts one level after another. The best routes are short, and leave few stray pegs or gaps, and
 * few pegs that are hard to be rid of. How much each of these counts is drawn at random.
 */
function ranker(board: Board, finish: Position, random: Random): (level: Route[]) => Route[] {
	const {neighbours} = new Adjacency(board);
	const flow = new Flow(board, {holes: finish, pegs: finish.length});
	const stepsWorth = (least: number): number => least * 8 ** (random(100) / 100);
	const borderWeight = stepsWorth(1) / Math.max(...neighbours.map(({length}) => length));
	const priceWeight = stepsWorth(2);
	return level => {
		const prices = holesOf(board).map(hole => priceWeight * flow.priceOf(hole));
		function scoreOf({pegs, cost}: Route): number {
			let score = cost;
			for (let hole = 0; hole < pegs.length; hole++) {
				if (!pegs[hole]) continue;
				score += prices[hole];
				for (const next of neighbours[hole]) if (!pegs[next]) score += borderWeight;
			}
			return score;
		}
		const scored = level.map(route => ({route, score: scoreOf(route)}));
		const ranked = scored.sort((a, b) => a.score - b.score).map(({route}) => route);
		const best = ranked.slice(0, sampleSize);
		const share = (hole: number): number =>
			best.filter(({pegs}) => pegs[hole]).length / best.length;
		flow.fit(Float64Array.from(holesOf(board), share));
		return ranked;
	};
}

/**
 * Ever better plans than the solution's single jumps. A beam goes down by the number of pegs, and
 * always keeps the positions of the best plan so far. So packs can shorten any part of that plan,
 * and its jumps fill the gap where they do not reach.
 */
export function* plans(
	puzzle: Puzzle,
	solution: Solution,
	budget: Budget,
): Generator<readonly Placed[]> {
	const {board, start, goal} = puzzle;
	const holes = holesOf(board);
	const pegsOf = (position: Position): Pegs =>
		Uint8Array.from(holes, hole => Number(position.includes(hole)));
	const positionOf = (pegs: Pegs): Position => holes.filter(hole => pegs[hole]);
	budget.reserve(bytesPerHoleAndJump * holes.length * board.jumps.length);
	const isWon = (pegs: Pegs): boolean => meetsGoal(puzzle, positionOf(pegs));
	const stepsFrom = stepFinder(board);
	const random = seededRandom(0);
	const origin: Route = {pegs: pegsOf(start), steps: [], cost: 0};
	let best = solution.jumps.map(single).reduce(extended, origin);
	let width = Math.min(
		Math.ceil(effort / (holes.length ** 2 * board.jumps.length)),
		mostFirstWidth,
	);
	for (let tried = 0, wasCut = true; wasCut && tried * holes.length < effort; width *= widening) {
		const jumps = best.steps.flatMap(step => step.jumps);
		const known = positionsAlong(start, jumps).map(position => keyOf(pegsOf(position)));
		const rank = ranker(board, positionOf(best.pegs), random);
		const levels = Array.from({length: start.length + 1}, () => new Map<number, Route>());
		levels[0].set(known[0], origin);
		wasCut = false;
		for (const [taken, level] of levels.entries()) {
			if (level.size === 0) continue;
			wasCut ||= level.size > width;
			const toTake = start.length - taken - pegsAllowed(goal);
			for (const [place, route] of rank([...level.values()]).entries()) {
				const {pegs, steps, cost} = route;
				if (cost + Math.max(0, Math.ceil(toTake / largestPack)) >= best.cost) continue;
				if (toTake <= 0 && isWon(pegs)) {
					best = route;
					yield steps;
				} else if (place < width || route === level.get(known[taken])) {
					budget.check({task: 'Looking for packs', positions: tried});
					for (const step of stepsFrom(pegs)) {
						keepCheaper(levels[taken + step.jumps.length], extended(route, step));
						tried++;
					}
				}
			}
			level.clear();
		}
	}
}
