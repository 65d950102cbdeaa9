/** Positions with the same number of pegs, one key for each set of equivalent ones. */
export type Level = {
	readonly pegs: number;
	readonly size: number;
	/** One-word keys are in ascending order, read as unsigned. */
	readonly keys: Int32Array;
};

/** Gathers keys without their repeats. Either way of reading them out also ends the gathering. */
export type Collector = {
	add(keys: Int32Array, count: number): void;
	all(): Int32Array;
	/** Those of the candidates that were gathered, in their order. */
	among(candidates: Int32Array): Int32Array;
};

/** Finds keys in a level. */
export type Index = {
	/** Writes the index of each key to `found`, or -1 where it is not in the level. */
	find(keys: Int32Array, count: number, found: Int32Array): void;
	free(): void;
};
