import {expect, test} from 'vitest';
import {openApp} from '../support/app.js';
import {named} from '../support/puzzles.js';

const sizes = [
	[60, 20],
	[80, 24],
	[120, 35],
];

const brokenBorder = /╰─*[^─╯]/;
/** Where text has been seen to run over a border. */
const crampedSizes = [
	[32, 14],
	[41, 21],
];

/** For each screen: the puzzle, the keys that lead there, and what shows once its work is done. */
const screens = {
	setup: ['triangle', 'down'],
	'max-pegs': ['triangle', 'm down'],
	finish: ['triangle', 'f down'],
	search: ['triangle', 'enter space right right right right right right'],
	frame: ['triangle', 'space : 4 0 enter up up'],
	tree: ['triangle', 'i 3 space : 6 0 enter right tab'],
	'go-to-call': ['triangle', 'space right : 9'],
	strategy: [named('triangle', 2), 'i down', /32,274/],
	working: ['wiegleb', 's'],
	result: ['triangle', 'enter enter b enter'],
	proof: [named('french', 18), 's', 'Impossible'],
	dual: ['triangle', 'enter enter d'],
	'dual-step': ['triangle', 'enter enter d right'],
	english: ['english', 'space : 1 3 enter'],
	replay: ['cross', 'enter enter r right right'],
	analysis: ['triangle', 'a', 'Every figure is exact'],
	'game-tree': ['triangle', 'a enter down right', '8,824'],
	play: ['cross', 'p enter', / ways?\./],
	boards: ['triangle', 'o down'],
	challenges: ['triangle', 'o 3 down'],
	lesson: ['pyramid', 'T', 'Step 1 of'],
	lost: [{...named('cross'), start: [4, 8, 9, 10, 28]}, 'p', 'still get down'],
	export: ['cross', 'enter enter x'],
	open: ['triangle', 'o 1 n o w h e r e'],
	generate: ['triangle', 'o 2 7'],
	editor: ['cross', 'e down space'],
	blank: ['cross', 'e n'],
	save: ['cross', 'e ctrl-s a'],
	quit: ['cross', 'e space q'],
	help: ['triangle', '?'],
};

/** At most ten entries, and `b`, `r` and `d` always in the same places. */
function expectTidyBar(frame) {
	const rows = frame
		.split('\n')
		.filter(row => /^ \S.* {2}\S|^ q quit$/.test(row) && !row.includes('·'));
	expect(rows.flatMap(row => row.trim().split(/ {2}/)).length).toBeLessThanOrEqual(10);
	const standing = rows.filter(row => /b better|d (show|hide) dual/.test(row));
	for (const row of standing)
		expect(row).toMatch(/^ b better solution {2}r replay {2}d \w{4} dual/);
}

test.each(Object.entries(screens))('the %s screen', async (name, [puzzle, keys, awaited]) => {
	const app = openApp(puzzle);
	app.press(keys);
	if (awaited) await app.showing(awaited);
	const frames = sizes.map(size => `${size.join('×')}\n${app.resize(...size)}\n`);
	for (const frame of frames) expect(frame).not.toMatch(brokenBorder);
	await expect(frames.join('\n')).toMatchFileSnapshot(`frames/${name}.txt`);
	for (const frame of frames) expectTidyBar(frame);
	for (const size of crampedSizes) expect(app.resize(...size)).not.toMatch(brokenBorder);
});
