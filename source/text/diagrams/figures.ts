// Diagrams with their captions.
import type {Board} from '../../rules/board.js';
import {makeJump} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf, type Solution} from '../../rules/solution.js';
import type {Lesson} from '../../rules/steps.js';
import {plural, sentence, tuplePhrase, type Names} from '../phrases.js';
import type {Drawing, Page} from '../proofs/page.js';
import {chainsOf} from '../reports.js';
import {stepTitles} from '../steps-in-words.js';
import {diagram} from './diagram.js';
import {captioned, gap, heading, prose} from './page.js';
import {centred, row, rule, stack, type Graphic} from './svg.js';

/** In its hole, `(2,3)` needs no brackets. */
const labelsOf = (names: Names): string[] => names.map(name => name.replaceAll(/[()]/g, ''));

/** The start, then the goal if that is a position. */
export function puzzleFigures(names: Names, {board, start, goal}: Puzzle): Graphic[] {
	const labels = labelsOf(names);
	return [
		captioned(diagram(board, {pegs: start, labels}), 'Start'),
		...('finish' in goal ? [captioned(diagram(board, {pegs: goal.finish, labels}), 'Goal')] : []),
	];
}

/** The position before each move, and then the last one. */
export function lineFigures(
	names: Names,
	board: Board,
	{start, jumps, finish}: Solution,
): Graphic[] {
	const labels = labelsOf(names);
	let pegs = start;
	const figures = movesOf(jumps).map((move, index) => {
		const before = diagram(board, {pegs, labels, move});
		const caption = move.map(jump => tuplePhrase(names, jump)).join(' ');
		pegs = move.reduce(makeJump, pegs);
		return captioned(before, caption, `${index + 1}.`);
	});
	const last = diagram(board, {pegs: finish, labels, move: []});
	return [...figures, captioned(last, `${plural(finish.length, 'peg')} left`)];
}

/** The position before each step. */
export function stepFigures(names: Names, board: Board, {start, steps}: Lesson): Graphic[] {
	const labels = labelsOf(names);
	const titles = stepTitles(board, steps);
	let pegs = start;
	return steps.map((step, index) => {
		const {kind, jumps} = step;
		const before = diagram(board, {
			pegs,
			labels,
			...(kind === 'jump' ? {move: jumps} : {pack: step}),
		});
		pegs = jumps.reduce(makeJump, pegs);
		return captioned(
			before,
			sentence(`${titles[index]}: ${chainsOf(names, jumps)}`),
			`${index + 1}.`,
		);
	});
}

/** The same weights or letters under the pegs at each end of an argument. */
export function endFigures(
	board: Board,
	{labels, caption, pegs, goal}: Drawing,
	[atFirst, atLast]: readonly [string, string],
): Graphic[] {
	const signed = labels.map(label => label.replace('-', '−'));
	const figure = (position: Drawing['pegs'], when: string): Graphic =>
		captioned(diagram(board, {pegs: position, labels: signed}), `${caption} ${when}`);
	return [figure(pegs, atFirst), ...(goal.length > 0 ? [figure(goal, atLast)] : [])];
}

/** Narrower than this, a case's words would be a column taller than its drawings. */
const leastCaseWidth = 400;

/** The pages of a proof by cases, all of one width. */
export function caseFigures(board: Board, pages: readonly Page[]): Graphic[] {
	const ends = pages.map(
		({drawing}) =>
			drawing && row(endFigures(board, drawing, ['after the first jump', 'before the last']), gap),
	);
	const width = Math.max(leastCaseWidth, ...ends.map(pair => pair?.width ?? 0));
	return pages.map(({title, paragraphs}, index) => {
		const pair = ends[index];
		const words = prose(paragraphs.join(' '), width);
		const drawn = pair ? [centred(pair, width)] : [];
		return stack([rule(width), heading(title, width), ...drawn, words], gap / 4);
	});
}
