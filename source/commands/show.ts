import {pictureRows} from '../text/boards/format-puzzle.js';
import {markedRows, puzzleHeading} from '../text/reports.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {boardFields, printJson, puzzleFields} from './json.js';
import {results} from './output.js';
import type {Request} from './request.js';

export function run({flags, names, puzzle}: Request): ExitCode {
	if (flags.json) {
		printJson({...puzzleFields(puzzle), ...boardFields(puzzle.board)});
		return exitCodes.done;
	}
	const {board, start, goal} = puzzle;
	results.print(puzzleHeading(names, puzzle), '', ...pictureRows(board, start));
	if ('finish' in goal && goal.finish.length > 1)
		results.print('', 'Goal:', ...pictureRows(board, goal.finish));
	results.print('', `Holes, on a ${board.lattice} lattice:`, ...markedRows(board, names));
	return exitCodes.done;
}
