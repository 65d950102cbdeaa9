import type {Jump} from '../../rules/board.js';
import type {InputError} from '../input-error.js';

/** A jump, and the words that it was read from. Holes in no line still make one, to be refused. */
export type WrittenJump = {
	readonly jump: Jump;
	readonly written: string;
	/** What the words leave to be worked out. */
	readonly unsaid?: 'over' | 'into' | 'direction' | 'first board' | 'board';
};

/** Words that stand where a jump should, and are none. */
export type Flaw = {
	readonly written: string;
	readonly cause: string;
	/** Whether the words have the form of a jump, but name a hole that the board lacks. */
	readonly isOffBoard?: boolean;
	/** Made on demand, since most flaws come of trying the wrong naming. */
	readonly error: () => InputError;
};

/** Jumps that need no naming: those of our own JSON, or those between boards. */
export type GivenJumps = {
	readonly source: 'json' | 'boards';
	readonly number: number;
	readonly jumps: readonly WrittenJump[];
};

export const examples = 'write jumps like 3-1-0, 3-0 or d2-d4';
