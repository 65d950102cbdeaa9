import {randomInt} from 'node:crypto';
import {withEmptyHoles, type Puzzle} from '../../source/rules/puzzle.js';
import {Budget, defaultLimits} from '../../source/search/budget.js';
import {seededRandom} from '../../source/search/random.js';
import {solve} from '../../source/search/solvers/solve.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';
import {checkSolutions} from '../../source/text/verify/check.js';
import {drawnFigures} from './figures.js';
import {emptyNodeSeconds, median, pegwise, quantile, table, timed, times} from './measure.js';
import {
	bookPuzzles,
	grownPositions,
	playAtRandom,
	playedPatterns,
	singleVacancyPairs,
	type Problem,
} from './problems.js';

const english = cataloguePuzzle('english') as Puzzle;

/** Solves each problem once, in this process, and prints a row for each set. */
function report(
	title: string,
	sets: Record<string, readonly Problem[]>,
	counted: readonly string[],
	timeLimit = 10,
): void {
	const nodeMs = 1000 * median(times(9, emptyNodeSeconds));
	const row = table(
		`${title} (node -e 0: ${Math.round(nodeMs)} ms)`,
		'set',
		'solved',
		'impossible',
		'unknown',
		'median ms',
		'95% ms',
		'99% ms',
		'worst ms',
		'worst × node -e 0',
	);
	for (const [name, problems] of Object.entries(sets)) {
		const runs = problems.map(({puzzle}) =>
			timed(() => solve(puzzle, new Budget({...defaultLimits, timeLimit}))),
		);
		const having = (status: string): string =>
			String(runs.filter(({result}) => result.status === status).length);
		const ms = runs.filter(({result}) => counted.includes(result.status)).map(run => run.ms);
		const spread = [0.5, 0.95, 0.99, 1].map(share => quantile(ms, share));
		row(
			name,
			having('solved'),
			having('impossible'),
			having('unknown'),
			...spread,
			spread[3] / nodeMs,
		);
	}
}

export function finding(): void {
	const boards = [4, 5, 6, 7, 8, 9, 10]
		.map(side => `triangle-${side}`)
		.concat('english', 'french', 'wiegleb', 'diamond');
	const pairs = Object.fromEntries(boards.map(name => [name, singleVacancyPairs(name)]));
	report('Single-vacancy pairs; times of the solved ones', pairs, ['solved']);
	const others = {
		'grown backwards': grownPositions(1000, 2026),
		'patterns of random games': playedPatterns(1000, 2026),
		'as books set them': bookPuzzles(),
	};
	report('Other solvable puzzles', others, ['solved', 'unknown']);
}

/** For each English start, a short opening after which the finish in that hole is lost, though no pagoda function shows it. */
const earlyLosses: ReadonlyArray<readonly [number, string]> = [
	[16, 'd2-d4 d5-d3 b4-d4 d3-d5'],
	[9, 'd5-d3 b5-d5 b3-b5 d2-d4 c3-c5'],
	[4, 'd4-d2 b4-d4 e4-c4'],
	[1, 'd3-d1 b3-d3 e3-c3'],
	[3, 'e2-c2 d4-d2 b4-d4 d5-d3 c2-e2'],
	[0, 'c3-c1 e2-c2 d4-d2 b4-d4 c2-e2'],
];

function afterOpening([hole, opening]: readonly [number, string]): Problem {
	const puzzle = {...withEmptyHoles(english, [hole]), goal: {finish: [hole]}};
	const start = checkSolutions(puzzle, opening).deciding.verdict.finish;
	return {label: opening, puzzle: {...puzzle, start}};
}

function randomPlay(count: number, goal: Puzzle['goal']): Problem[] {
	const random = seededRandom(2026);
	return times(count, () => {
		const start = playAtRandom(english.board, english.start, 1 + random(24), random);
		return {label: start.join(), puzzle: {...english, start, goal}};
	});
}

/** Each pair on its own row, since each has its own kind of answer. */
function pairByPair(title: string, pairs: readonly Problem[]): void {
	const row = table(title, 'empty → finish', 'answer', 'cases', 'ms');
	for (const {label, puzzle} of pairs) {
		const {result, ms} = timed(() => solve(puzzle, new Budget()));
		const answer = result.status === 'solved' ? result.status : result.reason;
		row(label, answer, 'cases' in result ? String(result.cases.length) : '', ms);
	}
}

export function proving(): void {
	const sets = {
		'early losses': earlyLosses.map(afterOpening),
		'random play, finish in the centre': randomPlay(400, english.goal),
		'random play, finish anywhere': randomPlay(400, {maxPegs: 1}),
	};
	report('English positions', sets, ['solved', 'impossible', 'unknown']);
	pairByPair('The diamond, pair by pair', singleVacancyPairs('diamond'));
	const wiegleb = withEmptyHoles(cataloguePuzzle('wiegleb') as Puzzle, [1]);
	pairByPair('Wiegleb', [{label: '1 → 1', puzzle: {...wiegleb, goal: {finish: [1]}}}]);
}

/** The seed is new each time, so that nothing can be tuned to the figures. */
export function figures(seed = randomInt(2 ** 31)): void {
	const drawn = drawnFigures(1000, seed).map(puzzle => ({label: '', puzzle}));
	const title = 'Drawn figures, 2 s each; times of the decided ones';
	report(title, {[`seed ${seed}`]: drawn}, ['solved', 'impossible'], 2);
}

export function packing(): void {
	const nodeSeconds = median(times(9, emptyNodeSeconds));
	const row = table(
		'solve --packs, whole processes',
		'puzzle',
		'steps',
		'seconds',
		'CPU s',
		'× node -e 0',
	);
	for (const name of ['english', 'french', 'triangle', 'triangle-10', 'wiegleb', 'diamond']) {
		const runs = times(3, () => pegwise(`solve ${name} --packs --json`));
		const seconds = median(runs.map(run => run.seconds));
		const {steps} = JSON.parse(runs[0].output);
		row(
			name,
			steps.length,
			seconds,
			median(runs.map(run => run.cpuSeconds)),
			seconds / nodeSeconds,
		);
	}
}
