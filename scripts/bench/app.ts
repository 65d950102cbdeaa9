import {readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {keys, Terminal} from '../terminal.js';
import {emptyNodeSeconds, median, secondsOf, table} from './measure.js';

const start = (...args: string[]): Terminal =>
	new Terminal([process.execPath, 'dist/cli.js', ...args]);

async function quit(terminal: Terminal): Promise<void> {
	terminal.type('q');
	await terminal.exitCode;
}

async function secondsTo(
	terminal: Terminal,
	typed: string,
	wanted: string | RegExp,
): Promise<number> {
	const began = performance.now();
	await terminal.press(typed, wanted);
	return (performance.now() - began) / 1000;
}

export async function startUp(): Promise<void> {
	const [frames, solves]: number[][] = [[], []];
	for (let round = 0; round < 21; round++) {
		const node = emptyNodeSeconds();
		const began = performance.now();
		const terminal = start();
		await terminal.showing('q quit');
		frames.push((performance.now() - began) / 1000 / node);
		await quit(terminal);
		solves.push(secondsOf(process.execPath, ['dist/cli.js', 'solve']) / node);
	}
	const row = table('Start-up, median of 21 rounds', 'until', '× node -e 0', 'target');
	row('the first frame', median(frames), 8);
	row('`solve` has ended', median(solves), 4);
}

export async function waits(): Promise<void> {
	const row = table('Waits in the app', 'from', 'to', 'seconds');
	const cases = [
		['enter, one peg from hole 2', '--empty 2 --max-pegs 1', keys.enter, 'Solved'],
		['enter, hole 3 to hole 0', '--empty 3 --finish 0', keys.enter, 'Impossible'],
		['skip, on english', 'english', keys.enter.repeat(2), 'Solved'],
		['skip, on triangle-22', 'triangle-22', keys.enter.repeat(2), /Working|Solved/],
	] as const;
	for (const [label, args, typed, wanted] of cases) {
		const terminal = start(...args.split(' '));
		await terminal.showing('q quit');
		row(
			label,
			typeof wanted === 'string' ? wanted : 'hand-over',
			await secondsTo(terminal, typed, wanted),
		);
		await quit(terminal);
	}
	const terminal = start('english');
	await terminal.showing('q quit');
	row('`p` on english', 'counts on every jump', await secondsTo(terminal, 'p', / ways\./));
	row(
		'a jump after that',
		'its marks and counts',
		await secondsTo(terminal, keys.enter, /31 pegs[^]* ways\./),
	);
	await quit(terminal);
}

/** Reads /proc, so it needs Linux. */
export async function longSitting(): Promise<void> {
	const terminal = start('english');
	const proc = (file: string): string =>
		readFileSync(`/proc/${terminal.program.pid}/${file}`, 'utf8');
	const megabytes = (): number => Number(/VmRSS:\s+(\d+)/.exec(proc('status'))?.[1]) / 1024;
	const cpuTicks = (): number =>
		proc('stat')
			.split(' ')
			.slice(13, 15)
			.map(Number)
			.reduce((a, b) => a + b);
	await terminal.showing('q quit');
	await terminal.press(`${keys.enter} `, 'Paused');
	const sizes: number[] = [];
	for (let thousand = 1; thousand <= 20; thousand++) {
		// The step back marks the end of the run of keys.
		await terminal.press(
			keys.right.repeat(1000) + keys.left.repeat(thousand),
			`Paused, ${thousand} step`,
		);
		terminal.output = '';
		sizes.push(megabytes());
	}
	await sleep(15_000);
	const before = cpuTicks();
	await sleep(5000);
	const row = table('A long sitting', 'measure', 'value');
	row(
		'memory over frames 15,001 to 20,000 ÷ over 5,001 to 10,000',
		median(sizes.slice(15)) / median(sizes.slice(5, 10)),
	);
	row('MB after 20,000 frames', sizes[19]);
	row('CPU ticks in 5 idle seconds', cpuTicks() - before);
	await quit(terminal);
}
