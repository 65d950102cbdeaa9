import {spawnSync} from 'node:child_process';
import {plainEnvironment as env} from '../terminal.js';

export type Run = {
	readonly seconds: number;
	readonly cpuSeconds: number;
	readonly megabytes: number;
	readonly output: string;
};

export function quantile(values: readonly number[], share: number): number {
	const sorted = values.toSorted((a, b) => a - b);
	return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function timed<Result>(work: () => Result): {ms: number; result: Result} {
	const began = performance.now();
	const result = work();
	return {ms: performance.now() - began, result};
}

const reportingPeak =
	'data:text/javascript,import {writeSync} from "node:fs";' +
	'process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())))';

/** One whole process of pegwise, with the CPU time of all its threads and its peak resident memory. */
export function pegwise(
	commandLine: string,
	codes: readonly number[] = [0, 1, 3],
	cli = 'dist/cli.js',
): Run {
	const args = ['--import', reportingPeak, cli, ...commandLine.split(' ')];
	// A direct child would inherit this process's own memory as its peak, so a shell stands between.
	const {ms, result} = timed(() =>
		spawnSync('sh', ['-c', '"$@"; exit', 'sh', process.execPath, ...args], {
			env,
			encoding: 'utf8',
			maxBuffer: 2 ** 28,
			stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
		}),
	);
	if (!codes.includes(result.status ?? -1))
		throw new Error(`pegwise ${commandLine} failed: ${result.stderr}`);
	const {userCPUTime, systemCPUTime, maxRSS} = JSON.parse(result.output[3] as string);
	return {
		seconds: ms / 1000,
		cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
		megabytes: maxRSS / 1024,
		output: result.stdout,
	};
}

/** Seconds that a program takes; with no arguments, `file` is a line for the shell. */
export function secondsOf(file: string, args?: readonly string[]): number {
	const {ms, result} = timed(() =>
		spawnSync(file, args ?? [], {env, shell: !args, stdio: 'ignore'}),
	);
	if (result.status !== 0) throw new Error(`${file} failed`);
	return ms / 1000;
}

export const emptyNodeSeconds = (): number => secondsOf(process.execPath, ['-e', '0']);

export const times = <Result>(count: number, work: () => Result): Result[] =>
	Array.from({length: count}, work);

/** Three significant digits. */
export const rounded = (value: number): string => String(Number(value.toPrecision(3)));

/** Prints rows as they come, as a Markdown table. */
export function table(
	title: string,
	...headings: string[]
): (...cells: Array<string | number>) => void {
	const print = (...cells: Array<string | number>): void =>
		console.log(
			`| ${cells.map(cell => (typeof cell === 'number' ? rounded(cell) : cell)).join(' | ')} |`,
		);
	console.log(`\n${title}\n`);
	print(...headings);
	print(...headings.map(() => '---'));
	return print;
}
