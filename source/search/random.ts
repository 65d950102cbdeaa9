/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Spreads every bit of a word over all the others. */
export function scramble(word: number): number {
	const once = Math.imul(word ^ (word >>> 16), 0x45d9f3b);
	const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
	return twice ^ (twice >>> 16);
}

/** The same numbers for the same seed, which may be any safe non-negative integer. */
export function seededRandom(seed: number): Random {
	let counter = scramble(seed | 0);
	const salt = scramble(Math.floor(seed / 2 ** 32) + 1);
	return bound => {
		counter = (counter + 0x9e3779b9) | 0;
		return Math.floor(((scramble(scramble(counter) ^ salt) >>> 0) / 2 ** 32) * bound);
	};
}

/** Short enough to read off a puzzle's name and type in again. */
export const freshSeed = (): number => Math.floor(Math.random() * 1e6);

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
	items[random(items.length)];

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
	const left = [...items];
	return items.map(() => left.splice(random(left.length), 1)[0]);
}
