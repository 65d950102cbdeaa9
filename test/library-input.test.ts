import {expect, test} from 'vitest';
import * as pegwise from '../source/index.js';

const {cataloguePuzzle, dual, InputError, legalJumps, makeJump, parsePuzzle, solve, verify} =
	pegwise;
const puzzle = parsePuzzle('name: Row\nOO.O').puzzle;
const {board, start} = puzzle;
const triangle = cataloguePuzzle('triangle');
const jump = {from: 0, over: 1, into: 2};
const line = {start, jumps: [jump], finish: [2, 3]};
// oxlint-disable-next-line no-sparse-arrays
const gapped = [1, , 3];

test.each([
	['not a puzzle', () => solve(undefined)],
	['not a puzzle', () => solve(parsePuzzle('OO.O'))],
	['start must be a list of holes from 0 to 14', () => solve({...triangle, start: [15]})],
	['start must be', () => solve({...puzzle, start: gapped})],
	['goal must be', () => solve({...puzzle, goal: {maxPegs: 0}})],
	['goal must be', () => solve({...puzzle, goal: 'any'})],
	['plain data', () => solve({...puzzle, onDone() {}})],
	['not a board', () => solve({...triangle, board: {...triangle.board, lattice: 'square'}})],
	['not a board', () => solve({...puzzle, board: {...board, jumps: board.jumps.slice(1)}})],
	['not a board', () => legalJumps(puzzle, start)],
	['options must be an object', () => solve(puzzle, null)],
	['controller.signal', () => solve(puzzle, {signal: new AbortController()})],
	['{signal}', () => solve(puzzle, new AbortController().signal)],
	['onProgress must be a function', () => solve(puzzle, {onProgress: true})],
	['timeLimit must be', () => solve(puzzle, {timeLimit: '5s'})],
	['timeLimit must be a number', () => solve(puzzle, {timeLimit: '5'})],
	['timeLimit must be a number', () => solve(puzzle, {timeLimit: null})],
	['signal must be', () => solve(puzzle, {signal: null})],
	['onProgress must be a function', () => solve(puzzle, {onProgress: false})],
	['options must be an object', () => Promise.all([puzzle].map(solve))],
	['no option "timelimit"; the options are timeLimit', () => solve(puzzle, {timelimit: 5})],
	['no option "peg"', () => pegwise.generate(puzzle, {peg: 3})],
	['from 0 to 3', () => pegwise.formatHole(board, 4)],
	['no hole "z9"', () => pegwise.parseHole(board, 'z9')],
	['just one hole', () => pegwise.parseHole(board, '1 2')],
	['only a solved outcome', () => pegwise.formatSolution(board, {status: 'impossible'})],
	['from 0 to 3', () => pegwise.formatSolution(board, {jumps: [[2, 3, 4]]})],
	['legend must be text', () => parsePuzzle('OO.O', {legend: {}})],
	['lattice must be', () => parsePuzzle('OO.O', {lattice: 'hex'})],
	['needs the number of pegs', () => pegwise.generate(puzzle, {})],
	['takes a name', () => cataloguePuzzle()],
	['a jump must be three holes', () => verify(triangle, [[3, 0]])],
	['notation must be', () => verify(triangle, '4-1', 'one')],
	['only a solved outcome', () => dual(board, {status: 'impossible'})],
	['do not lead', () => dual(triangle.board, line)],
	['do not lead', () => dual(board, {...line, finish: [2]})],
	['do not lead', () => dual(board, {start, jumps: [jump, jump]})],
	['2 is empty', () => makeJump(start, [1, 2, 3])],
	['3 holds a peg', () => makeJump(start, [0, 1, 3])],
	['two are one hole', () => makeJump(start, [0, 0, 2])],
])('refusal %#: %s', async (cause, call) => {
	const error = await Promise.resolve()
		.then(call)
		.catch(error => error);
	expect(error).toBeInstanceOf(InputError);
	expect(error.message).toContain(cause);
});

test('a puzzle may come from JSON, or have fields of its own', async () => {
	const outcomes = await Promise.all([
		solve(JSON.parse(JSON.stringify(puzzle)), {maxMemory: Infinity}),
		solve({...puzzle, id: 7, goal: {maxPegs: 1, finish: [1]}}),
	]);
	expect(outcomes).toMatchObject(outcomes.map(() => ({status: 'solved', finish: [1]})));
	expect(verify({...puzzle, onDone() {}}, '0-2 3-1').status).toBe('solved');
});

