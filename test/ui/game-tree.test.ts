import fc from 'fast-check';
import {expect, test} from 'vitest';
import {legalJumps} from '../../source/rules/position.js';
import {meetsGoal} from '../../source/rules/puzzle.js';
import {solutionsBehind, solutionTable} from '../../source/search/index.js';
import {positionKey} from '../../source/ui/model/coach.js';
import {nodesOf, treeAlong} from '../../source/ui/screens/game-tree/branches.js';
import {boardOf, openApp, sideOf} from '../support/app.js';
import {plainSearch} from '../support/plain-search.js';
import {named, picks, smallPuzzles, unlimited} from '../support/puzzles.js';

const pointedRow = screen => /│ > [ │├└─…]*(.*?) *│$/m.exec(screen)?.[1].replaceAll(/ +/g, ' ');
const rights = count => 'right '.repeat(count).trim();
const sum = numbers => numbers.reduce((a, b) => a + b, 0);

async function openTree(puzzle?, awaited = '14,880') {
	const app = openApp(puzzle);
	app.press('a enter');
	await app.showing(awaited);
	return app;
}

test('every count agrees with plain search, and the rows with their images are all the jumps', () => {
	const symmetric = [named('triangle'), named('cross'), named('triangle', 0, {finish: [12]})].map(
		puzzle => [puzzle, [0, 0, 0, 0]],
	);
	let shared = 0;
	fc.assert(
		fc.property(smallPuzzles, picks(6), (puzzle, choices) => {
			const behind = solutionsBehind(solutionTable(puzzle, unlimited()));
			const known = {puzzle, behind, judgements: new Map()};
			const plain = new Map(plainSearch(puzzle).nodes.map(node => [node.position.join(), node]));
			let open = [];
			for (const choice of choices) {
				const below = nodesOf(treeAlong(known, open)).filter(({line}) => line.length > open.length);
				open = below[choice % below.length]?.line ?? open;
			}
			for (const {position, solutions, children} of nodesOf(treeAlong(known, open))) {
				expect(solutions).toBe(plain.get(position.join()).solutions);
				if (!children || meetsGoal(puzzle, position)) continue;
				const jumps = legalJumps(puzzle.board, position).length;
				expect(sum(children.map(({images}) => images + 1))).toBe(jumps);
				expect(sum(children.map(row => Number(row.solutions) * (row.images + 1)))).toBe(
					Number(solutions),
				);
				shared += jumps - children.length;
			}
		}),
		{seed: 20, numRuns: 50, examples: symmetric},
	);
	expect(shared).toBeGreaterThan(3);
});

test('mirror images have a row each when the goal is not its own mirror image', () => {
	const puzzle = named('triangle', 0, {finish: [6]});
	const {children} = treeAlong({puzzle, judgements: new Map()}, []);
	expect(children.map(({images}) => images)).toEqual([0, 0]);
});

test('without counts, a win passes up the open path and a loss passes down', () => {
	const known = {puzzle: named('triangle'), judgements: new Map()};
	const [first] = treeAlong(known, []).children;
	const [, , second] = nodesOf(treeAlong(known, first.line));
	function verdictsGiven({position}, canWin) {
		const judgements = new Map([[positionKey(position), {position, canWin}]]);
		return nodesOf(treeAlong({...known, judgements}, first.line)).map(node => node.canWin);
	}
	expect(verdictsGiven(second, true)).toEqual([true, true, true, undefined, undefined, undefined]);
	expect(verdictsGiven(first, false)).toEqual(Array(6).fill(false));
});

