export type Difficulty = 'easy' | 'medium' | 'hard';

export const difficulties: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** The least chance of a random win that each of the easier bands takes. */
const leastEasy = 1 / 100;
const leastMedium = 1 / 1000;

export function difficultyOf(chance: number): Difficulty {
	if (chance >= leastEasy) return 'easy';
	return chance >= leastMedium ? 'medium' : 'hard';
}

/** By what factor a chance lies outside a band: 1 within it. */
export function missOf(chance: number, wanted: Difficulty): number {
	const [least, most] = {
		easy: [leastEasy, 1],
		medium: [leastMedium, leastEasy],
		hard: [0, leastMedium],
	}[wanted];
	return Math.max(1, least / chance, chance / most);
}
