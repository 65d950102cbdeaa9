// The questions that `solve` can be asked.
import {fewestMoves, fewestPegs, mostPegs, packs, solve, type Solved} from '../search/index.js';
import {InputError} from '../text/input-error.js';
import {rangePhrase} from '../text/phrases.js';
import {oneOf, questionSwitches, type Flags} from './flags.js';

const modes = ['better', ...questionSwitches] as const;
export type Mode = (typeof modes)[number] | undefined;

export function modeOf(flags: Flags): Mode {
	if (flags.distinct && !flags.all)
		throw new InputError('--distinct picks from the list of solutions; add --all, or use count');
	if (flags.packs) oneOf(flags, ['packs', 'dual', 'frames']);
	return oneOf(flags, modes);
}

/** `score` is the figure that is asked for, or all that is known of it. */
export const optimisers = {
	'fewest-pegs': {
		search: fewestPegs,
		claim: 'no game leaves fewer pegs',
		score: ({finish, optimal}: Solved) => `${optimal ? '' : 'at most '}${finish.length}`,
	},
	'most-pegs': {
		search: mostPegs,
		claim: 'no finished game leaves more pegs',
		score: ({finish, optimal}: Solved) => `${optimal ? '' : 'at least '}${finish.length}`,
	},
	'fewest-moves': {
		search: fewestMoves,
		claim: 'no solution has fewer moves',
		score: ({moves, lowerBound}: Solved) =>
			`${lowerBound === undefined ? '' : `${lowerBound} to `}${moves}`,
	},
};

type Optimum = keyof typeof optimisers;

export const isOptimum = (mode: Mode): mode is Optimum => mode !== undefined && mode in optimisers;

export function searchFor(mode: Mode): typeof solve {
	if (mode === 'packs') return packs;
	return isOptimum(mode) ? optimisers[mode].search : solve;
}

export const ignoresGoal = (mode: Mode): mode is 'fewest-pegs' | 'most-pegs' =>
	mode === 'fewest-pegs' || mode === 'most-pegs';

export function proofLine(mode: Optimum, {optimal, lowerBound, jumps}: Solved): string {
	const {claim} = optimisers[mode];
	if (optimal) return `Proved: ${claim}.`;
	const known =
		lowerBound === undefined
			? 'this is the best found within the limits'
			: `the shortest has ${rangePhrase(lowerBound, jumps)}`;
	return `Not proved that ${claim}: ${known}.`;
}
