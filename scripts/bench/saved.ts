import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import type {Jump} from '../../source/rules/board.js';
import {legalJumps, makeJump} from '../../source/rules/position.js';
import {formatWork} from '../../source/saved/format.js';
import {noWork, type Dated} from '../../source/saved/work.js';
import {pick, seededRandom} from '../../source/search/random.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';
import {keys, Terminal} from '../terminal.js';
import {median, table} from './measure.js';

const puzzle = cataloguePuzzle('english')!;

function randomGame(seed: number): Dated {
	const random = seededRandom(seed);
	const jumps: Jump[] = [];
	let position = puzzle.start;
	for (let legal; (legal = legalJumps(puzzle.board, position)).length > 0;) {
		jumps.push(pick(legal, random));
		position = makeJump(position, jumps[jumps.length - 1]);
	}
	const line = {puzzle, jumps, at: jumps.length - 1, notation: 'index0'} as const;
	return {kind: 'game', ...line, coach: 'off', hints: 0, id: String(seed), time: seed};
}

const steps = [
	['the first frame', '', 'q quit'],
	['`o`', 'o', 'saved work'],
	['the list of saved work', '2', 'Saved work'],
	['the question before deleting', '\u007F', 'Delete this'],
	['deleting', '2', 'is deleted'],
	['continuing a game', keys.enter, 'Your game'],
] as const;

/** The milliseconds of each step, in an app that starts on these files. */
async function waitsWith(texts: readonly string[]): Promise<number[]> {
	const home = mkdtempSync(path.join(tmpdir(), 'pegwise-saved-'));
	mkdirSync(path.join(home, 'pegwise'));
	for (const [index, text] of texts.entries())
		writeFileSync(path.join(home, 'pegwise', `progress-${index}.json`), text);
	const terminal = new Terminal([process.execPath, 'dist/cli.js'], {env: {XDG_DATA_HOME: home}});
	const waits: number[] = [];
	for (const [, typed, wanted] of steps) {
		const began = performance.now();
		await terminal.press(typed, wanted);
		waits.push(performance.now() - began);
	}
	terminal.type('q');
	await terminal.exitCode;
	rmSync(home, {recursive: true});
	return waits;
}

export async function savedWork(): Promise<void> {
	// Two files, as a run that saved anything leaves them.
	const folders = [5, 5000].map(length => [
		formatWork({...noWork, bookmarks: Array.from({length}, (_, seed) => randomGame(seed))}),
		formatWork(noWork),
	]);
	const rounds: number[][][] = [];
	while (rounds.length < 7) rounds.push([await waitsWith(folders[0]), await waitsWith(folders[1])]);
	const row = table('Saved games, median of 7 rounds', 'until', 'ms with 5', 'ms with 5,000', '×');
	for (const [step, [label]] of steps.entries()) {
		const [few, many] = folders.map((_, size) => median(rounds.map(each => each[size][step])));
		row(label, few, many, many / few);
	}
}
