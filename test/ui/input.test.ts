import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {parsePuzzle} from '../../source/text/boards/parse-puzzle.js';
import {inputSplitter} from '../../source/ui/terminal/input.js';
import {openApp, sideOf} from '../support/app.js';
import {crossPicture, shell} from '../support/command.js';

const esc = '\u001B';

describe('a paste', () => {
	test('of a board opens it as a file would', () => {
		const {stdout} = shell('pegwise generate english --pegs 5 --seed 1');
		const screen = openApp().paste(stdout.replaceAll('\n', '\r'));
		expect(screen).toMatch(/English with 5 pegs, seed 1.* 5 pegs · finish in 16/);
	});

	test('of anything else gets one notice, and presses no key', () => {
		const app = openApp();
		expect(app.paste('q\rrm -r photos\r')).toMatch(/The paste is not a board[^]*enter solve/);
		expect(app.store.state.hasQuit).toBeUndefined();
	});

	test('that is too long is refused', () => {
		expect(openApp().paste('O'.repeat(2 ** 20 + 1))).toContain('over 1 MB');
	});

	test('in the editor is one step that can be undone', () => {
		const app = openApp();
		app.press('e');
		expect(app.paste(crossPicture)).toContain('33 holes · 6 pegs');
		expect(app.press('u')).toContain('15 holes · 14 pegs');
	});

	test('in a prompt is text, and its line end does not submit it', () => {
		const app = openApp();
		app.press('e ctrl-s a z left');
		expect(sideOf(app.paste('q?\r'))).toBe('> aq?|z');
	});

	test('may come in pieces, cut anywhere', () => {
		const bytes = `a${esc}[200~q${esc}[A\r${esc}[201~b`;
		for (let cut = 1; cut < bytes.length; cut++) {
			const heard = vi.fn();
			const send = inputSplitter(heard);
			send(bytes.slice(0, cut));
			send(bytes.slice(cut));
			expect(heard.mock.calls.flat()).toEqual([
				{kind: 'key', sequence: 'a'},
				{kind: 'paste', text: `q${esc}[A\r`},
				{kind: 'key', sequence: 'b'},
			]);
		}
	});
});

describe('input that lags', () => {
	function listening() {
		vi.useFakeTimers();
		onTestFinished(() => void vi.useRealTimers());
		const heard = [];
		const send = inputSplitter(({text, sequence}) => heard.push(text?.length ?? sequence));
		return {heard, send};
	}

	test('a paste is reported as soon as it is too long, and its rest presses no key', () => {
		const {heard, send} = listening();
		const piece = 'q'.repeat(2 ** 16);
		send(`${esc}[200~`);
		for (let count = 0; count < 17; count++) send(piece);
		expect(heard).toEqual([17 * 2 ** 16]);
		for (let count = 0; count < 50; count++) send(piece);
		send(`${esc}[201~b`);
		expect(heard).toEqual([17 * 2 ** 16, 'b']);
	});

	test('a paste that never ends gives way to Ctrl-C, and to time', () => {
		const {heard, send} = listening();
		send(`${esc}[200~abc`);
		send('\u0003');
		send(`${esc}[200~`);
		vi.runAllTimers();
		send('b');
		expect(heard).toEqual([3, '\u0003', 0, 'b']);
	});

	test('a sequence waits longer for its rest than the escape key does', () => {
		const {heard, send} = listening();
		send(`${esc}[1;`);
		vi.advanceTimersByTime(300);
		send(`5C${esc}`);
		vi.advanceTimersByTime(50);
		expect(heard).toEqual([`${esc}[1;5C`, esc]);
	});

	test('a rest that is read just after the wait is over, as after a slow frame, still counts', () => {
		const {heard, send} = listening();
		send(esc);
		setTimeout(() => send('[B'), 30);
		vi.runAllTimers();
		expect(heard).toEqual([`${esc}[B`]);
	});

	test('a burst of the wheel is one input, and goes as far as its notches', () => {
		const [up, down] = [64, 65].map(button => `${esc}[<${button};60;5M`);
		const heard = [];
		inputSplitter(({mouse}) => heard.push(mouse.notches))(down.repeat(40) + up.repeat(3));
		expect(heard).toEqual([40, -3]);
		const app = openApp();
		app.press('enter enter r space');
		expect(app.send(down.repeat(40) + up.repeat(3))).toContain('jump 10 of 12');
		app.press('esc m');
		expect(app.send(down.repeat(3))).toContain('> at most 5 pegs');
		expect(app.press('down')).toContain('> at most 6 pegs');
	});
});

