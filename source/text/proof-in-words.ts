import {colourCounts, type Proof} from '../rules/proof.js';
import type {Puzzle} from '../rules/puzzle.js';
import {holeList, listed, plural, type Names} from './phrases.js';

export type Explanation = {
	/** Follows "Impossible: ". */
	readonly headline: string;
	readonly paragraphs: readonly string[];
	/** What to write in each hole, where the proof can be drawn, and how to read that. */
	readonly drawing?: {readonly marks: readonly string[]; readonly key: string};
};

type ProofBy<Reason> = Extract<Proof, {reason: Reason}>;

const colourPairs = [
	[0, 1],
	[0, 2],
	[1, 2],
] as const;

function colourArgument({start, goal}: Puzzle, colours: readonly number[]): string {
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

function byClass(names: Names, puzzle: Puzzle, proof: ProofBy<'position-class'>): Explanation {
	const {finishes, starts, colours} = proof;
	const letter = (colour: number, hole: number): string =>
		(puzzle.start.includes(hole) ? 'ABC' : 'abc')[colour];
	return {
		headline: 'the goal is in another position class',
		paragraphs: [
			colours
				? colourArgument(puzzle, colours)
				: 'A jump flips three holes in a line, and no set of such flips, in any order, turns the start into the goal.',
			finishes.length > 0
				? `A last peg could only stand in ${holeList(names, finishes, 'or')}.`
				: 'No game from this start leaves one peg.',
			...(starts.length > 0
				? [`The class allows this goal from empty ${holeList(names, starts, 'or')}.`]
				: []),
		],
		drawing: colours && {marks: colours.map(letter), key: 'Capitals are pegs'},
	};
}

function byPagoda({start, goal}: Puzzle, proof: ProofBy<'pagoda'>): Explanation {
	const end =
		'finish' in goal
			? 'the goal weighs'
			: `any ${plural(goal.maxPegs, 'peg')} that the position class allows would weigh at least`;
	const finish = 'finish' in goal ? goal.finish : [];
	const mark = (weight: number, hole: number): string => {
		const text = start.includes(hole) ? `(${weight})` : `${weight}`;
		return finish.includes(hole) ? `<${text}>` : text;
	};
	const key = `Weights: ( ) a peg${finish.length > 0 ? ', < > the goal' : ''}`;
	return {
		headline: 'a pagoda function rules it out',
		paragraphs: [
			'With these weights, no jump lands on more weight than it takes away, so the total under the pegs never rises.',
			`The start weighs ${proof.startWeight}, but ${end} ${proof.goalWeight}.`,
		],
		drawing: {marks: proof.weights.map(mark), key},
	};
}

/** A proof as a puzzler would want it told. */
export function explain(names: Names, puzzle: Puzzle, proof: Proof): Explanation {
	switch (proof.reason) {
		case 'position-class':
			return byClass(names, puzzle, proof);
		case 'pagoda':
			return byPagoda(puzzle, proof);
		case 'peg-count':
			return {
				headline: 'the goal has the wrong number of pegs',
				paragraphs: [
					`Every jump takes one peg and leaves one, so a goal needs at least one peg and fewer than the start's ${puzzle.start.length}.`,
				],
			};
		case 'exhausted':
			return {
				headline: 'every way was tried',
				paragraphs: [
					`An exhaustive search of ${plural(proof.positions, 'position')} found no way to the goal.`,
				],
			};
	}
}
