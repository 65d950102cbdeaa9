import {expect, test, vi} from 'vitest';
import {legalJumps, makeJump, positionsAlong} from '../../source/rules/position.js';
import {count, judge, solutionsBehind, solutionTable, solve} from '../../source/search/index.js';
import {parsePuzzle} from '../../source/text/boards/parse-puzzle.js';
import {challenges} from '../../source/text/challenges.js';
import {plural} from '../../source/text/phrases.js';
import {canStillWin, firstLostTurn, optionsOf} from '../../source/ui/screens/play/coaching.js';
import {positionKey, prospectOf} from '../../source/ui/model/coach.js';
import {historyOf} from '../../source/ui/model/history.js';
import {turnsOf} from '../../source/ui/model/history.js';
import {boardOf, openApp, sideOf} from '../support/app.js';
import {plainSearch} from '../support/plain-search.js';
import {named, playOut, sample, smallPuzzles, unlimited} from '../support/puzzles.js';

async function playing(puzzle, awaited = / ways?\./) {
	const app = openApp(puzzle);
	app.press('p');
	await app.showing(awaited);
	return app;
}

test('marks each jump, with the solutions behind it', async () => {
	const app = await playing('cross');
	expect(sideOf(app.screen())).toContain('- 9 4 1 0 > + 9 8 7 1 > + 9 10 11 1 - 16 23 28 0');
	expect(boardOf(app.screen())).toContain('6 7 ←( 8)[( 9)](10)→ 11 12');
});

test('a peg with one jump needs one key; one with several is picked, then landed', async () => {
	const app = await playing('cross');
	expect(app.press('enter')).toContain('Move to a landing');
	expect(app.press('right enter')).toContain('That peg has no jump');
	expect(sideOf(app.press('right enter'))).toContain('> 1 9 10 11');
	expect(sideOf(app.press('u down left left enter'))).toContain('> 1 16 23 28');
});

test('undo, redo and restart', async () => {
	const app = await playing(named('triangle'));
	expect(app.press('enter tab enter')).toContain('12 pegs');
	expect(app.press('u')).toContain('13 pegs');
	expect(app.press('r')).toContain('14 pegs');
	expect(app.press('U U U')).toMatch(/12 pegs[^]*nothing to redo/);
});

test('hints lead to a win, which is shown against the best possible', async () => {
	const app = await playing(named('triangle'));
	expect(app.press('t')).toContain('Hint: 3 over 1 into 0');
	app.press(`enter${' t enter'.repeat(12)}`);
	expect(await app.showing('The best possible')).toContain(
		'Solved: 1 peg left. You win! The best possible is 1.',
	);
});

test('w goes back past the later jumps, and names the one that lost the game', async () => {
	const app = await playing('cross');
	expect(app.press('down enter')).toContain('Jump 1, 16 over 23 into 28, lost the game');
	app.press('tab enter');
	expect(await app.showing('The best possible')).toContain(
		'Game over: 4 pegs left, and no jump. The best possible is 1. Jump 1,',
	);
	expect(app.press('w')).toMatch(/6 pegs[^]*Jump 1, 16 over 23 into 28, lost the game/);
});

test('with the coach off, nothing gives the game away, even one that was lost from the start', async () => {
	const app = await playing('cross');
	expect(app.press('c c down enter w')).toContain('That needs the coach');
	expect(app.press('up')).not.toMatch(/be won|to win|wins|lost/i);
	const lost = openApp(named('french', 18));
	lost.press('p');
	await lost.showing('out of reach from the start');
	expect(lost.press('c c')).not.toMatch(/be won|lost|reach|down to/i);
	expect(lost.press('w')).toContain('That needs the coach');
});

test('a quiet coach speaks once the game is lost, and the proof waits behind y', async () => {
	const app = await playing(challenges()[0].puzzle, 'Step 1 of 1');
	expect(app.screen()).not.toMatch(/be won|to win|wins/);
	app.press('enter');
	expect(await app.showing('You can still get down to')).not.toContain('stuck for good');
	await vi.waitFor(() => expect(app.press('y')).toContain('stuck for good'), 60_000);
	expect(app.press('esc')).toContain('Legal jumps');
});

