import {expect, test} from 'vitest';
import {makeBoard} from '../../source/rules/board.js';
import {makeJump} from '../../source/rules/position.js';
import {verify} from '../../source/rules/solution.js';
import {Budget} from '../../source/search/budget.js';
import {packs} from '../../source/search/solvers/packs.js';
import {solve} from '../../source/search/solvers/solve.js';
import {challenges} from '../../source/text/challenges.js';
import {lessonSheet} from '../../source/text/diagrams/sheets.js';
import {holeNames} from '../../source/text/notation.js';
import {stepTitles} from '../../source/text/steps-in-words.js';
import {jsonLines, shell} from '../support/command.js';
import {named, sample, smallPuzzles, unlimited} from '../support/puzzles.js';

const lengthsOf = (board, holes) =>
	holes.flatMap(a =>
		holes.map(b => {
			const across = board.cells[a].x - board.cells[b].x;
			const down = board.cells[a].y - board.cells[b].y;
			return across ** 2 + (board.lattice === 'triangular' ? 3 : 1) * down ** 2;
		}),
	);

/** Holds each step to what it says of itself, by the rules alone. */
function expectSound(puzzle, {steps, jumps}) {
	expect(verify(puzzle, jumps).status).toBe('solved');
	expect(steps.flatMap(step => step.jumps)).toEqual(jumps);
	const holesIn = step => step.jumps.flatMap(({from, over, into}) => [from, over, into]);
	let position = puzzle.start;
	for (const step of steps) {
		const before = position;
		position = step.jumps.reduce(makeJump, before);
		expect(before.filter(hole => !position.includes(hole))).toEqual(step.clears);
		if (step.kind === 'jump') continue;
		expect(position.filter(hole => !before.includes(hole))).toEqual([]);
		expect(new Set(holesIn(step))).toEqual(new Set([...step.clears, ...step.helpers]));
		expect([2, 3]).toContain(step.helpers.length);
	}
	for (const step of steps.filter(({repeats}) => repeats)) {
		const [first, again] = [steps[step.repeats - 1], step].map(holesIn);
		expect(lengthsOf(puzzle.board, again)).toEqual(lengthsOf(puzzle.board, first));
	}
}

const english = named('english');
const lesson = packs(english, unlimited());

test('the English game is six steps, told by their places', () => {
	expectSound(english, lesson);
	expect(stepTitles(english.board, lesson.steps)).toEqual([
		'L-pack in the middle',
		'six-pack on the left arm',
		'the same, on the top arm',
		'six-pack on the right arm',
		'L-pack at the bottom',
		'one jump up, at the bottom',
	]);
});

test.each([
	['french', named('french'), 11],
	['triangle', named('triangle'), 6],
	['wiegleb', named('wiegleb'), 20],
	['a pattern', named('english', 16, {finish: [0, 1, 2, 16, 30, 31, 32]}), 6],
	['diagonal jumps', {...english, board: makeBoard('diagonal', english.board.cells)}, 6],
])('%s takes few steps', (_, puzzle, most) => {
	const found = packs(puzzle, unlimited());
	expectSound(puzzle, found);
	expect(found.steps.length).toBeLessThanOrEqual(most);
	expect(found.optimal).toBeUndefined();
});

test('it solves just what solve solves', () => {
	const statuses = sample(smallPuzzles, 12).map(puzzle => {
		const found = packs(puzzle, unlimited());
		expect(found.status).toBe(solve(puzzle, unlimited()).status);
		if (found.status === 'solved') expectSound(puzzle, found);
		return found.status;
	});
	expect(new Set(statuses)).toEqual(new Set(['solved', 'impossible']));
});

test('a limit that comes after the first solution leaves its single jumps', () => {
	class Short extends Budget {
		check({task}) {
			if (task === 'Looking for packs')
				new Budget(undefined, {isCancelled: () => true}).checkLimits();
		}
	}
	const found = packs(english, new Short());
	expectSound(english, found);
	expect(found.steps).toHaveLength(31);
});

test.each([
	['three-pack', 'three'],
	['six-pack', 'six'],
	['l-pack', 'L'],
])('the challenge %s is that one pack', (id, kind) => {
	const {puzzle} = challenges().find(each => each.id === id);
	expect(packs(puzzle, unlimited()).steps.map(step => step.kind)).toEqual([kind]);
});

test('the sheet has a diagram a step, with the pegs that it takes in black', () => {
	const sheet = lessonSheet(holeNames(english.board, 'grid'), english, lesson);
	const black = [...sheet.matchAll(/<g fill="#fff" font-size[^>]*>([^]*?)<\/g>/g)].map(
		([, group]) => [...group.matchAll(/>(\w+)</g)].map(([, name]) => name).join(' '),
	);
	expect(black).toHaveLength(6);
	expect(black.slice(0, 2)).toEqual(['c3 d3 e3 c4 c5 c6', 'a3 b3 a4 b4 a5 b5']);
});

test('a puzzle that is solved already has no steps, and still a sheet', () => {
	const puzzle = {...english, start: [16]};
	const found = packs(puzzle, unlimited());
	expect(found.steps).toEqual([]);
	expect(lessonSheet(holeNames(english.board, 'grid'), puzzle, found)).toContain('1 peg left');
});

test('the command gives the steps as JSON, and text that verify can read', () => {
	const [{steps, jumps}] = jsonLines('pegwise solve pyramid --packs');
	expect(steps.flatMap(step => step.jumps)).toEqual(jumps);
	expect(Object.keys(steps[0]).slice(0, 4)).toEqual(['kind', 'jumps', 'clears', 'helpers']);
	expect(
		shell('pegwise solve pyramid --packs | pegwise verify pyramid --moves-file -').status,
	).toBe(0);
	expect(shell('pegwise solve french --empty center --packs').status).toBe(1);
	expect(shell('pegwise solve --packs --dual').stderr).toContain('cannot be used together');
});
