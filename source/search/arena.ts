import type {Budget} from './budget.js';
import {returnableBuffer} from './machine.js';

type Table = {readonly byteLength: number};
export type TableKind<Kind> = {
	new (buffer: ArrayBuffer, offset: number, length: number): Kind;
	readonly BYTES_PER_ELEMENT: number;
};

/** Hands out the typed arrays of one search, each paid for from the budget. */
export class Arena {
	private held = 0;

	constructor(readonly budget: Budget) {}

	allocate<Kind>(kind: TableKind<Kind>, length: number): Kind {
		const bytes = length * kind.BYTES_PER_ELEMENT;
		this.reserve(bytes);
		return new kind(returnableBuffer(bytes), 0, length);
	}

	reserve(bytes: number): void {
		this.budget.reserve(bytes);
		this.held += bytes;
	}

	/** A copy of another length, in place of the original. */
	resized(words: Int32Array, length: number): Int32Array {
		const copy = this.allocate(Int32Array, length);
		copy.set(words.subarray(0, length));
		this.free(words);
		return copy;
	}

	/** The caller must let go of the tables too. */
	free(...tables: readonly Table[]): void {
		for (const {byteLength} of tables) {
			this.budget.release(byteLength);
			this.held -= byteLength;
		}
	}

	freeAll(): void {
		this.free({byteLength: this.held});
	}
}
