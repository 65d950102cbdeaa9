// Looks for a short sequence of steps, with ever wider beams. It proves nothing.
import {holesOf, type Board, type Jump} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import {meetsGoal, pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import type {Solution} from '../../rules/solution.js';
import {Adjacency} from '../beam/adjacency.js';
import {findRounds} from '../beam/find.js';
import {Flow} from '../beam/flow.js';
import type {Budget} from '../budget.js';
import {scramble, seededRandom, type Random} from '../random.js';
import {single, stepFinder, type Pegs, type Placed} from './placing.js';

/** A way to a position. It costs 1 for each step, and a little for each form to be learnt. */
type Route = {
	readonly pegs: Pegs;
	readonly cost: number;
	readonly last?: {readonly step: Placed; readonly from: Route};
};

const formCost = 0.001;
const mostFirstWidth = 32;
const finderRounds = 8;
const widening = 1.3;
/** No new beam starts once the routes tried, times the board's holes, come to this. */
const effort = 6_000_000;
/** The flow is fitted to the mean of so many of a level's best positions. */
const sampleSize = 32;
const largestPack = 6;

/** The route to each position on the way, from the start. */
const routesTo = (route: Route): Route[] => [
	...(route.last ? routesTo(route.last.from) : []),
	route,
];

const positionOf = ({pegs}: Route): Position => [...pegs.keys()].filter(hole => pegs[hole]);

const hasLearnt = ({last}: Route, form: number): boolean =>
	last !== undefined && (last.step.form === form || hasLearnt(last.from, form));

function extended(from: Route, step: Placed): Route {
	const pegs = from.pegs.slice();
	for (const hole of step.clears) pegs[hole] = 0;
	if (step.kind === 'jump') pegs[step.jumps[0].into] = 1;
	const isNew = step.form !== undefined && !hasLearnt(from, step.form);
	return {pegs, cost: from.cost + 1 + (isNew ? formCost : 0), last: {step, from}};
}

const byJumps = (from: Route, jumps: readonly Jump[]): Route =>
	jumps.map(single).reduce(extended, from);

/** What it would cost if single jumps took every peg that is left. */
const costByJumps = (route: Route): number => route.cost + positionOf(route).length;

/** Two positions may share a key. That only loses one of them. */
const keyOf = ({pegs}: Route): number =>
	pegs.reduce((key, peg, hole) => (peg ? key ^ scramble(hole + 1) : key), 0);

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

/** Keeps the best plan so far, which is `best` even when a limit has cut the search short. */
export class Planner {
	private cheapest: Route;
	private readonly first: Route;
	private readonly random = seededRandom(0);
	private tried = 0;

	constructor(
		private readonly puzzle: Puzzle,
		solution: Solution,
		private readonly budget: Budget,
	) {
		const pegs = Uint8Array.from(holesOf(puzzle.board), hole =>
			Number(puzzle.start.includes(hole)),
		);
		this.first = {pegs, cost: 0};
		this.cheapest = byJumps(this.first, solution.jumps);
	}

	get best(): Placed[] {
		return routesTo(this.cheapest).flatMap(({last}) => last?.step ?? []);
	}

	search(): void {
		const {cells, jumps} = this.puzzle.board;
		const stepsFrom = stepFinder(this.puzzle.board);
		let width = Math.min(Math.ceil(effort / (cells.length ** 2 * jumps.length)), mostFirstWidth);
		for (; this.tried * cells.length < effort; width *= widening) {
			const leaders = this.beam(width, stepsFrom);
			if (leaders.length === 0) return;
			this.fillIn(leaders.reduce((a, b) => (costByJumps(b) < costByJumps(a) ? b : a)));
		}
	}

	private offer(route: Route): void {
		if (route.cost < this.cheapest.cost && meetsGoal(this.puzzle, positionOf(route)))
			this.cheapest = route;
	}

	/**
	 * Goes down by the number of pegs. The positions of the best plan always stay in the beam, so
	 * that packs can shorten any part of it. Returns the first route of each level that had to be cut.
	 */
	private beam(width: number, stepsFrom: (pegs: Pegs) => Placed[]): Route[] {
		const {board, start, goal} = this.puzzle;
		const known = routesTo(
			byJumps(
				this.first,
				this.best.flatMap(({jumps}) => jumps),
			),
		).map(keyOf);
		const rank = ranker(board, positionOf(this.cheapest), this.random);
		const levels = Array.from({length: start.length + 1}, () => new Map<number, Route>());
		levels[0].set(known[0], this.first);
		const leaders: Route[] = [];
		for (const [taken, level] of levels.entries()) {
			if (level.size === 0) continue;
			const ranked = rank([...level.values()]);
			const toTake = start.length - taken - pegsAllowed(goal);
			if (toTake <= 0) for (const route of ranked) this.offer(route);
			if (ranked.length > width) leaders.push(ranked[0]);
			const kept = ranked.filter((route, at) => at < width || route === level.get(known[taken]));
			for (const from of kept) {
				this.budget.check({task: 'Looking for packs', positions: this.tried});
				if (from.cost + Math.ceil(toTake / largestPack) >= this.cheapest.cost) continue;
				for (const step of stepsFrom(from.pegs)) {
					const route = extended(from, step);
					const key = keyOf(route);
					const next = levels[taken + step.jumps.length];
					if (route.cost < (next.get(key)?.cost ?? Infinity)) next.set(key, route);
					this.tried++;
				}
			}
			level.clear();
		}
		return leaders;
	}

	/** Finds, by halving, the last place on the route from which the fast solver can soon finish. */
	private fillIn(route: Route): void {
		let open = routesTo(route).filter(each => costByJumps(each) < costByJumps(this.cheapest));
		while (open.length > 0) {
			const middle = open.length >> 1;
			const jumps = findSoon({...this.puzzle, start: positionOf(open[middle])}, this.budget);
			if (jumps) this.offer(byJumps(open[middle], jumps));
			open = jumps ? open.slice(middle + 1) : open.slice(0, middle);
		}
	}
}

function findSoon(puzzle: Puzzle, budget: Budget): readonly Jump[] | undefined {
	let rounds = 0;
	for (const {jumps} of findRounds(puzzle, budget))
		if (jumps || ++rounds === finderRounds) return jumps;
	return undefined;
}