test('the hint leaves the most ways to win', async () => {
	const app = await playing(named('triangle'));
	for (let jump = 0; jump < 6; jump++) {
		const counts = sideOf(app.screen()).matchAll(/[+-] \d+ \d+ \d+ ([\d,]+)/g);
		const most = Math.max(...[...counts].map(([, count]) => Number(count.replace(',', ''))));
		expect(app.press('t enter')).toContain(`in ${plural(most, 'way')}.`);
	}
});

test('a coach that runs out of memory says so', async () => {
	const app = openApp({...named('wiegleb', 1), goal: {finish: [1]}});
	app.store.set({maxMemory: 2});
	app.press('p');
	expect(await app.showing('out of memory')).toContain('--max-memory');
});

test('play starts from any step of a replay, and g hands the position to the search', () => {
	const app = openApp();
	expect(sideOf(app.press('enter enter r right right p'))).toContain('1 3 1 0 > 2 5 4 3');
	expect(app.press('g enter')).toMatch(/11 jumps[^]*Solved: 1 peg left/);
	expect(app.press('esc')).toContain('Your game, 12 pegs');
});

test('on a board too large to sweep, the fast solver marks the jumps', async () => {
	const app = openApp('triangle-9');
	app.press('p');
	expect(await app.showing(/\+ +3 +1 +0[^]*\+ +5 +2 +0/)).toContain('Can still be won.');
});

test('without the sweep too, the coach agrees with plain recursion', () => {
	for (const puzzle of sample(smallPuzzles, 60)) {
		const truth = new Map(
			plainSearch(puzzle).nodes.map(node => [positionKey(node.position), node.solutions > 0n]),
		);
		const canWin = position => truth.get(positionKey(position));
		const {jumps, finish} = playOut(puzzle, [1, 2, 3]);
		const turns = turnsOf(puzzle.start, jumps);
		const line = turns.map(({position}) => position);
		const next = legalJumps(puzzle.board, finish).map(jump => makeJump(finish, jump));
		const judgements = new Map();
		judge({puzzle, positions: [...line, ...next]}, unlimited(), each =>
			judgements.set(positionKey(each.position), each),
		);
		const play = {puzzle, turns: historyOf(turns, jumps.length), judgements};
		const firstLost = line.findIndex(position => !canWin(position));
		expect(canStillWin(play)).toBe(canWin(finish));
		expect(optionsOf(play).filter(option => option.canWin !== canWin(option.position))).toEqual([]);
		expect(firstLostTurn(play) ?? -1).toBe(firstLost);
	}
});

test('a game aims at one peg, unless the user has set a goal', () => {
	const app = openApp();
	expect(app.press('down p')).toContain('hole 1 empty · leave 1 peg');
	expect(app.press('esc enter enter p')).toContain('hole 1 empty · leave 1 peg');
	expect(app.press('esc m 2 p')).toContain('hole 1 empty · leave at most 2 pegs');
});

test('y always answers', async () => {
	const app = await playing('triangle');
	expect(app.press('y')).toContain('The game can still be won.');
	expect(app.press('c c y')).toContain('That needs the coach');
	app.press('c');
	app.type('3-0\r5-3\r0-5\r6-1\r9-2\r11-4\r12-5\r1-8\r5-0\r');
	await app.showing('lost the game');
	await vi.waitFor(() => expect(app.press('y')).toContain('Impossible'), 60_000);
	expect(app.press('esc')).toContain('Your game, 5 pegs');
	const over = openApp(parsePuzzle('OO..O').puzzle);
	expect(over.press('p enter y')).toContain('No jump is left');
});

