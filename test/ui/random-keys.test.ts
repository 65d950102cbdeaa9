import {setImmediate} from 'node:timers/promises';
import stringWidth from 'fast-string-width';
import {expect, onTestFinished, test} from 'vitest';
import {pick, seededRandom} from '../../source/search/random.js';
import {boardOf, openApp} from '../support/app.js';
import {scratchFolder} from '../support/scratch.js';

// No q, which would end the walk, and no slash or tilde, so that every save stays in the scratch folder.
const everyKey = (
	'up down left right up down left right enter enter enter enter esc esc esc space tab backspace ' +
	'ctrl-s ctrl-u b r d m f o e a s p t T c w g u U 0 1 2 5 x v n y . + - ? h j é i N :'
).split(' ');

// Alt with keys, function keys, halves of sequences, raw bytes, a terminal's replies, and pastes.
const strangeInputs = (
	'ESCa ESC\u007F ESC\r ESCESC[A ESC[1;5P ESC[1;5D ESC[15;6~ ESCOP ESC[[A ESC[3~ ESC[H ESC[?1;2c ' +
	'ESC[99999999u ESC[Mabc ESC]11;rgb:0\u0007 \0 \u0017 \v \u001F \u009B \uFFFD \u202E 中 ' +
	'ESC[200~qESC[201~ ESC[200~OO.O\rOOOOESC[201~ ESC[200~ESC[201~'
)
	.replaceAll('ESC', '\u001B')
	.split(' ');

const sizes = [
	[80, 24],
	[80, 24],
	[60, 20],
	[56, 14],
	[55, 30],
	[40, 18],
	[32, 14],
	[20, 6],
	[1, 1],
	[120, 36],
];

/** The pegs on a board pane that is whole, against the count that its screen gives. */
function isMiscounted(screen) {
	const [, stated] =
		/(?:Your game|Board), (\d+) peg/.exec(screen) ?? / {2}pegs (\d+) /.exec(screen) ?? [];
	if (!stated || /more|waiting|lost|Replaying|[←→] *│/.test(screen) || !/││.*\n.*││/.test(screen))
		return false;
	const pegs = boardOf(screen).match(/\( *[\w,]+ *\)/g);
	return pegs !== null && pegs.length !== Number(stated);
}

function faultsOf(app, [columns, rows]) {
	const lines = app.screen().split('\n');
	const fits = columns >= 32 && rows >= 14;
	return [
		lines.length > rows && 'too tall',
		lines.some(line => stringWidth(line) > columns) && 'too wide',
		fits && !lines[1].startsWith('╭─ ') && 'no pane',
		fits && lines.some(line => line.startsWith('│') && !/[│╮╯┤]$/.test(line)) && 'a broken frame',
		/undefined|NaN|ERROR/.test(app.screen()) && 'garbage',
		columns >= 80 &&
			app.store.state.puzzle.board.cells.length <= 33 &&
			app.store.state.notation === 'index0' &&
			isMiscounted(app.screen()) &&
			'a wrong number of pegs',
	].filter(Boolean);
}

test.each([
	['triangle', 1, 400],
	['triangle-4', 2, 200],
	['cross', 3, 250],
	['triangle-12', 4, 150],
	['triangle', 5, 150, 'a enter right right right'],
])('random keys and resizes on %s never break the app', async (name, seed, count, opening?) => {
	const home = process.cwd();
	onTestFinished(() => process.chdir(home));
	process.chdir(scratchFolder());
	const random = seededRandom(seed);
	const app = openApp(name);
	const screens = new Set();
	let size = sizes[0];
	for (let step = 0; step < count; step++) {
		// A walk with an opening is brought back to that screen again and again.
		if (opening && step % 25 === 0) {
			app.store.popToFirst();
			app.resize(...size);
			app.press(opening);
		}
		const key = pick(everyKey, random);
		const place = () => ({x: random(size[0]), y: random(Math.max(1, size[1] - 3))});
		if (random(25) === 0) app.resize(...(size = pick(sizes, random)));
		else if (random(10) === 0) app.send(pick(strangeInputs, random));
		else if (random(15) === 0 && size[1] >= 14) app.click(place(), place());
		else if (random(30) === 0) app.wheel(random(2) - 1, place());
		else app.press(key);
		// Lets clocks tick and workers answer.
		await setImmediate();
		if (app.store.state.hasQuit) throw new Error(`step ${step} quit the app`);
		// The menus of boards count as one screen, and each other menu or file prompt as its own.
		const {kind, title, beside} = app.store.state.stack.at(-1);
		screens.add(beside || kind === 'save' ? title : kind);
		expect(faultsOf(app, size), `step ${step}, ${key}:\n${app.screen()}`).toEqual([]);
	}
	expect(screens.size).toBeGreaterThan(opening ? 3 : 6);
	expect(!opening || screens.has('game-tree')).toBe(true);
});
