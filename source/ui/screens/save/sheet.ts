import {verify} from '../../../rules/solution.js';
import {lineSheet, proofSheet, puzzleSheet} from '../../../text/diagrams/sheets.js';
import type {Names} from '../../../text/phrases.js';
import {latestOf} from '../../model/navigation.js';
import type {ExportPrompt} from '../../model/state.js';
import {jumpsMade} from '../../model/turns.js';

/** What a screen shows, as an SVG document. */
export function sheetOf(names: Names, screen: ExportPrompt['of']): string {
	if (screen.kind === 'replay') return sheetOf(names, screen.of);
	if (screen.kind === 'play') {
		const {puzzle, turns} = screen;
		return turns.at === 0
			? puzzleSheet(names, puzzle)
			: lineSheet(names, puzzle, verify(puzzle, jumpsMade(turns)));
	}
	const {kind, run} = screen;
	const {puzzle, solutions, failure, finder} = run;
	if (solutions.length === 0) {
		return failure?.status === 'impossible'
			? proofSheet(names, puzzle, failure)
			: puzzleSheet(names, puzzle);
	}
	const solution = latestOf(run);
	const remarks = solution.optimal ? [`Proved: these are the ${finder}`] : [];
	return lineSheet(names, puzzle, solution, {withDual: kind === 'dual', remarks});
}
