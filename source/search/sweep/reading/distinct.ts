// Solutions that differ in more than the order of their jumps. Each winning position gets one line
// for each set of jumps that leads to it from the start, or from it to the goal. These are worked
// out level by level from both ends, and joined where the two meet.
import type {Board, Jump} from '../../../rules/board.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import type {Symmetry} from '../../../rules/symmetry.js';
import {targetPegs} from '../../bounds/targets.js';
import type {Winning} from '../winning.js';
import {LineSet} from './line-set.js';

/** One solution for each set of jumps, as plain data: `size` rows of indexes into `board.jumps`. */
export type DistinctSolutions = {
	readonly puzzle: Puzzle;
	readonly size: number;
	readonly length: number;
	readonly jumps: Uint16Array;
};

/**
 * The lines from each position of a level to one end of the game. Those of position `i` are from
 * `starts[i]` to before `starts[i + 1]`. A line to the start is in the order of taking it back.
 */
type Half = {readonly depth: number; readonly lines: LineSet; readonly starts: Int32Array};

/** A long loop looks at the clock whenever these bits of its counter are all zero. */
const checkMask = 0x3f_ff;

/** Fills the line of a game that ends sooner than others, as "at most N pegs" allows. */
const noJump = ({jumps}: Board): number => jumps.length;

/** For each jump, the one that the symmetry turns into it. */
function preimages(board: Board, symmetry: Symmetry): Uint16Array {
	const {jumps} = board;
	const byImage = new Map(
		jumps.map(({from, over}, index) => [`${symmetry[from]} ${symmetry[over]}`, index]),
	);
	return Uint16Array.from([
		...jumps.map(({from, over}) => byImage.get(`${from} ${over}`)),
		noJump(board),
	]);
}

/** The symmetries of an exact finish need not keep the start, so a line may begin at an image of it. */
function startChecker({board, start, goal}: Puzzle): (line: Uint16Array) => boolean {
	if (!('finish' in goal)) return () => true;
	const pegged = new Uint8Array(board.cells.length);
	return line => {
		pegged.fill(0);
		for (const hole of goal.finish) pegged[hole] = 1;
		for (const index of line) {
			const {from, over, into} = board.jumps[index];
			pegged[from] ^= 1;
			pegged[over] ^= 1;
			pegged[into] ^= 1;
		}
		return start.every(hole => pegged[hole] === 1);
	};
}

class DistinctSearch {
	/** By symmetry. A line is kept as the stored image of its position has it, and is turned back. */
	private readonly preimages: readonly Uint16Array[];
	private added = 0;

	constructor(private readonly winning: Winning) {
		const {puzzle, sweep} = winning;
		this.preimages = sweep.symmetries.map(symmetry => preimages(puzzle.board, symmetry));
	}

	run(): LineSet {
		const {puzzle, levels} = this.winning;
		let before = this.endAt(0);
		let after = this.endAt(levels.length - 1);
		// They must meet in a level that every solution passes through.
		const deepest = puzzle.start.length - targetPegs(puzzle);
		while (before.depth < after.depth) {
			if (before.depth < deepest && before.lines.size <= after.lines.size)
				before = this.extended(before, before.depth + 1);
			else after = this.extended(after, after.depth - 1);
		}
		return this.withImages(this.joined(before, after));
	}

	private endAt(depth: number): Half {
		const {sweep, levels} = this.winning;
		const starts = sweep.arena.allocate(Int32Array, levels[depth].size + 1);
		const lines = this.lineSet(0);
		for (let index = 1; index < starts.length; index++) {
			lines.startGroup();
			this.add(lines, new Uint16Array());
			starts[index] = index;
		}
		return {depth, lines, starts};
	}

