import process from 'node:process';
import fc from 'fast-check';
import loadHighs from 'highs';
import {describe, expect, test} from 'vitest';
import {makeBoard} from '../../source/rules/board.js';
import {cellKey, directions, lattices} from '../../source/rules/lattice.js';
import {complement, makePosition} from '../../source/rules/position.js';
import {invariantProof} from '../../source/search/bounds/invariants.js';
import {targetsOf} from '../../source/search/bounds/targets.js';
import {windowsOn} from '../../source/search/bounds/windows/choose.js';
import {confirmed} from '../../source/search/bounds/windows/confirm.js';
import {proveByProgrammes} from '../../source/search/bounds/windows/prove.js';
import {proveByReach} from '../../source/search/bounds/windows/reach.js';
import {proveInThread} from '../../source/search/bounds/windows/thread.js';
import {Budget} from '../../source/search/budget.js';
import {withinLimits} from '../../source/search/outcome.js';
import {solve} from '../../source/search/solvers/solve.js';
import {finish} from '../../source/search/turns.js';
import {parsePuzzle} from '../../source/text/boards/parse-puzzle.js';
import {holeNames} from '../../source/text/notation.js';
import {explain} from '../../source/text/proof-in-words.js';
import {checkProof} from '../../docs/check-proof.js';
import {plainSearch} from '../support/plain-search.js';
import {check, printed, shown} from '../support/printed-proof.js';
import {named, picks, playOut, sample, unlimited} from '../support/puzzles.js';

const highs = await loadHighs();
const byProgrammes = puzzle => finish(proveByProgrammes(highs, puzzle));
const told = (puzzle, proof) => explain(holeNames(puzzle.board, 'index0'), puzzle, proof);
const drawn = rows => parsePuzzle(`lattice: square\n${rows.replaceAll(' ', '\n')}`).puzzle;

/** Up to 16 holes in strokes one hole wide, on any lattice, with any kind of goal. */
const thinPuzzles = fc
	.tuple(fc.constantFrom(...lattices), picks(9, 6), picks(3, 1), picks(12), fc.nat(4))
	.map(([lattice, strokes, emptied, line, kind]) => {
		const cells = new Map([[cellKey({x: 0, y: 0}), {x: 0, y: 0}]]);
		for (const pick of strokes) {
			const {x, y} = [...cells.values()][pick % cells.size];
			const way = directions[lattice][(pick >> 4) % directions[lattice].length];
			for (const far of [1, 2, 3].slice(0, 2 + (pick % 2))) {
				const cell = {x: x + far * way.x, y: y + far * way.y};
				if (cells.size < 16) cells.set(cellKey(cell), cell);
			}
		}
		const board = makeBoard(lattice, [...cells.values()]);
		const start = complement(board, makePosition(emptied.map(pick => pick % cells.size)));
		const reached = playOut({board, start}, line).finish;
		const goals = [
			{maxPegs: 1},
			{maxPegs: 2},
			{maxPegs: Math.max(1, reached.length - 1)},
			{finish: reached},
			{finish: complement(board, start)},
		];
		return {board, start, goal: goals[kind]};
	});

// WINDOW_TRIALS=20000 tries many more.
describe('on small puzzles', () => {
	const trials = sample(thinPuzzles, Number(process.env.WINDOW_TRIALS ?? 120))
		.filter(puzzle => !invariantProof(puzzle))
		.map(puzzle => ({
			puzzle,
			truth: plainSearch(puzzle),
			proofs: [proveByReach(puzzle), byProgrammes(puzzle)],
		}));
	const proved = trials.flatMap(({proofs, ...trial}) =>
		proofs.filter(Boolean).map(proof => ({...trial, proof})),
	);

	test('both methods refute some, and neither refutes one that has a solution', () => {
		const solvable = trials.filter(({truth}) => truth.solutions > 0n);
		const refuted = [0, 1].map(method => trials.filter(({proofs}) => proofs[method]).length);
		expect(Math.min(solvable.length, ...refuted)).toBeGreaterThan(15);
		expect(proved.filter(({truth}) => truth.solutions > 0n)).toEqual([]);
	});

	test('every proof passes the checker', () => {
		expect(new Set(proved.map(({puzzle}) => puzzle.board.lattice)).size).toBe(3);
		for (const {puzzle, proof} of proved) check(puzzle, proof);
	});

	test('what is said of the marked holes is true of every position that can be reached', () => {
		const claims = {
			'never be emptied': pegs => pegs.length > 0,
			'never match the goal': (pegs, wanted) => String(pegs) !== String(wanted),
			'never move or be taken': (pegs, _, holes) => pegs.length === holes.length,
		};
		const made = new Set();
		for (const {puzzle, truth, proof} of proved) {
			const {headline, drawing} = told(puzzle, proof);
			const claim = Object.keys(claims).find(words => headline.endsWith(words));
			if (!claim) continue;
			made.add(claim);
			const holes = [...drawing.labels.keys()].filter(hole => drawing.labels[hole] === '#');
			const within = pegs => holes.filter(hole => pegs.includes(hole));
			const wanted = within(puzzle.goal.finish ?? []);
			expect(
				truth.nodes.every(({position}) => claims[claim](within(position), wanted, holes)),
			).toBe(true);
		}
		expect(made).toContain('never be emptied');
	});
});

