import type {Puzzle} from '../rules/puzzle.js';
import {figure, goalPhrase, plural, type Names} from './phrases.js';

/** Holds all that is needed to make the puzzle again. */
export function generatedName(
	{name = 'Puzzle'}: Puzzle,
	pegs: number,
	seed: number,
	{difficulty, unique}: {difficulty?: string; unique?: boolean} = {},
): string {
	const board = name.replace(/ with \d+ pegs?, (?:\w+, )*seed \d+$/, '');
	const traits = [plural(pegs, 'peg'), difficulty, unique && 'unique', `seed ${seed}`];
	return `${board} with ${traits.filter(Boolean).join(', ')}`;
}

/** "1 in 146", to three significant digits. */
export const oddsPhrase = (chance: number): string =>
	`1 in ${figure(Number((1 / chance).toPrecision(3)))}`;

/** What is out of reach for one goal may well be in reach for another, so it names the goal. */
export function outOfReachPhrase(
	names: Names,
	{goal}: Puzzle,
	pegs: number,
	{proved, most}: {proved: boolean; most: number},
): string {
	const isExact = 'finish' in goal && goal.finish.length <= pegs;
	const left = 'maxPegs' in goal && goal.maxPegs > 1 ? `${goal.maxPegs} pegs or fewer` : 'one peg';
	const aim = isExact ? goalPhrase(names, goal) : `be played down to ${left}`;
	const kind = `puzzle with ${plural(pegs, 'peg')} on this board`;
	return proved
		? `no ${kind} can ${aim}; ask for ${most} or fewer`
		: `found no ${kind} that can ${aim}; ask for ${most} or fewer, or try another seed`;
}
