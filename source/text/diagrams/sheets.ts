// Each exported function gives one whole SVG document.
import type {Proof} from '../../rules/proof.js';
import {meetsGoal, type Puzzle} from '../../rules/puzzle.js';
import {dual, type Solution} from '../../rules/solution.js';
import type {Lesson} from '../../rules/steps.js';
import {
	endsPhrase,
	finishPhrase,
	lengthPhrase,
	plural,
	questionPhrase,
	sentence,
	type Names,
} from '../phrases.js';
import {printable} from '../printable.js';
import {explain} from '../proof-in-words.js';
import {packsIntroduction} from '../steps-in-words.js';
import {caseFigures, endFigures, lineFigures, puzzleFigures, stepFigures} from './figures.js';
import {
	footnote,
	gallery,
	gap,
	heading,
	titleBar,
	page,
	prose,
	spaceBeside,
	svgDocument,
	type Gallery,
} from './page.js';
import {row, rule, stack, type Graphic} from './svg.js';

export type LineOptions = {
	readonly withDual?: boolean;
	/** Sentences to go under the title, such as what is proved about the line. */
	readonly remarks?: readonly string[];
};

const pegsKey = 'Pegs are shaded.';
const movesKey =
	'In each move the black peg follows the arrows, and takes the pegs that they cross. ' +
	'The caption gives each jump as (from, over, into).';
const stepsKey =
	'A pack takes the black pegs. Its helpers have a heavy rim, and end as they began. ' +
	'In a single jump the black peg follows the arrow. ' +
	'The caption gives each move as the holes that its peg stands in.';
const dualKey =
	'The dual swaps pegs with empty holes and runs time backwards: the same jumps, in reverse order.';

const titleOf = ({name = ''}: Puzzle): string => printable(name).trim() || 'Peg solitaire';

function topOf(names: Names, puzzle: Puzzle, ...answers: string[]): Graphic {
	const {cells, lattice} = puzzle.board;
	const question = `${plural(cells.length, 'hole')}, ${lattice} lattice · ${questionPhrase(names, puzzle)}`;
	return titleBar(titleOf(puzzle), [question, ...answers]);
}

/** The start, and the goal beside it if that is a position. */
export function puzzleSheet(names: Names, puzzle: Puzzle): string {
	const top = topOf(names, puzzle);
	const key = footnote(pegsKey);
	const {graphic, scale} = gallery(puzzleFigures(names, puzzle), spaceBeside(top, key), 1.75);
	return svgDocument(titleOf(puzzle), [top, graphic, key], scale);
}

/** A solution, or any legal beginning of one, with one diagram a move. */
export function lineSheet(
	names: Names,
	puzzle: Puzzle,
	line: Solution,
	{withDual = false, remarks = []}: LineOptions = {},
): string {
	const {board} = puzzle;
	const state = meetsGoal(puzzle, line.finish) ? 'Solved' : 'Not solved';
	const result = `${state}: ${finishPhrase(names, line)}; ${lengthPhrase(line.jumps)}`;
	const top = topOf(names, puzzle, [result, ...remarks].map(sentence).join(' '));
	const key = footnote([pegsKey, movesKey, ...(withDual ? [dualKey] : [])].join(' '));
	const {graphic, scale} = withDual
		? besideItsDual(names, puzzle, line, [top, key])
		: gallery(lineFigures(names, board, line), spaceBeside(top, key));
	return svgDocument(titleOf(puzzle), [top, graphic, key], scale);
}

/** A solution with one diagram a step. */
export function lessonSheet(names: Names, puzzle: Puzzle, lesson: Lesson): string {
	if (lesson.steps.length === 0) return lineSheet(names, puzzle, lesson);
	const result = `Solved in ${plural(lesson.steps.length, 'step')}: ${finishPhrase(names, lesson)}.`;
	const top = topOf(names, puzzle, result, packsIntroduction);
	const key = footnote(`${pegsKey} ${stepsKey}`);
	const {graphic, scale} = gallery(stepFigures(names, puzzle.board, lesson), spaceBeside(top, key));
	return svgDocument(titleOf(puzzle), [top, graphic, key], scale);
}

function besideItsDual(
	names: Names,
	{board}: Puzzle,
	line: Solution,
	rest: readonly Graphic[],
): Gallery {
	const width = page.width / 2 - gap;
	const halves = Object.entries({Original: line, Dual: dual(board, line)}).map(([title, each]) => ({
		head: stack([heading(`${title}: ${endsPhrase(names, board, each)}`, width), rule(width)], 2),
		figures: lineFigures(names, board, each),
	}));
	const fitted = ({head, figures}: (typeof halves)[number], most?: number): Gallery =>
		gallery(figures, {...spaceBeside(head, ...rest), width}, most);
	const scale = Math.min(...halves.map(half => fitted(half).scale));
	const columns = halves.map(half => stack([half.head, fitted(half, scale).graphic], gap));
	return {graphic: row(columns, 2 * gap), scale};
}

/** Why the puzzle has no solution: the argument in words, with its colours, weights or cases. */
export function proofSheet(names: Names, puzzle: Puzzle, proof: Proof): string {
	const {board} = puzzle;
	const {headline, paragraphs, drawing, pages} = explain(names, puzzle, proof);
	const top = topOf(names, puzzle, `Impossible: ${headline}.`);
	const words = stack(
		paragraphs.map(text => prose(text, page.width)),
		gap / 2,
	);
	const key = footnote(pegsKey);
	// The words name holes, so one diagram keeps the names.
	const named = puzzleFigures(names, puzzle);
	const figures = drawing
		? [named[0], ...endFigures(board, drawing, ['at the start', 'at the goal'])]
		: named;
	const space = spaceBeside(top, words, key);
	const opening = gallery(figures, {...space, height: space.height / (pages.length > 0 ? 5 : 1)});
	const galleries = [opening];
	if (pages.length > 0) {
		galleries.push(
			gallery(caseFigures(board, pages), spaceBeside(top, words, key, opening.graphic)),
		);
	}
	const [first, ...cases] = galleries.map(({graphic}) => graphic);
	const scale = Math.min(...galleries.map(each => each.scale));
	return svgDocument(titleOf(puzzle), [top, first, words, ...cases, key], scale);
}