test('the analysis leads to the tree, where the arrows move and the board follows', async () => {
	const app = openApp();
	app.press('a');
	expect(sideOf(await app.showing('Every figure is exact'))).toMatch(
		/29,760 solutions 64 distinct, ignoring order .* wins about 1 in 146 .* enter opens the tree/,
	);
	app.press('enter right right');
	expect(sideOf(await app.showing('8,824'))).toBe(
		'solutions start 29,760 └─ 3-1-0 and its image 14,880 ' +
			'> ├─ 5-4-3 8,824 ├─ 12-7-3 5,585 ├─ 10-6-3 269 └─ 8-4-1 202',
	);
	expect(boardOf(app.press('down'))).toContain('( 5) ↖ ( 6) 7 ( 8) ( 9) ↖ (10) (11) 12');
	expect(pointedRow(app.press('down down down'))).toBe('8-4-1 202');
	expect(pointedRow(app.press('right left'))).toBe('8-4-1 202');
	expect(sideOf(app.press('left'))).toMatch(/> └─ 3-1-0 and its image 14,880$/);
	expect(pointedRow(app.press('left left up'))).toBe('start 29,760');
	expect(app.press(rights(13))).toContain('Solved, in 13 jumps');
	expect(app.press('right')).toContain('The game ends here');
});

test('r, p and g start from the node, and esc comes back to it', async () => {
	const app = await openTree();
	const atNode = app.press('right right down down');
	expect(sideOf(app.press('r enter'))).toMatch(/jump 13 of 13 pegs 1$/);
	const {jumps} = app.store.state.lastAnswer.solution;
	expect(jumps.slice(0, 2).map(({from}) => from)).toEqual([3, 10]);
	expect(app.press('esc')).toBe(atNode);
	// The counts go with the game, so the coach has them at once.
	expect(app.press('p')).toMatch(/Your game, 12 pegs[^]*in 269 ways/);
	expect(app.press('esc')).toBe(atNode);
	app.press('g enter');
	expect(await app.showing('Solved: 1 peg')).toContain('11 jumps');
	expect(app.press('esc')).toBe(atNode);
});

test("a node that is played from becomes a saved game only with the user's first jump", async () => {
	const app = await openTree();
	const games = () => app.store.saved.work.bookmarks.filter(({kind}) => kind === 'game');
	app.press('right right p esc down p');
	expect(games()).toEqual([]);
	app.press('enter enter');
	expect(games()).toMatchObject([{at: 3}]);
});

test('a dead branch is marked, and has nothing to replay', async () => {
	const app = await openTree();
	expect(pointedRow(app.press('right right down down down right down down down down'))).toMatch(
		/- dead$/,
	);
	expect(app.press('r')).toContain('No solution goes through here');
});

test('a game too large to count has the marks of the coach, and can still be replayed', async () => {
	const app = openApp(named('french', 2));
	app.store.set({maxMemory: 16});
	app.press('a enter right');
	await app.showing('too large to count');
	expect(pointedRow(await app.showing('can be won after'))).toMatch(/\+ wins$/);
	app.press('r');
	await app.showing('Replaying');
});

test('English counts are exact at 80×24 at every depth; at 60×20 the status line has them', async () => {
	const app = await openTree('english', '10,215,411,760,019,992');
	expect(pointedRow(app.screen())).toBe('start 40,861,647,040,079,968');
	app.resize(60, 20);
	expect(pointedRow(app.press('right'))).toBe('4-9-16 ×4 1.0e16');
	expect(app.screen()).toContain('10,215,411,760,019,992 solutions after 4-9-16');
	app.resize(80, 24);
	for (let depth = 2; depth < 31; depth++) {
		const screen = app.press('right');
		const [, count, jump] = /([\d,]+) solutions? after ([\d-]+)/.exec(screen);
		expect(pointedRow(screen)).toMatch(new RegExp(`^${jump} (.* )?${count}$`));
		expect(screen).not.toContain('…');
	}
});

test('the early jumps of a deep branch are a numbered list, and each can be opened again', async () => {
	const app = await openTree();
	expect(sideOf(app.press('right right down right right'))).toMatch(
		/^solutions start 29,760 1\. 3-1-0 and its image 14,880 2\. 12-7-3 5,585 ├─ [^│]* > │ ├─ /,
	);
	expect(pointedRow(app.press('up up up'))).toBe('1. 3-1-0 and its image 14,880');
	expect(sideOf(app.press('right'))).toMatch(/14,880 > ├─ 5-4-3 8,824 ├─ 12-7-3 5,585 ├─ 10-6-3/);
});
