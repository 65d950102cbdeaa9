import type {Board} from '../../rules/board.js';
import {pegAt} from './packing.js';

/**
 * Which jumps can follow which within one move. A dual meets the jumps of a move last first, so
 * there a jump is entered at `into` and left at `from`.
 */
export class Chains {
	readonly entries: Uint16Array;
	readonly exits: Uint16Array;
	/** For each jump in turn, the middle and far holes of each jump that could follow it. */
	private readonly sequels: Uint16Array;
	private readonly firstSequel: Int32Array;
	/** What the far hole must hold. */
	private readonly farBit: number;

	constructor({cells, jumps}: Board, isDual: boolean) {
		this.entries = Uint16Array.from(jumps, ({from, into}) => (isDual ? into : from));
		this.exits = Uint16Array.from(jumps, ({from, into}) => (isDual ? from : into));
		this.farBit = isDual ? 1 : 0;
		const byEntry = cells.map((): number[] => []);
		this.entries.forEach((hole, jump) => byEntry[hole].push(jump));
		const sequels: number[] = [];
		this.firstSequel = new Int32Array(jumps.length + 1);
		jumps.forEach(({over}, jump) => {
			for (const next of byEntry[this.exits[jump]]) {
				if (jumps[next].over !== over) sequels.push(jumps[next].over, this.exits[next]);
			}
			this.firstSequel[jump + 1] = sequels.length;
		});
		this.sequels = Uint16Array.from(sequels);
	}

	/** Whether the move could go on after this jump is made in the row. */
	goesOn(rows: Int32Array, row: number, jump: number): boolean {
		const {sequels, farBit} = this;
		let open = 0;
		for (let at = this.firstSequel[jump], end = this.firstSequel[jump + 1]; at < end; at += 2) {
			open |= pegAt(rows, row, sequels[at]) & ~(pegAt(rows, row, sequels[at + 1]) ^ farBit);
		}
		return open === 1;
	}
}
