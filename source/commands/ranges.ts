import type {CommandName, Flags} from './flags.js';

/** The flags that can be given as `all`, which asks for several puzzles. */
export const rangeFlags = ['empty', 'finish', 'pick'] as const;

export type RangeFlag = (typeof rangeFlags)[number];

/** The commands that take each so. */
export const takers: Record<RangeFlag, readonly CommandName[]> = {
	empty: ['solve', 'count'],
	finish: ['solve', 'count'],
	pick: ['solve', 'count', 'show'],
};

export const isAll = (flags: Flags, name: RangeFlag): boolean =>
	flags[name]?.trim().toLowerCase() === 'all';

export const rangesIn = (flags: Flags): RangeFlag[] =>
	rangeFlags.filter(name => isAll(flags, name));
