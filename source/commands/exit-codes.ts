export const exitCodes = {
	done: 0,
	/** Proved impossible; or, for `verify`, the line is illegal or misses the goal. */
	no: 1,
	badInput: 2,
	stopped: 3,
	fault: 70,
} as const;

export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];
