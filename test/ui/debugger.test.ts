import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {pick, seededRandom} from '../../source/search/random.js';
import {strategies} from '../../source/search/watched/strategy.js';
import {momentsKept, Tape} from '../../source/search/watched/tape.js';
import {WatchedSearch} from '../../source/search/watched/watched-search.js';
import {bound, hasKey} from '../../source/ui/keys/binding.js';
import {searchKeys} from '../../source/ui/screens/search/keys.js';
import {runTo, tick, watching} from '../../source/ui/screens/search/running.js';
import {boardOf, openApp, sideOf, withoutLines} from '../support/app.js';
import {named} from '../support/puzzles.js';

function settled(search) {
	while (!['paused', 'ended'].includes(search.mode)) search = tick(search, 0);
	return search;
}

function press(state, key) {
	const set = change => (state = {...state, ...change(state)});
	const binding = bound(searchKeys, {app: {state: {}}, state, set}).find(each => hasKey(each, key));
	if (!binding.obstacle) binding.press(key);
	return settled(state);
}

test.each(strategies)('under %s, every way to run lands where single steps do', strategy => {
	const puzzle = named('triangle', 4, {maxPegs: 2});
	// Every moment of the first question, and of the second up to its solution.
	const stepped = new WatchedSearch(puzzle, {strategy, maxMemory: 512});
	const moments = [stepped.now];
	while (stepped.advance()) moments.push(stepped.now);
	stepped.askForBetter(stepped.outcome);
	while (stepped.advance()) moments.push(stepped.now);
	moments.pop();
	expect(moments.length).toBeGreaterThan(strategy === 'plain' ? 10 * momentsKept : 3000);

	const watched = new WatchedSearch(puzzle, {strategy, maxMemory: 512});
	press(watching(new Tape(watched)), 'enter');
	watched.askForBetter(watched.outcome);
	let search = watching(new Tape(watched));
	const random = seededRandom(strategy.length);
	for (let round = 0; round < 100; round++) {
		const {index, call} = search.now;
		const ahead = isThere =>
			moments.find(each => each.index > index && (isThere(each) || each.event.kind === 'solution'));
		const undoneTo = depth =>
			ahead(each => each.event.kind === 'undo' && each.call.depth === depth);
		const number = 1 + random(moments.at(-1).calls);
		const key = pick(['n', 'N', '.', 'left', 'right', ':'], random);
		const expected = {
			n: () => (call.depth < 1 ? moments[index] : undoneTo(call.depth - 1)),
			N: () => (call.depth < 2 ? moments[index] : undoneTo(call.depth - 2)),
			'.': () => ahead(each => each.event.kind === 'dead-end'),
			left: () => moments[Math.max(0, index - 1)],
			right: () => moments[index + 1],
			':': () => moments.find(each => each.calls === number),
		}[key]();
		if (!expected) continue;
		search = key === ':' ? settled(runTo(search, {kind: 'call', number})) : press(search, key);
		expect(search.now, `${key} from ${index}`).toEqual(expected);
	}
});

