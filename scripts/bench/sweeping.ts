import {complement} from '../../source/rules/position.js';
import type {Puzzle} from '../../source/rules/puzzle.js';
import {Budget, count} from '../../source/search/index.js';
import {allShortcuts} from '../../source/search/sweep/sweep.js';
import {findUnmirrored, sweepFor} from '../../source/search/sweep/winning.js';
import {finish} from '../../source/search/turns.js';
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
} from './measure.js';
import {singleVacancyPairs} from './problems.js';

const rounds = 5;

/**
 * Runs the outside command and ours in turn, so that both meet the same machine. A `{}` in it
 * stands for our arguments, which compares two builds of pegwise.
 */
function sideBySide(command: string, against: string | undefined): void {
	const other = against?.replaceAll('{}', command);
	const results = times(rounds, () => ({
		theirs: other === undefined ? emptyNodeSeconds() : secondsOf(other),
		...pegwise(command),
	}));
	const ratios = results.map(({seconds, theirs}) => seconds / theirs);
	const title = `\`${command}\`, median of ${rounds} rounds, against \`${other ?? 'node -e 0'}\``;
	const row = table(title, 'seconds', 'MB', 'its seconds', 'ratio', 'least to most');
	row(
		...(['seconds', 'megabytes', 'theirs'] as const).map(field =>
			median(results.map(each => each[field])),
		),
		median(ratios),
		`${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`,
	);
}

export const centralGame = (against?: string): void => sideBySide('count english', against);

/** The English pair with the most solutions. */
export const eightToEight = (against?: string): void =>
	sideBySide('count english --empty 8 --finish 8', against);

/** Each with its rounds. The slow ones have few. */
const sweepWork: ReadonlyArray<readonly [string, number]> = [
	['count english', 9],
	['count english --empty 3', 3],
	['count french --empty 0,1,2,3,4,5,6,12,18 --finish 19', 1],
	['tree english', 3],
	['count english --distinct', 3],
	['count triangle-7', 3],
	['count triangle', 9],
	['count arrow', 9],
	['tree triangle-6', 9],
];

/** Runs this build in turn with another, which is given by the path of its cli.js. */
export function sweeps(build: string | undefined): void {
	if (build === undefined) throw new Error('Give the other build, as --build PATH/dist/cli.js.');
	const fields = ['seconds', 'cpuSeconds', 'megabytes'] as const;
	const headings = ['seconds', 'CPU-seconds', 'MB'].flatMap(each => [each, 'its', 'ratio']);
	const row = table(`Sweeps, as medians, in turn with ${build}`, 'command', ...headings);
	for (const [command, pairCount] of sweepWork) {
		const line = `${command} --json --time-limit 0`;
		const pairs = times(pairCount, () => ({
			theirs: pegwise(line, [0], build),
			ours: pegwise(line, [0]),
		}));
		const counts = pairs.flatMap(({ours, theirs}) =>
			[ours, theirs].map(({output}) => JSON.parse(output).solutions),
		);
		if (new Set(counts).size > 1) throw new Error(`The builds disagree on ${command}.`);
		row(
			`\`${command}\``,
			...fields.flatMap(field => [
				median(pairs.map(({ours}) => ours[field])),
				median(pairs.map(({theirs}) => theirs[field])),
				median(pairs.map(({ours, theirs}) => ours[field] / theirs[field])),
			]),
		);
	}
}

export function shortcuts(): void {
	const english = cataloguePuzzle('english') as Puzzle;
	const msWith = (change: object): number =>
		timed(() => count(english, new Budget(), {shortcuts: {...allShortcuts, ...change}})).ms;
	const usual = median(times(3, () => msWith({})));
	const row = table('Counting the central game without one shortcut', 'without', '× the time');
	row('helper threads', median(times(3, () => msWith({threads: 1}))) / usual);
	row('blocks', msWith({blocks: false}) / usual);
	row('symmetry', msWith({symmetry: false}) / usual);
	row('pagoda pruning', msWith({pagodasFrom: Infinity}) / usual);
	row('the dual', msWith({dual: false}) / usual);
}

export function growth(): void {
	function counted(name: string): {seconds: number; megabytes: number} {
		const runs = times(3, () => pegwise(`count ${name}`));
		return {
			seconds: median(runs.map(run => run.seconds)),
			megabytes: median(runs.map(run => run.megabytes)),
		};
	}
	const floor = counted('cross');
	const row = table(
		'Growth of `count`, beyond a count of the cross',
		'puzzle',
		'positions visited',
		'seconds',
		'MB',
		'µs a position',
		'bytes a position',
	);
	for (const name of ['lozenge', 'english']) {
		const whole = counted(name);
		const seconds = whole.seconds - floor.seconds;
		const megabytes = whole.megabytes - floor.megabytes;
		const puzzle = cataloguePuzzle(name) as Puzzle;
		const sweep = sweepFor(puzzle, new Budget());
		sweep.closeAfter(() => finish(findUnmirrored(sweep, puzzle)));
		const visited = sweep.positions;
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

export function englishPairs(): void {
	const row = table('Counting every English pair', 'empty, finish', 'solutions', 'seconds', 'MB');
	for (const {puzzle} of singleVacancyPairs('english')) {
		const {board, start, goal} = puzzle;
		const [empty] = complement(board, start);
		const end = 'finish' in goal ? goal.finish[0] : 'any';
		const {output, seconds, megabytes} = pegwise(
			`count english --empty ${empty} --finish ${end} --json`,
		);
		row(`${empty}, ${end}`, figure(BigInt(JSON.parse(output).solutions)), seconds, megabytes);
	}
}

/** A table, whose rows must each give back what they took; a sweep that does not fit; and many objects. */
export function memoryLimit(): void {
	const limit = 400;
	const row = table(`Peak memory with --max-memory ${limit}`, 'command', 'MB', 'MB over the limit');
	for (const command of [
		'count english --empty all --finish all --time-limit 0',
		'count french --time-limit 0',
		'solve triangle-16 --fewest-moves',
	]) {
		const {megabytes} = pegwise(`${command} --max-memory ${limit}`);
		row(command, megabytes, megabytes - limit);
	}
}

export function wholeTree(): void {
	const row = table('The central game, median of 3', 'command', 'CPU-seconds', 'seconds', 'MB');
	for (const command of ['count english', 'count english --distinct', 'tree english']) {
		const runs = times(3, () => pegwise(command, [0]));
		const fields = ['cpuSeconds', 'seconds', 'megabytes'] as const;
		row(command, ...fields.map(field => median(runs.map(run => run[field]))));
	}
}
