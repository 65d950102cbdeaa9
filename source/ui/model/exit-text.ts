import {isLesson} from '../../rules/steps.js';
import {formatPuzzle} from '../../text/boards/format-puzzle.js';
import {holeNames} from '../../text/notation.js';
import {jumpRows, lessonRows, puzzleHeading, solvedLine} from '../../text/reports.js';
import {withNotation} from '../../text/verify/own.js';
import {unsavedSketches} from './drafts.js';
import {puzzleOf} from './sketch.js';
import type {AppState} from './store.js';

function solutionText({lastAnswer, notation}: AppState): string[] {
	if (!lastAnswer) return [];
	const {puzzle, solution} = lastAnswer;
	const names = holeNames(puzzle.board, notation);
	return [
		[
			withNotation(puzzleHeading(names, puzzle), notation),
			solvedLine(names, solution),
			...(isLesson(solution)
				? lessonRows(names, puzzle.board, solution)
				: jumpRows(names, solution)),
			'',
		].join('\n'),
	];
}

/** What is left on the ordinary screen, where it can be copied: unsaved drawings and the last solution. */
export function exitText(app: AppState): string {
	const drawings = unsavedSketches(app).map(
		sketch =>
			`This drawing was not saved. Copy it into a file to keep it:\n\n${formatPuzzle(puzzleOf(sketch))}`,
	);
	return [...drawings, ...solutionText(app)].join('\n');
}