describe('keys', () => {
	test.each(['q', 'j', '1', '\r', '[1;5P', '[15;5~', 'OP', `${esc}[B`, '[Mqqq'])(
		'escape and %j is no key of ours, and does nothing',
		rest => {
			const app = openApp();
			const before = app.press('m');
			expect(app.send(esc + rest)).toBe(before);
		},
	);

	test.each([
		[`${esc}\u007F`, '> my-old._'],
		['\u0017\u0017', '> my-_'],
		[`${esc}b${esc}b\v`, '> my-_'],
		[`\u0001${esc}[3~${esc}fx`, '> yx|-old.txt'],
		[`${esc}[D\u007F\u0005!`, '> my-old.tt!_'],
	])('%j edits a prompt', (bytes, line) => {
		const app = openApp();
		app.press('e ctrl-s');
		app.type('my-old.txt');
		expect(sideOf(app.send(bytes))).toBe(line);
	});

	test('a menu keeps its selection through the help and a resize', () => {
		const app = openApp();
		app.press('m down down ? esc');
		app.resize(100, 30);
		expect(app.press('enter')).toContain('leave at most 4');
	});
});

describe('the mouse', () => {
	/** A hole, by the name in it. */
	function hole(app, name) {
		const lines = app.screen().split('\n');
		const label = new RegExp(`(?<=^│[^│]*\\D)${name}\\D`);
		const y = lines.findIndex(line => label.test(line));
		return {x: lines[y].search(label), y};
	}

	test('chooses the empty hole and the finish', () => {
		const app = openApp();
		expect(app.click(hole(app, 12))).toContain('hole 12 empty');
		app.press('f');
		expect(app.click(hole(app, 4))).toContain('hole 12 empty · finish in 4');
	});

	test('takes menu items and the keys of the bar, and the wheel scrolls', () => {
		const app = openApp();
		app.press('m');
		expect(app.wheel(1)).toContain('> at most 3 pegs');
		expect(app.click('at most 5')).toContain('leave at most 5');
		app.click('enter solve');
		app.click('pause');
		app.click('step');
		app.click('→');
		expect(app.click('←')).toContain('1 step back');
	});

	test('jumps by a drag, by two clicks, or by one on a peg with one way', () => {
		const app = openApp('cross');
		app.press('p');
		expect(app.click(hole(app, 16), hole(app, 30))).toContain('6 pegs');
		expect(sideOf(app.click(hole(app, 9), hole(app, 10), hole(app, 11)))).toContain('> 1 9 10 11');
		app.press('u');
		app.click(hole(app, 9));
		expect(sideOf(app.click(hole(app, 7)))).toContain('> 1 9 8 7');
		expect(sideOf(app.click(hole(app, 23)))).toContain('> 2 23 16 9');
	});

	test('a click on a peg with one way and then on its landing makes one jump', () => {
		const app = openApp(parsePuzzle('OO.O..').puzzle);
		app.press('p');
		expect(app.click(hole(app, 0))).toContain('Your game, 2 pegs');
		expect(app.click(hole(app, 2))).toContain('Your game, 2 pegs');
		expect(app.click(hole(app, 2))).toContain('Your game, 1 peg');
	});

	test('draws in the editor, where a drag is one step to undo', () => {
		const app = openApp();
		app.press('e n enter');
		const {x, y} = app.placeOf('[ 0]');
		const along = [1, 6, 11].map(step => ({x: x + step, y}));
		expect(app.click(...along)).toContain('49 holes · 3 pegs');
		expect(app.press('u')).toContain('49 holes · 0 pegs');
	});

	test('scrolls a board that does not fit', () => {
		const app = openApp('triangle-22');
		expect(app.wheel(1, {x: 20, y: 8})).toMatch(/hole 1 empty [^]*↑ more/);
	});
});
