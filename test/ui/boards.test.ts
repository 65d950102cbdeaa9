import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {parsePuzzle} from '../../source/text/boards/parse-puzzle.js';
import {exitText} from '../../source/ui/model/exit-text.js';
import {openApp, sideOf} from '../support/app.js';
import {scratchFolder} from '../support/scratch.js';

function atOpenPrompt(typed) {
	const app = openApp();
	app.press('o 1');
	app.type(typed);
	return app;
}

describe('the board menu', () => {
	test('previews the highlighted board, and opens it', () => {
		const app = openApp();
		expect(app.press('o down down')).toMatch(/French, 37 holes[^]*Preview/);
		expect(app.press('enter')).toMatch(/French, 37 holes[^]*enter solve/);
	});

	test('leads to the editor, and esc goes from there to the first screen', () => {
		const app = openApp();
		expect(app.press('o up')).toContain('> draw a board');
		expect(app.press('enter')).toContain('change the goal');
		expect(app.press('esc')).toContain('Choose the empty hole');
	});

	test('opens a file, completes its name, and says how it was read', async () => {
		const folder = scratchFolder();
		writeFileSync(path.join(folder, 'quiz.txt'), '1\n1 1\n0 1 1\n1 1 1 1\n1 1 1 1 1\n');
		const app = atOpenPrompt(`${folder}/q`);
		app.press('tab enter');
		const screen = await app.showing('enter solve');
		expect(screen).toMatch(/quiz.txt, 15 holes +hole 3 empty/);
		expect(screen).toContain('triangular');
	});

	test("a file's goal stays when the empty hole moves", async () => {
		const file = path.join(scratchFolder(), 'mine.txt');
		writeFileSync(file, 'finish: a1\nOO.O\nOOOO\n');
		const app = atOpenPrompt(file);
		app.press('enter');
		await app.showing('enter solve');
		expect(app.press('down')).toContain('hole 6 empty · finish in 0');
	});

	test('offers each reading of a file that has two doubts', async () => {
		const file = path.join(scratchFolder(), 'two.txt');
		writeFileSync(file, 'Diagonal solitaire\nxxoo\noxxo\n');
		const app = atOpenPrompt(file);
		app.press('enter');
		expect((await app.showing('Read it as')).match(/peg=.,empty=.; \w+/g)).toEqual([
			'peg=x,empty=o; square',
			'peg=x,empty=o; diagonal',
			'peg=o,empty=x; square',
			'peg=o,empty=x; diagonal',
		]);
		app.press('4');
		expect(app.store.state.puzzle).toMatchObject({
			board: {lattice: 'diagonal'},
			start: [2, 3, 4, 7],
		});
	});

	test('stays at the prompt when a file is bad, and names the place', async () => {
		const file = path.join(scratchFolder(), 'bad.txt');
		writeFileSync(file, 'format: 1\nOO.\nO?O\n');
		const app = atOpenPrompt(file);
		app.press('enter');
		expect(sideOf(await app.showing('Line'))).toContain('Line 3, column 2');
		app.press('backspace enter');
		expect(sideOf(await app.showing('There is'))).toContain('There is no such file');
	});

	test('a digit chooses its row, and is not also typed into the prompt that opens', () => {
		expect(sideOf(openApp().press('o 2'))).toMatch(/^> _ How many/);
	});

	test('makes a random puzzle, or says why it cannot', async () => {
		const app = openApp();
		app.press('o 2 1 5 enter');
		await app.showing('No puzzle with 15');
		app.press('ctrl-u 7 enter');
		expect(await app.showing('enter solve')).toMatch(/Triangle with 7 pegs/);
	});
});

describe('the editor', () => {
	const drawRow = 'e n enter space right space';

	test('draws on a blank board, undoes and redoes, and solves at once', () => {
		const app = openApp();
		expect(app.press(drawRow)).toContain('49 holes · 2 pegs');
		expect(app.press('down x')).toContain('48 holes');
		expect(app.press('u u')).toContain('49 holes · 1 peg ');
		expect(app.press('U enter enter')).toContain('Solved: 1 peg left');
		expect(app.press('esc')).toContain('49 holes · 2 pegs');
	});

	test('grows the board past its edge, and draws a goal', () => {
		const app = openApp();
		app.press(`${drawRow} left left . f space esc`);
		const {board, start, goal} = app.store.state.puzzle;
		expect([board.cells.length, start, goal]).toEqual([50, [1, 2], {finish: [0]}]);
	});

	test('refuses to solve or save what is no puzzle yet', () => {
		expect(openApp().press('e 0 ctrl-s')).toContain('Place a peg first');
	});

	test('asks before it overwrites, and leaves no other file behind', () => {
		const folder = scratchFolder();
		const file = path.join(folder, 'mine.txt');
		writeFileSync(file, 'old');
		const app = openApp();
		app.press(`${drawRow} ctrl-s`);
		app.type(file);
		expect(app.press('enter')).toContain('Overwrite it?');
		app.press('n');
		expect(readFileSync(file, 'utf8')).toBe('old');
		expect(app.press('enter y')).toContain('Saved in');
		expect(parsePuzzle(readFileSync(file, 'utf8')).puzzle.start).toEqual([0, 1]);
		expect([readdirSync(folder), exitText(app.store.state)]).toEqual([['mine.txt'], '']);
	});

	test('a failed save says why and keeps the drawing', () => {
		const app = openApp();
		app.press(`${drawRow} ctrl-s`);
		app.type(path.join(scratchFolder(), 'missing', 'mine.txt'));
		expect(sideOf(app.press('enter'))).toContain('There is no such file or folder');
		expect(app.press('esc')).toMatch(/2 pegs[^]*Not saved yet/);
	});

	test('an old result does not lead back to an old drawing', () => {
		const app = openApp();
		app.press('e down space enter enter e down down x 0 esc d esc');
		expect(app.press('e')).toContain('14 holes · 0 pegs');
	});

	test('q asks about an unsaved drawing; one left behind is printed in the end', () => {
		const app = openApp();
		expect(app.press(`${drawRow} q`)).toContain('Save it before you quit?');
		app.press('esc esc o enter e');
		expect(exitText(app.store.state)).toMatch(/not saved[^]*\nOO\.{5}\n/);
	});
});

test('one game "leaves"', async () => {
	const app = openApp({...parsePuzzle('OO.').puzzle, goal: {maxPegs: 2}});
	app.press('a');
	expect(sideOf(await app.showing('Every figure is exact'))).toContain('1 game leaves at most 2');
});
