// Arguments from odd and even: three colours, or witnesses.
import {holesOf, type Board, type Hole} from '../../rules/board.js';
import {pegsIn, type Witness} from '../../rules/position-class.js';
import type {Position} from '../../rules/position.js';
import {colourCounts} from '../../rules/proof.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {listed, plural} from '../phrases.js';

/** More witnesses than there are letters here would crowd a drawing. */
const letters = 'ABCDEF';

const colourPairs = [
	[0, 1],
	[0, 2],
	[1, 2],
] as const;

export function colourArgument({start, goal}: Puzzle, colours: readonly number[]): string {
	const inWords = (counts: readonly number[]): string =>
		listed(counts.map((count, colour) => `${count} ${'ABC'[colour]}`));
	const before = colourCounts(colours, start);
	const rule =
		'Any three holes in a line are an A, a B and a C, so every jump turns each count of pegs ' +
		`from odd to even or back. The start has ${inWords(before)}`;
	const isAlike = (counts: readonly number[], [a, b]: readonly number[]): boolean =>
		(counts[a] + counts[b]) % 2 === 0;
	if (!('finish' in goal)) {
		return colourPairs.every(pair => isAlike(before, pair))
			? `${rule}: always all odd or all even. One peg alone would make one odd and two even.`
			: `${rule}, and no hole has the letter that the last peg would need.`;
	}
	const after = colourCounts(colours, goal.finish);
	const [pair] = colourPairs.filter(each => isAlike(before, each) !== isAlike(after, each));
	const always = isAlike(before, pair) ? 'both odd or both even' : 'one odd and one even';
	return `${rule}, so ${'ABC'[pair[0]]} and ${'ABC'[pair[1]]} are always ${always}. The goal has ${inWords(after)}.`;
}

/** For each hole, the letters of the witnesses that hold it; nothing when they are too many. */
export function witnessLabels(board: Board, witnesses: readonly Witness[]): string[] | undefined {
	if (witnesses.length > letters.length) return undefined;
	const lettersOf = (hole: Hole): string =>
		witnesses.map((witness, index) => (witness.includes(hole) ? letters[index] : '')).join('');
	return holesOf(board).map(lettersOf);
}

/** Follows "every jump" or the like. */
export const witnessRule = ({length}: readonly Witness[]): string =>
	length === 1
		? 'touches two of the holes marked A or none, so the number of pegs in them stays odd or stays even'
		: 'touches two holes of a letter or none, so the number of pegs on each letter stays odd or stays even';

/** "3 pegs on A (odd) and 0 pegs on B (even)" */
export const witnessCounts = (witnesses: readonly Witness[], position: Position): string =>
	listed(
		witnesses
			.map(witness => pegsIn(witness, position))
			.map(
				(pegs, index) =>
					`${plural(pegs, 'peg')} on ${letters[index]} (${pegs % 2 ? 'odd' : 'even'})`,
			),
	);
