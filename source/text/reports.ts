// Results as lines of plain text. `verify` reads solutions back from these.
import type {Board, Jump} from '../rules/board.js';
import {rowStep} from '../rules/lattice.js';
import {positionsAlong} from '../rules/position.js';
import type {Puzzle} from '../rules/puzzle.js';
import {movesOf, type Solution} from '../rules/solution.js';
import type {Lesson} from '../rules/steps.js';
import {pictureRows} from './boards/format-puzzle.js';
import {cataloguePuzzle} from './catalogue.js';
import {
	figure,
	holeList,
	jumpPhrase,
	lengthPhrase,
	questionPhrase,
	solvedPhrase,
	titlePhrase,
	triplePhrase,
	type Names,
} from './phrases.js';
import {stepSentences, stepTitles} from './steps-in-words.js';

/** A board of the catalogue, under its own name, goes without saying its lattice. */
function isBuiltIn({name = '', board}: Puzzle): boolean {
	const builtIn = cataloguePuzzle(name.replace(' ', '-'));
	const shape = (each: Board): string => [each.lattice, ...pictureRows(each, [])].join();
	return builtIn?.name === name && shape(builtIn.board) === shape(board);
}

/** The first line of an answer: the board, what was asked of it, and the lattice that was used. */
export const headingOf = (puzzle: Puzzle, ...question: string[]): string =>
	[
		titlePhrase(puzzle),
		...question,
		...(isBuiltIn(puzzle) ? [] : [`${puzzle.board.lattice} lattice`]),
	].join(' · ');

export const puzzleHeading = (names: Names, puzzle: Puzzle): string =>
	headingOf(puzzle, questionPhrase(names, puzzle));

export function solvedLine(names: Names, solution: Solution): string {
	const where = solution.finish.length > 0 ? `, in ${holeList(names, solution.finish)}` : '';
	return `${solvedPhrase(solution)}${where}; ${lengthPhrase(solution.jumps)}`;
}

/** A numbered row for each jump: `1.  3 over  1 into  0`. */
export function jumpRows(names: Names, {jumps}: Pick<Solution, 'jumps'>): string[] {
	const numberWidth = String(jumps.length).length;
	const nameWidth = Math.max(...names.map(name => name.length));
	const padded = names.map(name => name.padStart(nameWidth));
	return jumps.map(
		(jump, index) => `${String(index + 1).padStart(numberWidth)}. ${jumpPhrase(padded, jump)}`,
	);
}

/** The start, then each jump with the board after it. */
export function frameRows(names: Names, board: Board, solution: Solution): string[] {
	const rows = jumpRows(names, solution);
	return positionsAlong(solution.start, solution.jumps).flatMap((position, made) => [
		'',
		...rows.slice(made - 1, made),
		...pictureRows(board, position),
	]);
}

/** Each step in words, above its jumps. */
export function lessonRows(names: Names, board: Board, lesson: Lesson): string[] {
	const titles = stepTitles(board, lesson.steps);
	const rows = jumpRows(names, lesson);
	return lesson.steps.flatMap((step, index) => [
		'',
		`Step ${index + 1}: ${titles[index]}`,
		...stepSentences(names, lesson.steps, index),
		...rows.splice(0, step.jumps.length),
	]);
}

/** `3-1-0 5-4-3` */
export const tripleLine = (names: Names, {jumps}: Solution): string =>
	jumps.map(jump => triplePhrase(names, jump)).join(' ');

/** Each move as the holes that its peg stands in: `d2-d4, c7-e7-e5`. */
export const chainsOf = (names: Names, jumps: readonly Jump[]): string =>
	movesOf(jumps)
		.map(move => [move[0].from, ...move.map(jump => jump.into)].map(hole => names[hole]).join('-'))
		.join(', ');

export const movesLine = (names: Names, {jumps}: Solution): string =>
	`Moves: ${chainsOf(names, jumps)}`;

/** The board with a short text in the place of each hole. */
export function markedRows({lattice, cells}: Board, marks: readonly string[]): string[] {
	const widest = Math.max(...marks.map(mark => mark.length));
	const pitch = Math.ceil((widest + 1) / rowStep(lattice));
	const rows = Array.from({length: cells[cells.length - 1].y + 1}, () => '');
	for (const [hole, {x, y}] of cells.entries()) {
		rows[y] = rows[y].padEnd(x * pitch) + marks[hole].padStart(widest);
	}
	return rows;
}

/** Rows of figures, each column aligned to the right. */
export function figureRows(rows: ReadonlyArray<readonly string[]>): string[] {
	const widthOf = (column: number): number => Math.max(...rows.map(row => row[column].length));
	return rows.map(row => row.map((cell, column) => cell.padStart(widthOf(column))).join('  '));
}

export const finishRows = (names: Names, byFinish: ReadonlyMap<number, bigint>): string[] =>
	figureRows([...byFinish].map(([hole, count]) => [names[hole], figure(count)])).map(
		row => `  in hole ${row}`,
	);
