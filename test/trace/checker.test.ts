import {describe, expect, test} from 'vitest';
import {legalJumps, makeJump} from '../../source/rules/position.js';
import {withEmptyHoles} from '../../source/rules/puzzle.js';
import {checkSteps} from '../../source/rules/trace/check.js';
import {summaryOf} from '../../source/text/trace/summary.js';
import {named, sample, smallPuzzles} from '../support/puzzles.js';
import {dice, otherSlips, referee, run, slips, stepsIn} from './student.js';

const triangle = named('triangle');
const check = (puzzle, steps) => checkSteps(puzzle, () => steps);

function anyTriangle({below, pick}) {
	const goal = pick([{maxPegs: 1}, {maxPegs: 2}, {maxPegs: 3}, {finish: [below(15)]}]);
	return {...withEmptyHoles(triangle, [below(15)]), goal};
}

/** `3-0` is a make, `^3-0` its undo, and `^` a bare undo. */
const stepsOf = ({board}, text) =>
	text.split(' ').map((word, at) => ({
		kind: word.startsWith('^') ? 'undo' : 'make',
		jump: board.jumps.find(({from, into}) => word.replace('^', '') === `${from}-${into}`),
		line: at + 1,
	}));

describe('a correct program is never blamed', () => {
	test('in any style, on any board, wherever it is cut off', () => {
		const random = dice(1);
		const puzzles = [
			...sample(smallPuzzles, 100),
			...Array.from({length: 60}, () => anyTriangle(random)),
		];
		const memories = new Set();
		for (const puzzle of puzzles) {
			const style = {...random.style(), mostSteps: 1 + random.below(500)};
			const steps = stepsIn(run(puzzle, style, random));
			const verdict = check(puzzle, steps);
			const calls = 1 + steps.filter(({kind}) => kind === 'make').length;
			expect({style, ...verdict}).toMatchObject({status: 'sound', calls});
			memories.add(`${style.remembers} as ${verdict.remembers}`);
		}
		// A short trace may not show all that its program remembers, but none shows more.
		expect(memories).toEqual(
			new Set([
				'nothing as nothing',
				'positions as nothing',
				'positions as positions',
				'images as nothing',
				'images as positions',
				'images as images',
			]),
		);
	});

	test('one that prunes only losing jumps is sound, and is not said to remember', () => {
		const wins = pegs =>
			pegs.length === 1 ||
			legalJumps(triangle.board, pegs).some(jump => wins(makeJump(pegs, jump)));
		const puzzle = {...triangle, start: [1, 2, 7, 8, 10, 11, 12, 13, 14]};
		function* search(pegs, isKept) {
			for (const jump of legalJumps(triangle.board, pegs).filter(each =>
				isKept(makeJump(pegs, each)),
			)) {
				yield {kind: 'make', jump};
				yield* search(makeJump(pegs, jump), isKept);
				yield {kind: 'undo', jump};
			}
		}
		const verdictOf = isKept => check(puzzle, stepsIn([...search(puzzle.start, isKept)]));
		const whole = verdictOf(() => true);
		const pruned = verdictOf(pegs => pegs.length > 5 || wins(pegs));
		expect(whole.solutions).toBeGreaterThan(0);
		expect(pruned).toMatchObject({
			status: 'sound',
			solutions: whole.solutions,
			remembers: 'nothing',
		});
		expect(pruned.firstSkip.kind).toBe('skipped');
		expect(verdictOf(pegs => pegs.length > 5)).toMatchObject({
			fault: {kind: 'skipped'},
			mayPrune: false,
		});
	});

	test('unless a skip is too far from the end to judge, which is said', () => {
		const english = named('english', 16, {finish: [13]});
		expect(check(english, stepsOf(english, '28-16 ^'))).toMatchObject({
			fault: {line: 2},
			mayPrune: true,
		});
	});

	test('one that lists all solutions has them counted', () => {
		const puzzle = named('triangle-4', 1);
		const events = run(puzzle, {remembers: 'nothing', afterSolution: 'go on', mostSteps: Infinity});
		expect(check(puzzle, stepsIn(events))).toMatchObject({solutions: 14, complete: true});
	});

	test('a second search after a solution is left unchecked', () => {
		const puzzle = named('triangle-4', 1);
		const once = run(puzzle, {remembers: 'nothing', afterSolution: 'unwind'});
		const endLine = stepsIn(once).length + 1;
		expect(check(puzzle, stepsIn([...once, ...once]))).toMatchObject({
			solutions: 1,
			complete: false,
			endLine,
		});
	});
});

