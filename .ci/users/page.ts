// Uses pegwise/rules, as a web page would.
import {
	cataloguePuzzle,
	dual,
	formatPuzzle,
	legalJumps,
	makeJump,
	parsePuzzle,
	verify,
	watch,
	type Puzzle,
} from 'pegwise/rules';

const {puzzle}: {puzzle: Puzzle} = parsePuzzle(formatPuzzle(cataloguePuzzle('triangle')));
const {board, start} = puzzle;

for (const step of watch(puzzle)) {
	if (step.kind !== 'solution') continue;
	console.log(
		[
			makeJump(start, legalJumps(board, start)[0]).length,
			verify(puzzle, '3-0 6-1').status,
			step.calls,
			dual(board, step.solution).finish,
		].join(' '),
	);
	break;
}
