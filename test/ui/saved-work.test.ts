import {readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {openApp, sideOf} from '../support/app.js';
import {scratchFolder} from '../support/scratch.js';

const kindsIn = app => app.store.saved.work.bookmarks.map(({kind}) => kind);
const countOf = (app, wanted) => kindsIn(app).filter(kind => kind === wanted).length;

test('a challenge that is only looked at is no saved game', () => {
	const app = openApp();
	app.press('o');
	app.click('challenges');
	expect(app.press('enter')).toContain('move 0, par 3');
	expect(kindsIn(app)).not.toContain('game');
});

test('every drawing is kept, even if each begins like the one before', () => {
	const folder = scratchFolder();
	for (let strokes = 1; strokes <= 12; strokes++) {
		const app = openApp('english', {folder, columns: 60, rows: 20});
		app.press(`e${' o right'.repeat(strokes)}`);
		app.close();
	}
	expect(countOf(openApp('triangle', {folder}), 'drawing')).toBe(12);
});

test('a continued game takes the place of the saved one', () => {
	const folder = scratchFolder();
	const first = openApp('english', {folder});
	first.press('p enter');
	first.close();
	const second = openApp('triangle', {folder});
	expect(second.press('o enter')).toContain('31 pegs');
	second.close();
	expect(countOf(openApp('triangle', {folder}), 'game')).toBe(1);
});

test('saved work is deleted from its menu, after a question', () => {
	const folder = scratchFolder();
	const first = openApp('cross', {folder});
	first.press('e space');
	first.close();

	const app = openApp('triangle', {folder});
	app.press('o');
	expect(sideOf(app.click('saved work'))).toBe('> drawing: 33 holes puzzle: Cross');
	expect(app.press('delete')).toContain('Delete this drawing?');
	expect(sideOf(app.press('enter'))).toContain('drawing');
	expect(sideOf(app.press('backspace down enter'))).toBe('> puzzle: Cross');
	expect(sideOf(app.press('esc'))).toMatch(/^saved work/);
	app.close();
	expect(kindsIn(openApp('triangle', {folder}))).toEqual(['puzzle']);
});

function editing(text, source = path.join(scratchFolder(), 'levels.txt')) {
	writeFileSync(source, text);
	const app = openApp('cross');
	app.store.set({file: source});
	return [app.press('e space ctrl-s enter y'), readFileSync(source, 'utf8')];
}

test.each([
	['a collection', 'name: One\nOO.O\n\nname: Two\nO.OOOO\n'],
	['a program', 'board = [[1, 1, 0], [1, 1, 1], [1, 1, 1]]\nprint(solve(board))\n'],
	['a comment', '# From my grandmother\nOO.O\n'],
	['symbols of its own', '1 1 1\n1 1 1\n1 1 0\n'],
])('a file with %s is not offered for saving', (_, text) => {
	expect(editing(text)).toEqual([expect.stringContaining('Type a new name'), text]);
});

test.each(['OO.O\n', 'format: 1\r\nname: Mine\r\nfinish: 2\r\n\r\nOO.O\r\n'])(
	'a file of just %j is offered',
	text => {
		expect(editing(text)).toEqual([
			expect.stringContaining('Saved in'),
			expect.stringContaining('XX...XX'),
		]);
	},
);
