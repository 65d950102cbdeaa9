import {describe, expect, test} from 'vitest';
import {challenges} from '../../source/text/challenges.js';
import {exitText} from '../../source/ui/model/exit-text.js';
import {boardOf, openApp, sideOf} from '../support/app.js';
import {named} from '../support/puzzles.js';

async function learning(puzzle = 'pyramid') {
	const app = openApp(puzzle);
	app.press('T');
	await app.showing('Step 1 of');
	return app;
}

describe('the lesson', () => {
	test('lights each pack with its helpers, and then goes through its jumps', async () => {
		const app = await learning();
		expect(app.screen()).toContain('Step 1 of 7: three-pack at the left.');
		expect(boardOf(app.screen())).toMatch(/~\(15\).*\*\(20\)\*\(21\)\*\(22\)\*.*~27~/);
		expect(sideOf(app.screen())).toContain('20, 21 and 22. It borrows the helpers 15 and 27');
		expect(app.press('right')).toContain('Jump 1: move the peg from 15 down, over 22 into 27.');
		expect(app.press('right right right')).toContain('Step 2 of 7: the same, at the right.');
		expect(sideOf(app.screen())).toContain('It is step 1 again');
		expect(app.press('right')).toContain('Jump 1: move the peg from 17');
		expect(app.press('left left')).toContain('Jump 3:');
		expect(app.press('down down up')).toContain('Step 2 of 7: the same');
		expect(exitText(app.store.state)).toContain('Step 7: one jump down');
		expect(app.press('esc')).toContain('enter solve');
	});

	test('has one key, and its small letter points to it', async () => {
		const app = openApp('pyramid');
		expect(app.press('t')).toContain('Try T, with shift');
		app.press('p t enter T');
		await app.showing('Step 1 of');
		expect(app.press('esc')).toContain('Your game');
	});

	test('space shows one step, and stops at the next', async () => {
		const app = await learning();
		app.press('+ + + + space');
		expect(await app.showing('Step 2 of 7: the same')).toContain('space watch');
	});

	test('a step can be played, and then the whole game from memory', async () => {
		const app = await learning();
		expect(app.press('down p')).toMatch(/13 pegs[^]*this pack[^]*Step 2 of 7/);
		expect(app.press('t enter t enter t enter')).toContain('Step 3 of 7');
		const fromMemory = app.press(`esc${' down'.repeat(6)} p`);
		expect(fromMemory).toMatch(/16 pegs[^]*From memory/);
		expect(fromMemory).not.toContain('this pack');
		expect(app.press('t')).toMatch(/this pack[^]*Step 1 of 7/);
		expect(app.press('t')).toContain('Hint: 15 over 22 into 27');
		expect(app.press('enter')).toContain('Step 1 of 7');
		app.type(':20-22 27-15 17-29 26-24 29-17 15-3 10-8 3-15 23-9 14-16 9-23 18-16 23-9 4-16\r');
		expect(app.screen()).toContain('That was from memory, with 2 hints.');
	});

	test('on the triangle it leaves one peg; without a solution there is the proof', async () => {
		expect((await learning('triangle')).screen()).toContain('leave 1 peg');
		const app = openApp(named('french', 18));
		app.press('T');
		expect(await app.showing('Impossible')).toContain('position class');
	});

	test('a challenge that is a pack shows it, and its hints win', async () => {
		const app = openApp(challenges().find(({id}) => id === 'l-pack').puzzle);
		app.press('p');
		expect(await app.showing('L-pack at the top')).toContain('this pack');
		expect(app.press('t enter '.repeat(6).trim())).toMatch(/Solved in 5 moves, which is par/);
	});
});

describe('the stuck player', () => {
	const lostGame = '4-16 23-9 31-23 14-16 27-15 16-14 20-22 6-20 7-21 9-7 18-16 11-9 2-10 0-2';

	test('pastes a lost game, learns which jump lost it, and is led to the fewest pegs', async () => {
		const app = openApp('english');
		expect(app.paste(lostGame)).toContain('Your game, 18 pegs');
		await app.showing('You can still get down to 3 pegs');
		await app.showing('Jump 6, 16 over 15 into 14, lost');
		expect(app.press('t enter '.repeat(15).trim())).toContain('Game over: 3 pegs left');
	});

	test('sees an illegal jump on the board', () => {
		const app = openApp();
		const screen = app.paste('3-0 5-3 5-0');
		expect(screen).toMatch(/12 pegs[^]*Illegal: jump 3 \(5-0\)/);
		expect(boardOf(screen)).toMatch(/\*\( 0\)\*.*\*\( 2\)\*.*\* 5\*/);
		expect(app.press('left')).not.toContain('Illegal');
	});

	test('can click a legal jump, or type one', () => {
		const app = openApp();
		app.press('p');
		expect(sideOf(app.click('5  2  0'))).toContain('> 1 5 2 0');
		expect(app.type('3-0\r')).toMatch(/Type a jump[^]*already holds a/);
		app.press('ctrl-u');
		expect(sideOf(app.type('a3-c3\r'))).toContain('> 2 3 4 5');
	});

	test('a typed hole picks its peg, and a typed slip is told in plain words', () => {
		const app = openApp('cross');
		app.press('p c c');
		expect(app.type('9\r')).toContain('Move to a landing for peg 9');
		expect(sideOf(app.type('9x\r'))).toContain('That is no jump. Type a jump, such as 9-1,');
	});

	test('0 begins a jump like any digit; r restarts, and comes back', () => {
		const app = openApp();
		expect(sideOf(app.type('p3-0\r5-3\r0-5\r'))).toContain('> 3 0 2 5');
		expect(app.press('r')).toMatch(/14 pegs[^]*Back at the start/);
		expect(app.press('r')).toContain('11 pegs');
	});

	test('is told when enter would lose', async () => {
		const app = openApp('cross');
		app.press('p down');
		expect(await app.showing(/ ways?\./)).toContain('Enter jumps 16-23-28, which loses.');
	});

	test('hears first of a finish in another hole, which enter shows', async () => {
		const app = openApp({...named('english'), start: [0, 1]});
		app.press('enter');
		expect(await app.showing('One peg can be left, in 2')).toContain('Why not in 16');
		expect(app.press('enter')).toContain('Solved: 1 peg left');
	});
});