	/** The half for a neighbouring level: each edge's jump, then each line from where that leads. */
	private extended(half: Half, depth: number): Half {
		const {puzzle, sweep, levels} = this.winning;
		const {size} = levels[depth];
		const {length, jumps} = half.lines;
		const lines = this.lineSet(length + 1);
		const starts = sweep.arena.allocate(Int32Array, size + 1);
		const line = new Uint16Array(length + 1);
		let position = 0;

		const moveOnTo = (next: number): void => {
			while (position < next) {
				if (lines.size === starts[position]) this.add(lines, line.fill(noJump(puzzle.board)));
				starts[++position] = lines.size;
				lines.startGroup();
			}
		};
		const follow = (label: number, child: number): void => {
			const preimage = this.preimages[label % 16];
			line[0] = label >> 4;
			for (let index = half.starts[child]; index < half.starts[child + 1]; index++) {
				for (let at = 0; at < length; at++) line[1 + at] = preimage[jumps[index * length + at]];
				this.add(lines, line);
			}
		};
		const direction = depth < half.depth ? 'forward' : 'backward';
		sweep.forEachEdge(
			levels[depth],
			direction,
			levels[half.depth],
			({count, parents, children, labels}) => {
				for (let edge = 0; edge < count; edge++) {
					moveOnTo(parents[edge]);
					follow(labels[edge], children[edge]);
				}
			},
		);
		moveOnTo(size);
		half.lines.free();
		sweep.arena.free(half.starts);
		return {depth, lines, starts};
	}

	private joined(before: Half, after: Half): LineSet {
		const first = before.lines;
		const second = after.lines;
		const whole = this.lineSet(first.length + second.length);
		const line = new Uint16Array(whole.length);
		for (let position = 0; position < before.starts.length - 1; position++) {
			for (let head = before.starts[position]; head < before.starts[position + 1]; head++) {
				for (let at = 0; at < first.length; at++)
					line[at] = first.jumps[(head + 1) * first.length - 1 - at];
				for (let tail = after.starts[position]; tail < after.starts[position + 1]; tail++) {
					for (let at = 0; at < second.length; at++)
						line[first.length + at] = second.jumps[tail * second.length + at];
					this.add(whole, line);
				}
			}
		}
		return whole;
	}

	/** A stored position stands for its images, and so does each line through it. */
	private withImages(lines: LineSet): LineSet {
		const fitsStart = startChecker(this.winning.puzzle);
		const all = this.lineSet(lines.length);
		for (let index = 0; index < lines.size; index++) {
			for (const preimage of this.preimages) {
				const image = lines.at(index).map(jump => preimage[jump]);
				if (fitsStart(image)) this.add(all, image);
			}
		}
		return all;
	}

	private lineSet(length: number): LineSet {
		const {puzzle, sweep} = this.winning;
		return new LineSet(sweep.arena, length, noJump(puzzle.board) + 1);
	}

	private add(lines: LineSet, line: Uint16Array): void {
		if ((++this.added & checkMask) === 0) this.winning.sweep.check();
		lines.add(line);
	}
}

export function findDistinct(winning: Winning): DistinctSolutions {
	const {puzzle, sweep, levels} = winning;
	if (levels.length === 0) return {puzzle, size: 0, length: 0, jumps: new Uint16Array()};
	sweep.task = 'Telling the solutions apart';
	const {size, length, jumps} = new DistinctSearch(winning).run();
	return {puzzle, size, length, jumps};
}

/** In the order of the watched search. */
export function* distinctLines(found: DistinctSolutions): Generator<Jump[], void, void> {
	const {puzzle, size, length, jumps} = found;
	const rows = Int32Array.from({length: size}, (_, index) => index * length).sort((a, b) => {
		let at = 0;
		while (at < length - 1 && jumps[a + at] === jumps[b + at]) at++;
		return jumps[a + at] - jumps[b + at];
	});
	for (const row of rows) {
		const line = jumps.subarray(row, row + length).filter(index => index !== noJump(puzzle.board));
		yield Array.from(line, index => puzzle.board.jumps[index]);
	}
}