test('an image is no excuse under a symmetry that moves the goal', () => {
	const anywhere = named('triangle-4', 0);
	const steps = stepsIn(
		run(anywhere, {remembers: 'images', asks: 'on entry', mostSteps: Infinity}),
	);
	expect(check(anywhere, steps)).toMatchObject({status: 'sound', remembers: 'images'});
	expect(check({...anywhere, goal: {finish: [1]}}, steps).firstSkip.kind).toBe('skipped');
});

test.each([
	['3-0 5-0', {kind: 'illegal', line: 2, call: 2, jump: {from: 5, over: 2, into: 0}}],
	['3-0 5-3 ^', {kind: 'skipped', line: 3, call: 3, jump: {from: 0, over: 2, into: 5}}],
	['3-0 5-3 ^3-0', {kind: 'bad-undo', line: 3, call: 3, jump: {from: 3, over: 1, into: 0}}],
	['^3-0', {kind: 'bad-undo', line: 1, call: 1}],
])('the fault of %s', (text, fault) => {
	expect(check(triangle, stepsOf(triangle, text)).fault).toMatchObject(fault);
});

test('a jump that a call makes twice is repeated', () => {
	const puzzle = {...triangle, start: [0, 1, 14]};
	expect(check(puzzle, stepsOf(puzzle, '0-3 ^ 0-3'))).toMatchObject({
		fault: {kind: 'repeated', line: 3, call: 1},
		causes: [],
	});
});

describe('a planted slip', () => {
	const random = dice(2);
	const trials = slips
		.flatMap(slip => Array.from({length: 30}, () => slip))
		.map(slip => {
			const puzzle = anyTriangle(random);
			const steps = stepsIn(run(puzzle, {...random.style(), slip, mostSteps: 150}, random));
			return {slip, steps, due: referee(puzzle, steps), ...check(puzzle, steps)};
		});
	const faulty = trials.filter(({status}) => status === 'faulty');

	test('is caught where an independent replay catches it', () => {
		const caught = trials.filter(({due}) => due);
		expect(new Set(caught.map(({slip}) => slip))).toEqual(new Set(slips));
		for (const {due, fault, firstSkip} of caught) expect(fault ?? firstSkip).toMatchObject(due);
	});

	test('is the only cause named in 95 of 100 faulty traces', () => {
		const named = faulty.filter(each => summaryOf(each).causes.join() === each.slip);
		expect(faulty.length).toBeGreaterThan(180);
		expect(named.length / faulty.length).toBeGreaterThanOrEqual(0.95);
	});

	test.each(['from', 'over', 'into'])(
		"in the undo of %s is shown with the program's own board",
		part => {
			const spoilt = faulty
				.map(each => ({...each, cause: each.causes.find(({slip}) => slip === each.slip)}))
				.filter(({slip, cause}) => slip === `undo-${part}` && cause?.spoiltBy);
			expect(spoilt.length).toBeGreaterThan(20);
			for (const {steps, fault, cause} of spoilt) {
				const {believed, spoiltBy} = cause;
				const boards = steps
					.slice(0, fault.line)
					.map(({pegs}) => [...pegs.keys()].filter(hole => pegs[hole]));
				const hole = spoiltBy.jump[part];
				expect(boards).toContainEqual(believed);
				expect(steps[spoiltBy.line - 1]).toMatchObject({kind: 'undo', jump: spoiltBy.jump});
				expect([believed, fault.position].map(pegs => pegs.includes(hole))).toEqual([
					part === 'into',
					part !== 'into',
				]);
			}
		},
	);

	test('in the table is named by its jump', () => {
		const puzzle = named('triangle-4', 1);
		const style = {remembers: 'nothing', afterSolution: 'go on', slip: 'missing-jump'};
		const lacking = Array.from({length: 20}, () =>
			check(puzzle, stepsIn(run(puzzle, style, random))),
		).filter(({fault}) => fault);
		expect(lacking.length).toBeGreaterThan(5);
		for (const {fault, causes} of lacking)
			expect(causes).toContainEqual({slip: 'missing-jump', lacking: [fault.jump]});
	});
});

test.each(otherSlips)('%s is among the causes, though scripts are not told of it', slip => {
	const random = dice(5);
	for (let trial = 0; trial < 10; trial++) {
		const style = {...random.style(), remembers: 'nothing', slip, mostSteps: 100};
		const verdict = check(triangle, stepsIn(run(triangle, style, random)));
		expect(verdict.causes.map(cause => cause.slip)).toContain(slip);
		expect(summaryOf(verdict).causes).not.toContain(slip);
	}
});
