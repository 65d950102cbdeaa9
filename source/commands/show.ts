import {pictureRows} from '../text/boards/format-puzzle.js';
import {puzzleSheet} from '../text/diagrams/sheets.js';
import {markedRows, puzzleHeading} from '../text/reports.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {boardFields, printJson, puzzleFields} from './json.js';
import {results} from './output.js';
import type {Request} from './request.js';

function printPuzzle({names, puzzle}: Request): void {
	const {board, start, goal} = puzzle;
	results.print(puzzleHeading(names, puzzle), '', ...pictureRows(board, start));
	if ('finish' in goal && goal.finish.length > 1)
		results.print('', 'Goal:', ...pictureRows(board, goal.finish));
	results.print('', `Holes, on a ${board.lattice} lattice:`, ...markedRows(board, names));
}

export function run(request: Request): ExitCode {
	const {flags, names, puzzle} = request;
	if (flags.json) printJson({...puzzleFields(puzzle), ...boardFields(puzzle.board)});
	else if (flags.svg) results.write(puzzleSheet(names, puzzle));
	else printPuzzle(request);
	return exitCodes.done;
}
