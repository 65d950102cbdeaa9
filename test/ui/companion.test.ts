import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {exitText} from '../../source/ui/model/exit-text.js';
import {openApp, sideOf} from '../support/app.js';
import {named} from '../support/puzzles.js';
import {scratchFolder} from '../support/scratch.js';

const savingIn = (folder, puzzle?) => openApp(puzzle, {folder});

describe('a puzzler', () => {
	const twoBoards = 'name: One\nOO.O\n\nname: Two\nO.OOOO\n';

	test('chooses a file with the arrows, and then one of its boards', async () => {
		const folder = scratchFolder();
		for (const name of ['a.txt', 'b.txt'])
			writeFileSync(path.join(folder, name), name === 'b.txt' ? twoBoards : '');
		const app = openApp();
		app.press('o 1');
		app.type(`${folder}/`);
		expect(app.press('down down').match(/enter open/g)).toHaveLength(1);
		app.press('enter');
		await app.showing('Which board?');
		expect(app.press('down')).toMatch(/Two, 6 holes[^]*Board 2 of 2/);
		expect(app.press('esc')).toContain('Open a file');
		app.press('ctrl-w ctrl-w');
		app.click('b.txt');
		await app.showing('Which board?');
		expect(app.press('2')).toMatch(/Two, 6 holes[^]*enter solve/);
	});

	test('pastes several boards over a drawing, which is not lost', () => {
		const app = openApp();
		app.press('e space');
		app.paste(twoBoards);
		expect(exitText(app.store.state)).toContain('lattice: triangular');
		app.paste('OOOOOO.');
		expect(app.screen()).toMatch(/Editor, square +7 holes/);
		app.press('u');
		app.paste(twoBoards);
		expect(app.click('Two')).toMatch(/Editor, square +6 holes/);
		expect(app.press('u')).toContain('15 holes · 15 pegs');
	});

	test('is asked what a doubtful paste means, or told how to say it', () => {
		const app = openApp();
		expect(
			sideOf(app.paste('1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1')),
		).toContain('triangular lattice');
		expect(app.paste('format: 1\nOO.\nO?O\n')).toMatch(/such as\s+"legend:/);
	});

	test('sees the goal in the editor, and gets the fewest moves from there or from a search', async () => {
		const app = openApp('cross');
		expect(app.press('e 0')).toContain('0 pegs · finish in 16');
		app.press('u s');
		await app.showing('the fewest moves, proved');
		expect(app.press('esc')).toContain('Editor');
		app.press('enter s');
		await app.showing('the fewest moves, proved');
	});

	test('follows a solution, and finds the place again after a restart', () => {
		const folder = scratchFolder();
		const app = savingIn(folder, 'cross');
		app.press('enter enter');
		expect(app.click('step through')).toMatch(
			/7 ←\( 8\)←\( 9\)[^]*Jump 1: move the peg from 9 left, over 8 into 7/,
		);
		expect(app.press('v v right')).toContain('Jump 2: move the peg from d5 up, over d4 into d3');
		app.press('esc');
		app.close();
		const later = savingIn(folder);
		expect(later.screen()).toContain('You have a saved solution: o goes back to it.');
		expect(later.press('o enter')).toContain('Jump 2: move the peg from d5 up, over d4 into d3');
	});

	test('keeps a drawing after starting a blank one, or pasting one over it', () => {
		const app = openApp();
		app.press('e down space n enter o');
		app.paste('OOOOOO.');
		const sizes = app.store.saved.work.bookmarks.map(({puzzle}) => puzzle.start.length);
		expect(sizes.toSorted((a, b) => a - b)).toEqual([1, 6, 13]);
	});

	test('finds a drawing again that is no puzzle yet', () => {
		const folder = scratchFolder();
		const app = savingIn(folder);
		app.press('e 0 x');
		app.close();
		const later = savingIn(folder);
		expect(later.press('o 1')).toContain('14 holes · 0 pegs');
		later.press('space');
		expect(later.store.saved.work.bookmarks).toHaveLength(1);
	});
});

test('a challenge is continued, won, scored and remembered', async () => {
	const folder = scratchFolder();
	const first = savingIn(folder);
	expect(first.press('o 3 enter t')).toContain('Three-pack');
	await first.showing('Hint:');
	first.press('enter');
	first.close();

	const second = savingIn(folder);
	expect(second.press('o 1 t')).toContain('3 pegs, move 1, par 3');
	await second.showing('Hint:');
	expect(second.press('enter t enter')).toContain('Solved in 3 moves, which is par, with 3 hints');
	expect(second.press('n')).toContain('Candle');
	second.close();

	const third = savingIn(folder);
	expect(sideOf(third.press('o'))).toMatch(/^open a file.*1 of 30 done/);
	expect(sideOf(third.press('3'))).toMatch(/^Three-pack par > Candle/);
});

test.each([
	['the goal that b set', 'triangle', 'enter enter b enter', 'leave 1 peg'],
	['an answer', 'cross', 'enter enter', 'Solved: 1 peg left'],
	['the dual', 'cross', 'enter enter d', 'Dual: '],
	['a game', 'cross', 'p down enter', 'Not solved: 5 pegs left'],
	['a proof', named('french', 18), 's', 'Impossible: '],
])('x exports %s, and asks before it overwrites', async (_, puzzle, keys, words) => {
	const folder = scratchFolder();
	const file = path.join(folder, 'sheet.svg');
	writeFileSync(file, 'old');
	const app = openApp(puzzle);
	app.press(keys);
	if (keys === 's') await app.showing('Impossible');
	app.press('x ctrl-u');
	app.paste(file);
	app.press('enter');
	await app.showing('Overwrite it?');
	expect(readFileSync(file, 'utf8')).toBe('old');
	app.press('y');
	await app.showing('The sheet is in');
	expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([
		['sheet.svg'],
		expect.stringContaining(words),
	]);
});