test('the coach draws a proof by windows', async () => {
	const figure =
		'OOOXXXXXX OO.XXOXXX OOOOOOOOO OOOOOOXOO OOOOOOXOO OOOXXOXOO OOOXXOXOO OOOOOOXOO XXXOOOXOO';
	const app = openApp(parsePuzzle(figure.replaceAll(' ', '\n')).puzzle);
	app.press('p');
	await app.showing('out of reach from the start');
	expect(app.press('y')).toContain('these 5 holes can never be emptied');
});

test('long counts are rounded in the list of jumps', async () => {
	const app = await playing(named('triangle-6'));
	expect(sideOf(app.screen())).toMatch(/ways to win > \+ 3 1 0 \d\.\de\d+ /);
});

test('leaving a game does not lose it', async () => {
	const app = await playing('cross');
	expect(app.press('t enter t enter esc p')).toMatch(/4 pegs[^]*the game that you left/);
});

test.each(['esc down up p', 'esc a p esc p', 'g enter p esc p', 'g enter esc esc p'])(
	'the game is still there after %s',
	async keys => {
		const app = await playing('triangle');
		expect(app.press(`t enter t enter ${keys}`)).toContain('Your game, 12 pegs');
	},
);

test('a solution from the middle of a game is not passed off as one of the puzzle', async () => {
	const app = await playing('triangle');
	expect(app.press('enter g enter esc esc r')).toContain('That needs a solution first.');
});

test.each([
	[{maxPegs: 1}, 'one peg.'],
	[{maxPegs: 3}, 'at most 3 pegs.'],
	[{finish: [12]}, 'one peg, in hole 12.'],
	[{finish: [5, 14]}, '2 pegs, in the holes marked < >.'],
])('the aim %j stands until the first jump', (goal, words) => {
	const app = openApp({...named('triangle'), goal, name: 'Mine'});
	expect(sideOf(app.press('p'))).toContain(`The aim: leave ${words}`);
	expect(app.press('enter')).not.toContain('The aim');
});

test('the status line says what enter would do, and to which peg', () => {
	const app = openApp('cross');
	expect(app.press('p c c')).toContain('Enter picks peg 9.');
	expect(app.press('enter')).toContain('Move to a landing for peg 9.');
	expect(app.press('left left')).toContain('Enter jumps 9-8-7.');
	expect(app.press('esc')).toContain('Move to a peg that can jump.');
});

test('the open menu shows a saved solution at the position on which it would open', () => {
	const app = openApp();
	const menu = app.press('enter enter o');
	expect(menu).toContain('The solution as you left it: 2 pegs after 12 jumps.');
	expect(boardOf(menu)).toMatch(/^0 1 2 3 4 \( 5\) 6 7 8 9 10 11 12 13 \(14\)/);
	expect(app.press('esc p enter esc o')).toContain('13 pegs after 1 jump.');
});

test('on a board too large to count, the counts come once the position fits', async () => {
	const french = named('french');
	const {jumps} = solve(french, unlimited());
	const app = openApp(french);
	app.press('p');
	expect(await app.showing('Can still be won')).not.toContain('ways to win');
	for (const {from, into} of jumps.slice(0, 20)) app.type(`:${from}-${into}\r`);
	const start = positionsAlong(french.start, jumps)[20];
	await app.showing(`in ${plural(count({...french, start}, unlimited()).solutions, 'way')}.`);
	expect(app.screen()).toContain('ways to win');
	expect(app.press('r')).not.toContain('ways to win');
});

test('a sweep from a later position never calls a position lost that it has not met', () => {
	const puzzle = named('triangle');
	const {nodes} = plainSearch(puzzle);
	const {position: start} = nodes.find(node => node.position.length === 10 && node.solutions > 0n);
	const later = {pegs: 10, behind: solutionsBehind(solutionTable({...puzzle, start}, unlimited()))};
	const counted = nodes
		.map(node => [
			prospectOf({puzzle, judgements: new Map(), later}, node.position).solutions,
			node.solutions,
		])
		.filter(([found]) => found !== undefined);
	expect(counted.filter(([found, solutions]) => found !== solutions)).toEqual([]);
	expect(counted.filter(([found]) => found === 0n).length).toBeGreaterThan(5);
});
