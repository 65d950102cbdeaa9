// The linear programme behind a proof by windows. It asks for a count of each jump, and in each
// window for shares of the ways through its patterns that make the jumps just so often. Failing
// that, its dual prices each step, and the cheapest way to each pattern is then its value.
//
// A window has far too many ways to list, so the programme starts with none, and is given those
// that its prices favour until it needs no more. That is column generation.
import type {Highs, Model} from 'highs';
import {holesOf, type Hole} from '../../../rules/board.js';
import {patternOf, type HoleWindow, type Pattern} from '../../../rules/windows.js';
import type {Resumable} from '../../turns.js';
import type {Journey} from './confirm.js';
import {PatternGraph, tolerance, type Walk} from './patterns.js';

/** A row, and what a variable adds to it. A row may come more than once. */
type Coefficient = readonly [row: number, amount: number];

type WindowRows = {
	readonly graph: PatternGraph;
	readonly start: Pattern;
	/** For each step, the row which says that the ways take it as often as its jumps are made. */
	readonly stepRows: readonly number[];
	/** For the pattern of each end, the row which says that the right share of the ways stop there. */
	readonly endRows: ReadonlyMap<Pattern, number>;
};

/** Windows whose values are still fractions, and the prices that those are sums of. */
export type Suggestion = {readonly windows: HoleWindow[]; readonly prices: readonly number[]};

/** Missing a row costs 1, and beginning a way elsewhere than at the start costs this. */
const penalty = 4;
/** A cost above this is more than rounding. */
const leastCost = 1e-5;
const mostRounds = 200;
/** HiGHS would grow to 2 GB. Past this, its thread would take more than is charged for it. */
const mostHeapBytes = 40 * 2 ** 20;
const primalSimplex = 4;
/** What a pivot costs for each row, and what a step through the patterns costs, in positions. */
const pivotCost = 1;
const stepCost = 0.04;

export class WindowProgramme {
	private readonly model: Model;
	private readonly windows: WindowRows[];
	private readonly dropped = new Set<number>();
	/** The first rows balance the pegs of each hole. Their prices are weights, as in a pagoda function. */
	private rowCount: number;

	/** It must be disposed of. */
	constructor(
		private readonly highs: Highs,
		private readonly journey: Journey,
		chosen: readonly Hole[][],
	) {
		const {board, start, ends} = journey;
		this.rowCount = board.cells.length;
		this.windows = chosen.map(holes => {
			const graph = new PatternGraph(board, holes);
			const endPatterns = new Set(ends.map(end => patternOf(holes, end)));
			return {
				graph,
				start: patternOf(holes, start),
				stepRows: graph.steps.map(() => this.rowCount++),
				endRows: new Map([...endPatterns].map(pattern => [pattern, this.rowCount++])),
			};
		});
		this.model = highs.createModel();
		this.model.options.set({output_flag: false, presolve: 'off', simplex_strategy: primalSimplex});
		for (let row = 0; row < this.rowCount; row++) {
			this.model.addRow(0, 0, {indices: [], values: []});
			for (const miss of [1, -1]) this.addVariable(1, [[row, miss]]);
		}
		this.addJumps();
		this.addEnds();
	}

	dispose(): void {
		this.model.dispose();
	}

	/** The rows of each window, for `drop`. */
	get rowsByWindow(): number[][] {
		return this.windows.map(({stepRows, endRows}) => [...stepRows, ...endRows.values()]);
	}

	/** Stops asking that these rows hold, so that their prices are 0; or asks it again. */
	drop(rows: readonly number[], isDropped = true): void {
		const slack = isDropped ? this.highs.infinity : 0;
		for (const row of rows) {
			this.model.changeRowBounds(row, -slack, slack);
			if (isDropped) this.dropped.add(row);
			else this.dropped.delete(row);
		}
	}

	/** Windows under which the ends outweigh the start; nothing if the rows can all be met. */
	*suggest(): Resumable<Suggestion | undefined> {
		const {model, highs} = this;
		for (let round = 0; round < mostRounds; round++) {
			if (highs.memoryBytes > mostHeapBytes) return undefined;
			model.run();
			yield pivotCost * this.rowCount * Number(model.info.get('simplex_iteration_count'));
			const cost = model.getObjectiveValue();
			const isSolved = model.getModelStatus() === highs.constants.modelStatus.optimal;
			if (!isSolved || cost < leastCost) return undefined;

			const prices = Array.from(model.getSolution().rowDual, dual => -dual);
			const windows = this.windows.filter(({stepRows}) => !this.dropped.has(stepRows[0]));
			let mostSaved = 0;
			for (const window of windows) {
				const before = window.graph.work;
				mostSaved += this.addWays(window, prices);
				yield stepCost * (window.graph.work - before);
			}
			if (cost - mostSaved > leastCost) return this.suggestion(windows, prices);
		}
		return undefined;
	}

	private suggestion(windows: readonly WindowRows[], prices: readonly number[]): Suggestion {
		const tables = windows.map(({graph}) => ({holes: graph.holes, values: [...graph.costs]}));
		const weights = holesOf(this.journey.board).map(hole => ({
			holes: [hole],
			values: [0, prices[hole]],
		}));
		return {windows: [...tables, ...weights], prices};
	}

	/** Adds the ways that would lower the programme's cost, and says by how much they could at most. */
	private addWays({graph, start, stepRows, endRows}: WindowRows, prices: number[]): number {
		const columnOf = ({steps}: Walk): Coefficient[] => steps.map(step => [stepRows[step], 1]);
		const stepPrices = Float64Array.from(stepRows, row => prices[row]);
		const loops = graph.findWays(start, stepPrices, penalty);
		for (const loop of loops) this.addVariable(0, columnOf(loop));
		if (loops.length > 0) return Infinity;

		let mostSaved = 0;
		for (const [end, row] of endRows) {
			const saved = -prices[row] - graph.costs[end];
			if (saved < 10 * tolerance) continue;
			const way = graph.wayTo(end);
			this.addVariable(way.first === start ? 0 : penalty, [...columnOf(way), [row, 1]]);
			mostSaved = Math.max(mostSaved, saved);
		}
		return mostSaved;
	}

	/** A variable for how often each jump is made. */
	private addJumps(): void {
		const jumps = this.journey.board.jumps.map(({from, over, into}): Coefficient[] => [
			[from, 1],
			[over, 1],
			[into, -1],
		]);
		for (const {graph, stepRows} of this.windows) {
			for (const [step, row] of stepRows.entries()) {
				for (const jump of graph.steps[step].jumps) jumps[jump].push([row, -1]);
			}
		}
		for (const column of jumps) this.addVariable(0, column);
	}

	/** A variable for the share of the games that stop at each end, and a last row: they sum to 1. */
	private addEnds(): void {
		const {start, ends} = this.journey;
		this.model.addRow(1, 1, {indices: [], values: []});
		for (const end of ends) {
			this.addVariable(0, [
				...start.map((hole): Coefficient => [hole, -1]),
				...end.map((hole): Coefficient => [hole, 1]),
				...this.windows.map(({graph, endRows}): Coefficient => [
					endRows.get(patternOf(graph.holes, end)) as number,
					-1,
				]),
				[this.rowCount, 1],
			]);
		}
	}

	private addVariable(cost: number, coefficients: readonly Coefficient[]): void {
		const column = new Map<number, number>();
		for (const [row, amount] of coefficients) column.set(row, (column.get(row) ?? 0) + amount);
		const indices = [...column.keys()];
		const values = [...column.values()];
		this.model.addCol(cost, 0, this.highs.infinity, {indices, values});
	}
}
