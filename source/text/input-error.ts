/** A place in a text, counted from 1. */
export type Place = {readonly line: number; readonly column?: number};

/** The kinds of fault that a choice by the user settles. Every other fault is `bad-input`. */
export type ErrorCode =
	| 'bad-input'
	| 'several-boards'
	| 'no-such-board'
	| 'unclear-symbols'
	| 'unclear-lattice'
	| 'unclear-goal'
	| 'unclear-start'
	| 'unclear-format'
	| 'unclear-notation';

export type Diagnosis = {
	readonly code: ErrorCode;
	/** The likely legends, lattices or notations, as the options take them. For `several-boards`, the lattice that makes them one. */
	readonly choices?: readonly string[];
};

/**
 * Something wrong with what the user gave. The message names the place, the cause and any mend to
 * the text. How to choose otherwise differs between the command line and the app, which go by `code`.
 */
export class InputError extends Error {
	override readonly name = 'InputError';
	readonly line?: number;
	readonly column?: number;
	readonly code: ErrorCode;
	readonly choices: readonly string[];

	constructor(message: string, place?: Place, diagnosis?: Diagnosis) {
		const column = place?.column === undefined ? '' : `, column ${place.column}`;
		super(place ? `line ${place.line}${column}: ${message}` : message);
		this.line = place?.line;
		this.column = place?.column;
		this.code = diagnosis?.code ?? 'bad-input';
		this.choices = diagnosis?.choices ?? [];
	}
}

/** What the work gives, or its refusal of the input. */
export function orRefusal<Value>(work: () => Value): Value | InputError {
	try {
		return work();
	} catch (error) {
		if (error instanceof InputError) return error;
		throw error;
	}
}