const corridor = drawn(
	'OOOXXXXXX OO.XXOXXX OOOOOOOOO OOOOOOXOO OOOOOOXOO OOOXXOXOO OOOXXOXOO OOOOOOXOO XXXOOOXOO',
);

test('an arm that cannot be emptied is pointed at', () => {
	const proof = proveByReach(corridor);
	expect(told(corridor, proof).headline).toBe('these 5 holes can never be emptied');
});

test('windows count only if they are whole, never gain, and make every end heavier', () => {
	const journey = {...corridor, ends: targetsOf(corridor)};
	const [{holes, values}] = proveByReach(corridor).windows;
	const holds = changed => confirmed(journey, [{holes, values: changed}]) !== undefined;
	expect(holds(values)).toBe(true);
	expect(holds(values.map(value => value / 2))).toBe(false);
	expect(holds(values.map(value => value * 2 ** 60))).toBe(false);
	expect(holds(values.map(() => 0))).toBe(false);
	expect(holds(values.with(values.indexOf(0), 1))).toBe(false);
});

describe('a case that resists', () => {
	const puzzle = drawn(
		'XXXXXXXOO XXOOXXXOO XXO.XXXOO XXOOOOOOO XOOOOOOOO OOOOOXXXX OOOOOOXXX OOOOOOXXX',
	);
	const proof = byProgrammes(puzzle);
	const isSplit = ({first, last}) => first.length + last.length > 2;

	test('is split by more of its jumps, and told so', () => {
		check(puzzle, proof);
		const page = told(puzzle, proof).pages[proof.cases.findIndex(isSplit)];
		expect(page.paragraphs[0]).toContain(', then ');
		expect(page.paragraphs[1]).toContain('Before the last 4 they must weigh');
	});

	test('needs every one of its parts', () => {
		const tampered = printed(proof);
		tampered.cases.splice(tampered.cases.findIndex(isSplit), 1);
		expect(() => checkProof(shown(puzzle), tampered)).toThrow('a case is missing');
	});
});

describe('Wiegleb 1 → 1', () => {
	const puzzle = named('wiegleb', 1, {finish: [1]});
	const proof = solve(puzzle, unlimited());

	test('is impossible, by a window on each arm', () => {
		expect(proof).toMatchObject({
			status: 'impossible',
			reason: 'cases',
			cases: [{reason: 'windows'}],
		});
		check(puzzle, proof);
		const arms = proof.cases[0].windows.filter(({holes}) => holes.length > 1);
		expect(arms.map(({holes}) => holes)).toEqual(windowsOn(puzzle.board, 9).slice(0, 4));
		expect(told(puzzle, proof).pages[0].paragraphs[1]).toContain('marked A, B, C and D');
	});

	test.each([
		['a table that a jump gains in', ({windows}) => (windows[0].values[5] += 1e6), /gains/],
		['a fraction', ({windows}) => (windows[0].values[5] += 0.5), /bad window/],
		['a short table', ({windows}) => windows[0].values.pop(), /bad window/],
		['a hole named twice', ({windows}) => (windows[0].holes[0] = 1), /bad window/],
		['a missing window', ({windows}) => windows.shift(), /gains/],
		['a false start weight', own => own.startWeight--, /another weight/],
		['a false goal weight', own => own.goalWeight++, /lighter/],
		['a tie', own => (own.goalWeight = own.startWeight), /heavy enough/],
	])('the checker rejects %s', (_, tamper, complaint) => {
		const tampered = printed(proof);
		tamper(tampered.cases[0]);
		expect(() => checkProof(shown(puzzle), tampered)).toThrow(complaint);
	});

	test('HiGHS is given up once its heap is larger than the thread is charged for', () => {
		const grown = Object.create(highs, {memoryBytes: {value: 64 * 2 ** 20}});
		expect([byProgrammes(puzzle)?.reason, finish(proveByProgrammes(grown, puzzle))]).toEqual([
			'cases',
			undefined,
		]);
	});

	test('a throw in the thread passes the proof over', () => {
		const jumps = [...puzzle.board.jumps, {from: 0, over: 1, into: 1e6}];
		const broken = {...puzzle, board: {...puzzle.board, jumps}};
		expect(() => byProgrammes(broken)).toThrow(TypeError);
		expect(finish(proveInThread(broken, unlimited()))).toBeUndefined();
	});

	test('the thread is not started if it would take most of the memory', () => {
		const budget = new Budget({timeLimit: 0, maxMemory: 200});
		expect(proveInThread(puzzle, budget).next()).toEqual({done: true, value: undefined});
	});

	test('a limit stops the thread, and its memory is free again', () => {
		const budget = new Budget(undefined, {isCancelled: () => true});
		const free = budget.freeBytes;
		const outcome = withinLimits(() => finish(proveInThread(puzzle, budget)));
		expect([outcome.reason, budget.freeBytes]).toEqual(['cancelled', free]);
	});
});
