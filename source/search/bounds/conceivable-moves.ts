import {holesOf, type Board, type Hole, type Jump} from '../../rules/board.js';

/** The memory that each move takes while the list is made. */
export const bytesToList = 200;

/** A path of jumps that takes no hole twice. */
type Path = {readonly origin: Hole; readonly end: Hole; readonly taken: bigint};

/**
 * Every move that some position allows, told apart by where it starts, where it ends and what it
 * takes. Each is an earlier one and a jump more; the first are the moves of no jumps, one a hole.
 */
export class ConceivableMoves {
	readonly origins: Uint8Array;
	readonly stems: Int32Array;
	/** Indices into the board's jumps. */
	readonly lastJumps: Uint16Array;
	/**
	 * 1 for each move; but where the list stops short of the longest moves, 0 for those that it
	 * cuts off. Any real move is then some that cost nothing, and at most one that costs 1.
	 */
	readonly costs: Uint8Array;

	/** Lists moves length by length, up to `limit` of them; but every single jump is listed. */
	constructor(
		private readonly board: Board,
		limit: number,
	) {
		const holes = holesOf(board);
		const most = Math.max(limit, holes.length + board.jumps.length);
		const bits = holes.map(hole => 1n << BigInt(hole + 16));
		const exits = holes.map(hole =>
			[...board.jumps.entries()].filter(([, {from}]) => from === hole),
		);
		const exitsOf = ({end, taken}: Path): Array<[number, Jump]> =>
			exits[end].filter(([, {over}]) => (taken & bits[over]) === 0n);

		const paths = holes.map((hole): Path => ({origin: hole, end: hole, taken: 0n}));
		const stems = [...holes];
		const lastJumps = holes.map(() => 0);
		let longest = 0;
		for (let count = paths.length; longest < count; count = paths.length) {
			const seen = new Set<bigint>();
			for (let stem = longest; stem < count && paths.length <= most; stem++) {
				const {origin, taken} = paths[stem];
				for (const [jump, {over, into}] of exitsOf(paths[stem])) {
					const path = {origin, end: into, taken: taken | bits[over]};
					if (seen.size === seen.add(path.taken | BigInt(256 * origin + into)).size) continue;
					paths.push(path);
					stems.push(stem);
					lastJumps.push(jump);
				}
			}
			if (paths.length > most) {
				paths.length = count;
				break;
			}
			longest = count;
		}
		this.origins = Uint8Array.from(paths, path => path.origin);
		this.stems = Int32Array.from(stems);
		this.lastJumps = Uint16Array.from(lastJumps);
		this.costs = Uint8Array.from(paths, (path, move) =>
			Number(move < longest || exitsOf(path).length === 0),
		);
	}

	jumpsOf(move: number): Jump[] {
		const stem = this.stems[move];
		return stem === move ? [] : [...this.jumpsOf(stem), this.board.jumps[this.lastJumps[move]]];
	}
}
