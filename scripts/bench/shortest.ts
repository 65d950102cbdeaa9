import {solve as solveWithYalps} from 'yalps';
import {holesOf} from '../../source/rules/board.js';
import {complement, type Position} from '../../source/rules/position.js';
import type {Puzzle} from '../../source/rules/puzzle.js';
import {ConceivableMoves} from '../../source/search/bounds/conceivable-moves.js';
import {movesNeeded, WeightFinder} from '../../source/search/bounds/move-weights.js';
import {seededRandom} from '../../source/search/random.js';
import {median, pegwise, table, timed, times} from './measure.js';
import {playAtRandom, singleVacancyPairs} from './problems.js';

const pairsOf = (name: string): string[] =>
	singleVacancyPairs(name).map(({puzzle: {board, start, goal}}) => {
		const finish = 'finish' in goal ? goal.finish[0] : 'any';
		return `${name} --empty ${complement(board, start)[0]} --finish ${finish}`;
	});

/** One whole process for each puzzle. A pair that has no solution gets no row. */
export function shortest(): void {
	const targets: ReadonlyArray<readonly [seconds: number, puzzles: string[]]> = [
		[1, ['english']],
		[5, pairsOf('english')],
		[10, ['french']],
		[60, ['triangle-8 --empty 21 --finish 21', ...pairsOf('french'), ...pairsOf('diamond')]],
		[300, ['wiegleb']],
	];
	const row = table('Fewest moves', 'puzzle', 'moves', 'seconds', 'target', 'MB');
	for (const [target, puzzles] of targets) {
		for (const puzzle of puzzles) {
			const run = pegwise(`solve ${puzzle} --fewest-moves --time-limit 300 --json`);
			const {status, moves, optimal, lowerBound} = JSON.parse(run.output);
			if (status === 'impossible') continue;
			const range = optimal ? `${moves}` : `${lowerBound} to ${moves}`;
			row(puzzle, status === 'solved' ? range : status, run.seconds, target, run.megabytes);
		}
	}
}

/**
 * The best weighting's bound by yalps, with every help but the warm start that it lacks: it gets
 * only the moves that have mattered lately, and then those that its answer breaks. Only its own
 * time is counted.
 */
function yalpsFor(
	{board}: Puzzle,
	finish: Position,
): (position: Position) => {ms: number; result: number} {
	const holes = holesOf(board);
	const moves = new ConceivableMoves(board, Infinity);
	const drops = [...moves.costs.keys()].map(move => {
		const drop = holes.map(() => 0);
		for (const {from, over, into} of moves.jumpsOf(move)) {
			drop[from]++;
			drop[over]++;
			drop[into]--;
		}
		return drop;
	});
	const dot = (a: number[], b: number[]): number => a.reduce((sum, x, at) => sum + x * b[at], 0);
	// Its variables cannot be negative, so each is a weight + 16.
	const sixteens = holes.map(() => 16);
	const box = holes.map(hole => ({shares: holes.map(other => Number(other === hole)), max: 32}));
	let atHand: number[][] = [];
	return position => {
		const gains = holes.map(
			hole => Number(position.includes(hole)) - Number(finish.includes(hole)),
		);
		for (let ms = 0; ;) {
			const rows = [...box, ...atHand.map(drop => ({shares: drop, max: 1 + dot(drop, sixteens)}))];
			const began = performance.now();
			const {variables} = solveWithYalps<number, number>({
				direction: 'maximize',
				objective: -1,
				constraints: rows.map(({max}, row) => [row, {max}]),
				variables: holes.map(hole => [
					hole,
					[
						[-1, gains[hole]],
						...rows.map(({shares}, row): [number, number] => [row, shares[hole]]),
					],
				]),
			});
			ms += performance.now() - began;
			const values = new Map(variables);
			const weights = holes.map(hole => (values.get(hole) ?? 0) - 16);
			const byDrop = (list: number[][]): number[][] =>
				list
					.map(drop => ({drop, size: dot(drop, weights)}))
					.sort((a, b) => b.size - a.size)
					.map(({drop}) => drop);
			const broken = byDrop(drops.filter(drop => dot(drop, weights) > 1 + 1e-6));
			atHand =
				broken.length > 0
					? [...atHand, ...broken.slice(0, holes.length)]
					: byDrop(atHand).slice(0, 10 * holes.length);
			if (broken.length === 0) return {ms, result: dot(gains, weights)};
		}
	};
}

/** Why the search has a simplex method of its own: the same programmes, by it and by yalps. */
export function programmes(): void {
	const row = table(
		'A linear programme, median of 41',
		'puzzle',
		'own ms',
		'yalps ms',
		'ratio',
		'same answer',
	);
	for (const name of ['english', 'french']) {
		const [{label, puzzle}] = singleVacancyPairs(name);
		const {board, start, goal} = puzzle;
		const random = seededRandom(2026);
		const finder = new WeightFinder(puzzle, [], Infinity, () => {});
		const yalps = yalpsFor(puzzle, 'finish' in goal ? goal.finish : []);
		const runs = times(41, () => {
			const position = playAtRandom(board, start, 12, random);
			const features = holesOf(board).map(hole => Number(position.includes(hole)));
			const own = timed(() => finder.bestFor(features));
			const theirs = yalps(position);
			const needed = own.result ? movesNeeded(own.result, features) : Number.NaN;
			return {own: own.ms, theirs: theirs.ms, agree: Math.abs(needed - theirs.result) < 0.01};
		});
		const [own, theirs] = [median(runs.map(run => run.own)), median(runs.map(run => run.theirs))];
		row(label, own, theirs, theirs / own, runs.filter(run => run.agree).length);
	}
}
