import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {homeAt, keys, Terminal} from '../../scripts/terminal.js';
import {cli, crossPicture, shell} from '../support/command.js';
import {scratchFolder} from '../support/scratch.js';

const {up, down, left, right, enter, esc} = keys;

function spawn(command, options) {
	const terminal = new Terminal(command, options);
	onTestFinished(() => terminal.program.kill('SIGKILL'));
	return terminal;
}

async function start(args = [], options = {}) {
	const terminal = spawn([process.execPath, cli, ...args], options);
	await terminal.showing('q quit');
	return terminal;
}

/** Whether the terminal reports pastes or the mouse. */
const isListening = ({emulator: {modes}}) =>
	modes.bracketedPasteMode || modes.mouseTrackingMode !== 'none';

/** The exit code, and whether the terminal is as it was found. */
async function ending(terminal) {
	const code = await terminal.exitCode;
	await terminal.screen();
	const hasCursor =
		terminal.output.lastIndexOf('\u001B[?25h') > terminal.output.lastIndexOf('\u001B[?25l');
	return {
		code,
		isRestored:
			hasCursor &&
			!terminal.isOnAlternateScreen &&
			terminal.emulator.modes.wraparoundMode &&
			!isListening(terminal),
	};
}

test('the whole walk: arrows, enter, b, b, r, d, q', async () => {
	const terminal = await start([], {env: {CI: 'true'}});
	expect(terminal.isOnAlternateScreen).toBe(true);
	await terminal.press(down + down, 'hole 4 empty');
	await terminal.press(enter, 'Searching');
	await terminal.press(enter, 'Solved: 2 pegs left');
	await terminal.press('b', 'Searching');
	await terminal.press(enter, 'Solved: 1 peg left');
	await terminal.press('b', 'Solution 3 of 3');
	await terminal.press('r', /jump [1-9]\d? of 13/);
	await terminal.press('d', /hole 4 empty .* hole 12 empty/);
	expect(terminal.output).not.toMatch(/\[[23]J/);
	terminal.type('q');
	expect(await ending(terminal)).toEqual({code: 0, isRestored: true});
	const printed = await terminal.screen();
	expect(shell('pegwise verify --empty 4 --moves-file -', {input: printed}).stdout).toContain(
		'Solved: 1 peg left',
	);
});

test('a trace opens in the debugger, at its fault', async () => {
	const terminal = await start(['--trace', '--moves-file', 'docs/trace.txt']);
	expect(await terminal.screen()).toContain('Line 14: call 10 makes 13-12-11');
});

test('keys that arrive in one chunk all count, also in a menu and after esc', async () => {
	const terminal = await start();
	const screen = await terminal.press(
		`m${down}${down}${enter}f${esc}${down}${right}${enter}${enter}d`,
		'Dual',
	);
	expect(screen).toContain('hole 2 empty · leave at most 4 pegs');
});

test('a key that arrives in two chunks counts once', async () => {
	const terminal = await start();
	terminal.type(`${down}\u001B[`);
	expect(await terminal.press('C', 'hole 2 empty')).toContain('enter solve');
});

test.each([
	['Ctrl-C', terminal => terminal.type('\u0003'), 130],
	['SIGTERM', terminal => terminal.program.kill('SIGTERM'), 143],
	['SIGHUP', terminal => terminal.program.kill('SIGHUP'), 129],
	['SIGALRM', terminal => terminal.program.kill('SIGALRM'), 142],
	['SIGXCPU', terminal => terminal.program.kill('SIGXCPU'), 152],
])('%s restores the terminal, and prints an unsaved drawing', async (_, stop, code) => {
	const terminal = await start();
	await terminal.press('e ', 'Not saved');
	stop(terminal);
	expect(await ending(terminal)).toEqual({code, isRestored: true});
	expect(await terminal.screen()).toContain('lattice: triangular');
});

test('a terminal that is closed ends the app quietly', async () => {
	const folder = scratchFolder();
	// The shell outlives the terminal, to write down the app's errors and its exit code.
	const script = 'trap "" HUP; "$0" "$1" 2>log; echo $? >>log';
	const terminal = spawn(['sh', '-c', script, process.execPath, cli], {cwd: folder});
	await terminal.showing('q quit');
	terminal.program.destroy();
	terminal.program.kill('SIGHUP');
	const log = () => readFileSync(path.join(folder, 'log'), 'utf8');
	await vi.waitFor(() => expect(log()).toMatch(/\d\n$/), {timeout: 60_000});
	expect(log()).toMatch(/^(?:0|129)\n$/);
});

test('a crash restores the terminal, and is reported as a fault', async () => {
	const fault = 'data:text/javascript,process.on("SIGUSR2", () => {throw new Error("planted")})';
	const terminal = spawn([process.execPath, '--import', fault, cli]);
	await terminal.showing('q quit');
	terminal.program.kill('SIGUSR2');
	expect(await ending(terminal)).toEqual({code: 70, isRestored: true});
	expect(await terminal.screen()).toMatch(/a fault in pegwise[^]*planted/);
});

test('Ctrl-Z gives the shell back, fg the app, and bg and kill leave the shell alone', async () => {
	const terminal = spawn(['bash', '--norc', '--noediting', '-i'], {
		env: {PS1: 'ready> ', HISTFILE: '/dev/null'},
	});
	await terminal.showing('ready>');
	await terminal.press(`"${process.execPath}" "${cli}"\r`, 'q quit');
	await terminal.press('\u001A', /Stopped[^]*ready>/);
	expect(terminal.isOnAlternateScreen).toBe(false);
	expect(terminal.emulator.modes.mouseTrackingMode).toBe('none');
	await terminal.press('fg\r', 'q quit');
	expect(terminal.emulator.modes.mouseTrackingMode).toBe('drag');
	expect(await terminal.press(down, 'hole 1 empty')).toContain('Move stack');

	// In the background it stops again, with the shell untouched, and `kill` ends it.
	await terminal.press('\u001A', /Stopped[^]*Stopped[^]*ready>/);
	await terminal.press('clear; bg; wait %1; echo "stopped by $?"\r', /stopped by \d+/);
	expect([terminal.isOnAlternateScreen, isListening(terminal)]).toEqual([false, false]);
	await terminal.press('kill %1; while kill -0 %1; do sleep 0.1; done\r', 'Terminated');
	expect([terminal.isOnAlternateScreen, isListening(terminal)]).toEqual([false, false]);
});

test('--no-mouse leaves the mouse to the terminal, and still brackets pastes', async () => {
	const {modes} = (await start(['--no-mouse'])).emulator;
	expect([modes.mouseTrackingMode, modes.bracketedPasteMode]).toEqual(['none', true]);
});

test('a screen reader gets the board in words, on the ordinary screen, even under CI', async () => {
	const terminal = await start([], {env: {INK_SCREEN_READER: 'true', CI: 'true'}, rows: 40});
	expect(await terminal.press(down, 'cursor, empty: 1.')).toContain('peg: 0, 2, 3');
	expect(terminal.isOnAlternateScreen).toBe(false);
	await terminal.press(`m${down}${enter}`, 'leave at most 3');
	await terminal.press(' l', /arrow: 6 to\s+3 to 1/);
});

test('NO_COLOR takes every colour away', async () => {
	const [coloured, plain] = await Promise.all([start(), start([], {env: {NO_COLOR: '1'}})]);
	expect([coloured, plain].map(({output}) => /\[[1-9][\d;]*m/.test(output))).toEqual([true, false]);
});

test('follows the size of the terminal, and asks for room only when it must', async () => {
	const terminal = await start();
	terminal.resize(160, 50);
	await terminal.showing('( 12 )');
	terminal.resize(20, 8);
	await terminal.showing('pegwise needs more');
	terminal.resize(60, 20);
	expect(await terminal.showing(/\(10\)--\(11\)[^]*q quit/)).toContain('b better solution');
});

test('the cross is drawn in the editor, saved, and solved as frames', async () => {
	const cwd = scratchFolder();
	const terminal = await start([], {cwd});
	await terminal.press(`en${enter}`, '49 holes');
	const rows = crossPicture.trim().split('\n');
	await terminal.press(
		rows.map(row => row.split('').join(right)).join(down + left.repeat(6)) + up,
		'33 holes · 6 pegs',
	);
	await terminal.press(`\u0013cross.txt${enter}`, 'Saved in cross.txt');
	terminal.type('q');
	expect(await ending(terminal)).toEqual({code: 0, isRestored: true});
	expect(readFileSync(path.join(cwd, 'cross.txt'), 'utf8')).toContain(crossPicture);
	const {stdout} = shell('pegwise solve cross.txt --frames', {cwd});
	expect(stdout).toContain(crossPicture);
	expect(stdout.match(/^\d\. .* into .*\n[XO.]{7}$/gm)).toHaveLength(5);
});

test('long work shows progress on a terminal, and clears it', async () => {
	const terminal = spawn([process.execPath, cli, 'count', 'french', '--time-limit', '2']);
	expect(await terminal.exitCode).toBe(3);
	expect(terminal.output).toMatch(/Sweeping the positions: [\d,]+ positions, 1 s/);
	expect((await terminal.screen()).trim()).toMatch(/^Stopped: no answer within 2 s\./);
	expect(await terminal.screen()).not.toContain('Sweeping');
});

test('a game outlives kill -9, and a subcommand saves nothing', async () => {
	const home = scratchFolder();
	const env = homeAt(home);
	shell('pegwise solve cross', {env});
	expect(readdirSync(home)).toEqual([]);
	const first = await start([], {env});
	await first.press(`p${enter}`, '13 pegs');
	await vi.waitFor(
		() => expect(String(readdirSync(home, {recursive: true}))).toContain('.json'),
		60_000,
	);
	first.program.kill('SIGKILL');
	await first.exitCode;
	const second = await start([], {env});
	expect(await second.press(`o${enter}`, 'Your game')).toContain('13 pegs');
});

test('a file of several boards opens the picker', async () => {
	const cwd = scratchFolder();
	writeFileSync(path.join(cwd, 'two.txt'), `${crossPicture}\n${crossPicture}`);
	const terminal = await start(['two.txt'], {cwd});
	expect(await terminal.press(`${down}${enter}`, 'enter solve')).toContain('two.txt 2');
});
