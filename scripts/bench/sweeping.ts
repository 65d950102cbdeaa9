import {complement} from '../../source/rules/position.js';
import type {Puzzle} from '../../source/rules/puzzle.js';
import {Budget} from '../../source/search/budget.js';
import {allShortcuts} from '../../source/search/sweep/shortcuts.js';
import {sweepWinning} from '../../source/search/sweep/winning.js';
import {countSolutions} from '../../source/search/sweep/reading/count.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';
import {figure} from '../../source/text/phrases.js';
import {
	emptyNodeSeconds,
	median,
	pegwise,
	rounded,
	secondsOf,
	table,
	timed,
	times,
	type Run,
} from './measure.js';
import {singleVacancyPairs} from './problems.js';

const rounds = 5;

/** Runs the outside command and ours in turn, so that both meet the same machine. */
export function centralGame(against: string | undefined): void {
	const commands = ['count english', 'solve english --fewest-moves'];
	const results = times(rounds, () => ({
		other: against === undefined ? emptyNodeSeconds() : secondsOf(against),
		ours: commands.map(pegwise),
	}));
	const otherSeconds = rounded(median(results.map(({other}) => other)));
	const title = `The central game, median of ${rounds} rounds, against ${against ?? 'node -e 0'} (${otherSeconds} s)`;
	const row = table(title, 'command', 'seconds', 'MB', 'ratio', 'least to most');
	for (const [index, command] of commands.entries()) {
		const runs = results.map(({ours}) => ours[index]);
		const ratios = results.map(({other}, round) => runs[round].seconds / other);
		const range = `${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`;
		row(
			`\`${command}\``,
			median(runs.map(run => run.seconds)),
			median(runs.map(run => run.megabytes)),
			median(ratios),
			range,
		);
	}
}

export function shortcuts(): void {
	const english = cataloguePuzzle('english') as Puzzle;
	const msWith = (change: object): number =>
		timed(() => countSolutions(sweepWinning(english, new Budget(), {...allShortcuts, ...change})))
			.ms;
	const usual = median(times(3, () => msWith({})));
	const row = table('Counting the central game without one shortcut', 'without', '× the time');
	row('the WebAssembly stepper', msWith({kernel: false}) / usual);
	row('the ranked bit set', msWith({bitSetFrom: Infinity}) / usual);
	row('pagoda pruning', msWith({pagodasFrom: Infinity}) / usual);
	row('the dual', msWith({dual: false}) / usual);
}

export function growth(): void {
	const floor = pegwise('count cross');
	const row = table(
		'Growth of `count`, beyond a count of the cross',
		'puzzle',
		'positions visited',
		'seconds',
		'MB',
		'µs a position',
		'bytes a position',
	);
	for (const name of ['arrow', 'lozenge', 'english']) {
		const runs = times(3, () => pegwise(`count ${name}`));
		const seconds = median(runs.map(run => run.seconds)) - floor.seconds;
		const megabytes = median(runs.map(run => run.megabytes)) - floor.megabytes;
		const visited = sweepWinning(cataloguePuzzle(name) as Puzzle, new Budget()).sweep.positions;
		row(
			name,
			figure(visited),
			seconds,
			megabytes,
			(seconds * 1e6) / visited,
			(megabytes * 2 ** 20) / visited,
		);
	}
}

function pairFlags({board, start, goal}: Puzzle): string {
	return `--empty ${complement(board, start)[0]} --finish ${'finish' in goal ? goal.finish[0] : 'any'}`;
}

function movesIn({output}: Run): string {
	const {status, moves, optimal} = JSON.parse(output);
	return status === 'solved' ? `${moves}${optimal ? '' : ', unproved'}` : status;
}

export function fewestMoves(): void {
	const row = table('Fewest moves within the default limits', 'puzzle', 'moves', 'seconds', 'MB');
	for (const name of ['triangle-8 --empty 21 --finish 21', 'french']) {
		const run = pegwise(`solve ${name} --fewest-moves --json`);
		row(name, movesIn(run), run.seconds, run.megabytes);
	}
	const runs = singleVacancyPairs('triangle-7').map(({puzzle}) =>
		pegwise(`solve triangle-7 ${pairFlags(puzzle)} --fewest-moves --json`),
	);
	const moves = [...new Set(runs.map(movesIn))].sort().join(' or ');
	const [seconds, megabytes] = (['seconds', 'megabytes'] as const).map(field =>
		Math.max(...runs.map(run => run[field])),
	);
	row(`triangle-7, the worst of ${runs.length} pairs`, moves, seconds, megabytes);
}

export function englishPairs(): void {
	const row = table(
		'Every English pair',
		'empty, finish',
		'solutions',
		'seconds',
		'MB',
		'fewest moves',
		'seconds',
		'MB',
	);
	for (const {puzzle} of singleVacancyPairs('english')) {
		const flags = `english ${pairFlags(puzzle)} --json --time-limit 0 --max-memory 8000`;
		const [count, shortest] = [`count ${flags}`, `solve ${flags} --fewest-moves`].map(pegwise);
		const pair = pairFlags(puzzle).match(/\d+/g)?.join(', ') ?? '';
		const solutions = figure(BigInt(JSON.parse(count.output).solutions));
		row(
			pair,
			solutions,
			count.seconds,
			count.megabytes,
			movesIn(shortest),
			shortest.seconds,
			shortest.megabytes,
		);
	}
}