test('the tour shows what it says', () => {
	const tour = readFileSync('docs/backtracking.md', 'utf8');
	const [first, , jump, undo] = [...tour.matchAll(/```text\n([^`]*)```/g)].map(([, text]) =>
		withoutLines(text).replaceAll(/\s+/g, ' ').trim(),
	);
	const app = openApp();
	expect(boardOf(app.screen())).toContain(first);
	expect(boardOf(app.press('space right'))).toContain(jump);
	expect(app.press('. right')).toMatch(/calls 12[^]*undoes 14-13-12, its last option/);
	expect(boardOf(app.screen())).toContain(undo);
	expect(app.press('right right')).toContain('undoes 10-6-3, to try another');
	expect(app.press('right : 7 enter n tab')).toMatch(/9-5-2 {2}failed.* 33 calls/);
	expect(app.press('N')).toMatch(/is a goal: {2}yes/);
	expect(app.press('right b enter')).toContain('found after 380 calls');
	expect(app.press('b enter')).toContain('was 1-4-8');
	expect(app.press('r esc esc 2 m 1 i 2 space : 6 0 enter tab')).toContain('seen before');
});

describe('the debugger', () => {
	test('a jump takes the pointer to search(), and a goal test shows only beside its own board', () => {
		const app = openApp();
		const code = keys => boardOf(app.press(keys).split('├─')[1].replace(/^.*\n/, ''));
		expect(code('space right')).toBe(
			'if this is a goal: stop; b goes on from here for each legal jump: 1 of 2 ' +
				'make it, push it 3-1-0 > search() opens call 2 pop it, undo it return',
		);
		expect(code('.')).toMatch(/goal: no .* jump: none .* > return$/);
		expect(code('right')).toContain('search() failed > pop it, undo it 14-13-12');
		expect(app.press('right')).toMatch(/return: all options failed/);
		expect(code(': 2 8 6 enter')).toMatch(/^if this is a goal: stop.* > search\(\) opens call 286/);
		expect(code('right')).toContain('goal: yes > stop; b goes on from here');
		expect(app.press('right')).toContain('found after 286 calls');
	});

	test('← leads from an answer into its search, and → back, with the run as it was', () => {
		const app = openApp();
		const second = app.press('enter enter b enter');
		expect(app.press('left')).toMatch(/leave 1 peg[^]*calls 380[^]*A solution!/);
		expect(app.press('left')).toContain('Paused, 1 step back');
		expect(app.press(': 2 8 6 enter right')).toMatch(/at most 2 pegs[^]*until b asked/);
		expect(app.press('enter')).toBe(second);
		const first = app.press('tab');
		expect(app.press('left')).toMatch(/at most 2 pegs[^]*calls 286[^]*A solution!/);
		expect(app.press('right')).toBe(first);
		expect(app.press('left left b enter')).toContain('Solution 3 of 3');
	});

	test('a narrow tree has one row for the untried jumps of a call, and keeps its branches', () => {
		const tree = sideOf(openApp().press('space . tab'));
		expect(tree).toContain('14-13-12 <- dead end');
		expect(tree.match(/\d(?= to try)/g)).toEqual(['1', '2', '1', '4', '3', '5']);
		expect(tree).not.toMatch(/\d\. |…/);
	});

	test('an earlier frame shows its own board and options', () => {
		const app = openApp();
		const [board] = app.press('space right right').split('├─');
		const screen = app.press(`right right right up up up`);
		const left = text => text.replaceAll(/││.*/g, '');
		expect(left(screen)).toContain(left(board));
		expect(sideOf(screen)).toContain(
			'call 2 is waiting already tried: none still to try: 8-4-1 10-6-3 12-7-3',
		);
	});

	test('a long run hears keys, and esc stops it where it is', () => {
		const app = openApp('french');
		expect(app.press('space right n')).toContain('Running on.');
		expect(app.press('esc')).toMatch(/calls [\d,]{5}[^]*Paused/);
	});

	test('steps that are pressed during a rerun count from where it is heading', async () => {
		const app = openApp(named('triangle', 2));
		app.press('enter enter');
		await app.showing('32,274 calls');
		expect(app.press('b space left')).toContain('Going back');
		app.press('left left');
		expect(await app.showing('Paused')).toContain('Paused, 3 steps back.');
	});

	test('every failed branch of the tree is marked, also beside long names', () => {
		const app = openApp('english');
		expect(app.press('v v v space : 4 0 0 enter tab')).toContain('(4,1)-(4,2)-(4,3)  failed');
	});

	test('a status line that wraps keeps its figures', () => {
		const app = openApp('triangle', {columns: 40, rows: 30});
		expect(app.press('space . right right left')).toMatch(/1 step back[^]*\n undoes 14-13-12,/);
	});

	test('a narrow terminal cuts neither the status nor the options', () => {
		const app = openApp('triangle', {columns: 60, rows: 20});
		expect(sideOf(app.press('space right'))).toContain('already tried: none still to try: 5-2-0');
		expect(sideOf(app.press('right right'))).toContain('still to try: 5 jumps');
		expect(sideOf(app.resize(80, 24))).toContain('still to try: 6-3-1 11-7-4 +3 more');
		app.resize(60, 20);
		expect(app.press('enter b enter b')).toContain('another solution, as none can be better.');
	});

	test('b, r and d work under a strategy chosen on an answer', () => {
		const app = openApp(named('triangle', 2));
		expect(app.press('i 2 enter enter')).toContain('found after 1,964 calls');
		expect(app.press('i 3 enter')).toContain('found after 1,317 calls');
		expect(app.press('b')).toContain('Searching on for another solution');
		expect(app.press('enter d r')).toContain('Replay of the dual');
	});

	test('the arrows step through the dual from its first jump', () => {
		const app = openApp();
		const start = app.press('enter enter d');
		expect(sideOf(app.press('right'))).toMatch(/> 1\. 3-4-5 2\. 13-8-4/);
		expect(app.press('left')).toBe(start);
	});
});
