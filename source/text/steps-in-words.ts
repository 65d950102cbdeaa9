// Steps and jumps for someone at a wooden board, which has no numbers: what, where and which way.
import type {Board, Hole, Jump} from '../rules/board.js';
import {boundsOf, type Cell} from '../rules/lattice.js';
import type {PackKind, Step} from '../rules/steps.js';
import {holeList, type Names} from './phrases.js';

export const packsIntroduction =
	'A pack is a run of jumps that takes the pegs of one shape, and leaves all else as it was.';

const packNames: Readonly<Record<PackKind, string>> = {
	three: 'three-pack',
	six: 'six-pack',
	L: 'L-pack',
	'small-triangle': 'small triangle',
	'large-triangle': 'large triangle',
};

/** "up", or "down and left". */
export function directionPhrase({cells}: Board, {from, into}: Jump): string {
	const along = (axis: keyof Cell, back: string, on: string): string =>
		[back, '', on][Math.sign(cells[into][axis] - cells[from][axis]) + 1];
	return [along('y', 'up', 'down'), along('x', 'left', 'right')].filter(Boolean).join(' and ');
}

/** Whether the holes stick out of the board, so that every way out of them runs in one direction. */
function isArm(board: Board, holes: readonly Hole[]): boolean {
	const exits = board.jumps.filter(({from, over}) => holes.includes(from) && !holes.includes(over));
	return new Set(exits.map(jump => directionPhrase(board, jump))).size === 1;
}

/** "in the middle", "at the top left" or "on the right arm". */
function placePhrase(board: Board, holes: readonly Hole[]): string {
	const {max} = boundsOf(board.cells);
	function third(axis: keyof Cell, first: string, last: string): string {
		const mean = holes.reduce((sum, hole) => sum + board.cells[hole][axis], 0) / holes.length;
		if (3 * mean < max[axis]) return first;
		return 3 * mean > 2 * max[axis] ? last : '';
	}
	const side = `${third('y', 'top', 'bottom')} ${third('x', 'left', 'right')}`.trim();
	if (!side) return 'in the middle';
	return isArm(board, holes) ? `on the ${side} arm` : `at the ${side}`;
}

/** What there is to remember of each step: "six-pack on the top arm", "the same, on the left arm". */
export const stepTitles = (board: Board, steps: readonly Step[]): string[] =>
	steps.map(({kind, jumps, clears, repeats}, index) => {
		const place = placePhrase(board, clears);
		if (kind === 'jump') return `one jump ${directionPhrase(board, jumps[0])}, ${place}`;
		if (repeats === undefined) return `${packNames[kind]} ${place}`;
		const followsItsLike = (steps[index - 1].repeats ?? index) === repeats;
		return followsItsLike
			? `the same, ${place}`
			: `${packNames[kind]} ${place}, as in step ${repeats}`;
	});

/** "Step 2 of 6: six-pack on the left arm" */
export const stepHeading = (board: Board, steps: readonly Step[], index: number): string =>
	`Step ${index + 1} of ${steps.length}: ${stepTitles(board, steps)[index]}`;

/** What a step takes and borrows, and how it stands to an earlier pack of its shape. */
export function stepSentences(names: Names, steps: readonly Step[], index: number): string[] {
	const {kind, jumps, clears, helpers, repeats} = steps[index];
	if (kind === 'jump') return [];
	const first = steps.findIndex(step => step.kind === kind) + 1;
	const kinship = repeats
		? `It is step ${repeats} again, turned, mirrored or shifted.`
		: `Its helpers lie otherwise than in step ${first}, so its jumps differ.`;
	return [
		`Its ${jumps.length} jumps take the pegs in ${holeList(names, clears)}.`,
		`It borrows the helpers ${holeList(names, helpers)}: pegs go in and out, and they end as they began.`,
		...(first <= index ? [kinship] : []),
	];
}

/** "from 4 down, over 9 into 16, then left, over 15 into 14" */
export function movePhrase(names: Names, board: Board, move: readonly Jump[]): string {
	const legs = move.map(
		jump => `${directionPhrase(board, jump)}, over ${names[jump.over]} into ${names[jump.into]}`,
	);
	return `from ${names[move[0].from]} ${legs.join(', then ')}`;
}
