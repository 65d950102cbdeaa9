import {isLesson} from '../../rules/steps.js';
import {lessonSheet, lineSheet} from '../../text/diagrams/sheets.js';
import {holeNames} from '../../text/notation.js';
import type {Names} from '../../text/phrases.js';
import type {RunAnswer} from '../model/routes.js';
import type {Binding} from './binding.js';
import {key} from './common.js';
import type {WithPuzzle} from './puzzle.js';

/** `suffix` ends the name of the file, and `sheetOf` makes its SVG. */
export const exportKey = <S extends WithPuzzle>(
	sheetOf: (names: Names, screen: S) => string,
	suffix = '',
): Binding<S> =>
	key('x', undefined, 'Export a sheet of diagrams, to print', screen => {
		const {app, puzzle} = screen;
		// From the letters and digits of the puzzle's name, so that it is a plain name on any system.
		const name = (puzzle.name ?? '').replace(/\.txt$/, '').toLowerCase();
		const words = name.match(/[\p{L}\p{N}]{1,16}/gu)?.slice(0, 4) ?? ['puzzle'];
		const sheet = (): string => sheetOf(holeNames(puzzle.board, app.state.notation), screen);
		app.push({kind: 'export', puzzle, file: `${words.join('-')}${suffix}.svg`, sheet});
	});

export const exportAnswerKey = (withDual: boolean): Binding<WithPuzzle & {answer: RunAnswer}> =>
	exportKey(
		(names, {answer: {puzzle, solution, finder}}) => {
			if (isLesson(solution) && !withDual) return lessonSheet(names, puzzle, solution);
			const remarks = solution.optimal ? [`Proved: these are the ${finder}`] : [];
			return lineSheet(names, puzzle, solution, {withDual, remarks});
		},
		withDual ? '-dual' : '',
	);