test('a board may be built by hand, with its jumps in any order', async () => {
	const reversed = {...triangle.board, jumps: triangle.board.jumps.toReversed()};
	const shifted = {...reversed, cells: reversed.cells.map(({x, y}) => ({x: x + 3, y: y + 1}))};
	for (const other of [reversed, shifted]) {
		const {solutions} = await pegwise.count({...triangle, board: other});
		expect(solutions).toBe(29_760n);
	}
	const [step] = pegwise.watch({...triangle, board: reversed}, {strategy: 'symmetry'});
	expect(step.jump).toEqual({from: 3, over: 1, into: 0});
	expect(dual(board, {start, jumps: [jump]})).toEqual({
		start: [0, 1],
		jumps: [jump],
		finish: [2],
		moves: 1,
	});
});

const primitives = [undefined, null, true, -1, 1.5, Number.NaN, 2 ** 60, 1n, '', 'x', Symbol('x')];
const objects = [{}, Object.create(null), [], gapped, [null], new Set([1]), new Uint8Array(1)];
const strangers = [...primitives, ...objects, () => 1];

/** The value with one part, at any depth, replaced by each stranger. Of a list, only the first item. */
function* spoilt(value, isList = Array.isArray(value)) {
	yield* strangers;
	if (typeof value !== 'object' || value instanceof AbortSignal) return;
	for (const key of Object.keys(value).slice(0, isList ? 1 : undefined)) {
		for (const part of spoilt(value[key]))
			yield Object.assign(isList ? [...value] : {...value}, {[key]: part});
	}
}

const limits = {timeLimit: 5, maxMemory: 64, signal: new AbortController().signal, onProgress() {}};
const soundCalls = {
	analyse: [puzzle, limits],
	cataloguePuzzle: ['cross'],
	count: [puzzle, limits],
	dual: [board, line],
	fewestMoves: [puzzle, limits],
	fewestPegs: [puzzle, limits],
	formatHole: [board, 1, 'grid'],
	formatPuzzle: [puzzle],
	formatSolution: [board, line, 'grid'],
	generate: [puzzle, {pegs: 2, seed: 1, difficulty: 'easy', count: 1, ...limits}],
	legalJumps: [board, start],
	makeJump: [start, jump],
	packs: [puzzle, limits],
	mostPegs: [puzzle, limits],
	parseHole: [board, 'b1', 'grid'],
	parsePuzzle: ['OO.O', {lattice: 'square', legend: 'peg=O,empty=.', pick: 1, inferGoal: true}],
	solutions: [puzzle, limits],
	solve: [{...puzzle, goal: {finish: [1]}}, limits],
	verify: [puzzle, [jump], 'index0'],
	verifyTrace: [puzzle, 'make 0 1 2', 'index0'],
	watch: [puzzle, {strategy: 'symmetry', maxMemory: 1}],
};

test.each(Object.entries(pegwise).filter(([name]) => name !== 'InputError'))(
	'%s answers or throws an InputError, whatever it is given',
	async (name, entry) => {
		async function call(given) {
			const answer = await entry(...given);
			await answer?.next?.();
		}
		const sound = soundCalls[name];
		await call(sound);
		const faults = [];
		for (const [index, argument] of sound.entries()) {
			for (const bad of spoilt(argument)) {
				await call(sound.with(index, bad)).catch(error => {
					if (!(error instanceof InputError)) faults.push({index, bad, error});
				});
			}
		}
		expect(faults).toEqual([]);
	},
);

test('the rules and the watched search follow a table of jumps that a program has changed', () => {
	const rightwards = {...board, jumps: board.jumps.filter(({from, into}) => from < into)};
	const variant = {...puzzle, board: rightwards};
	expect(verify(variant, '0-2 3-1').fault).toBe('not-a-line');
	expect([...pegwise.watch(variant)].map(({kind}) => kind)).toEqual(['make', 'dead-end', 'undo']);
});

test('holes are named and read, and a solution is printed, in any notation', async () => {
	const cross = cataloguePuzzle('cross');
	for (const notation of [undefined, 'index1', 'grid', 'rowcol0']) {
		const names = cross.start.map(hole => pegwise.formatHole(cross.board, hole, notation));
		expect(names.map(name => pegwise.parseHole(cross.board, name, notation))).toEqual(cross.start);
	}
	const text = pegwise.formatSolution(cross.board, await solve(cross), 'grid');
	expect(text).toMatch(/^1\. d3 over e3 into f3\n/);
	expect(verify(cross, text)).toMatchObject({status: 'solved', moves: 5});
});

test('every solution comes with its number of moves', async () => {
	const {jumps, moves} = await pegwise.fewestMoves(triangle);
	expect([jumps.length, moves]).toEqual([13, 10]);
	expect([verify(triangle, jumps).moves, (await pegwise.analyse(triangle)).shortest.moves]).toEqual(
		[10, 10],
	);
	expect([...pegwise.watch(puzzle)].find(({solution}) => solution).solution.moves).toBe(2);
});
