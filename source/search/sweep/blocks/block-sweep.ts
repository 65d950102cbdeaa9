// The fast sweep. A step leads from all of a block into one other block. So each block of the next
// level is built in one pass and within the cache, by pulling from one block for each step.
import type {Position} from '../../../rules/position.js';
import type {TableKind} from '../../arena.js';
import {mostBounds, stepsOf, Sweep, undoing} from '../sweep.js';
import type {Bounds, Direction, Lists, OnEdges} from '../sweep.js';
import {bundlesOf, maskBits, placeIn, positionInBlocks, storedOf} from './blocks.js';
import type {BlockLookUp, Blocks, Split} from './blocks.js';
import {Workspace, type BlockKernel, type Operation, type Table} from './workspace.js';

/** An answer for each position passes through the workspace about so many at a time. */
const positionsPerSlice = 2 ** 18;
const blocksBetweenChecks = 256;
/** On a board this small the sweep is likelier to end first than any other proof, so it is charged less. */
const mostHolesSoonSwept = 36;

export class BlockSweep extends Sweep<Blocks, BlockLookUp> {
	protected readonly bytesEach = 2;
	private readonly workspace: Workspace;
	private loadedSteps = '';

	constructor(
		private readonly split: Split,
		private readonly kernel: BlockKernel,
		...basics: ConstructorParameters<typeof Sweep>
	) {
		super(...basics);
		this.workspace = new Workspace(kernel, this);
		const {bits, fixed} = split;
		kernel.setBoard(bits.length, fixed, bits[0].filter(bit => bit >= maskBits).length);
		for (const [symmetry, images] of bits.entries())
			for (const [hole, image] of images.entries()) kernel.setImage(symmetry, bits[0][hole], image);
	}

	levelOf(pegs: number, positions: readonly Position[]): Blocks {
		const level = {pegs, ...storedOf(this.split, positions)};
		this.arena.reserve(level.outers.byteLength + level.starts.byteLength + level.masks.byteLength);
		return level;
	}

	positionAt(level: Blocks, index: number): Position {
		return positionInBlocks(this.split, level, index);
	}

	costOf({size, outers}: Blocks): number {
		return this.board.cells.length <= mostHolesSoonSwept ? size / 8 : size / 5 + 12 * outers.length;
	}

	protected after(source: Blocks, direction: Direction, pegs: number, bounds: Bounds): Blocks {
		const {workspace} = this;
		const outers = this.proposed(this.pullFrom(source, direction));
		this.kernel.setLevel(outers.byteOffset, 0, 0);
		this.kernel.setBounds(bounds.length > 0 ? this.weightsOf(bounds).byteOffset : 0);
		const results = workspace.take(Uint32Array, 2 * outers.length).fill(0);
		// Nobody knows how large the level will be. The output grows until it has held it all.
		for (let used = 0, room = source.size + 2 ** 14; ; used = room, room += room >>> 2) {
			const output = workspace.take(Uint16Array, room);
			if (workspace.run('build', {end: outers.length, input: results, output, used}))
				return this.collected(pegs, outers, results);
			workspace.dropFrom(output);
		}
	}

	protected among(level: Blocks, source: Blocks, direction: Direction): Blocks {
		const {pegs, outers} = level;
		this.pullFrom(source, direction);
		this.load(level);
		const results = this.workspace.take(Uint32Array, 2 * outers.length);
		this.workspace.run('narrow', {end: outers.length, input: results});
		return this.collected(pegs, outers, results);
	}

	sumOver(level: Blocks, direction: Direction, next: Blocks, lists: Lists): Float64Array[] {
		const {workspace} = this;
		this.pullFrom(next, direction, 'undone');
		this.load(level);
		const input = workspace.take(Float64Array, next.size);
		return lists.map(numbers => {
			input.set(numbers);
			return this.inSlices('sum', level.starts, Float64Array, input);
		});
	}

	forEachEdge(level: Blocks, direction: Direction, next: Blocks, visit: OnEdges): void {
		const {workspace} = this;
		const {outers, starts} = level;
		this.pullFrom(next, direction, 'undone');
		this.load(level);
		const largest = outers.reduce((most, _, at) => Math.max(most, starts[at + 1] - starts[at]), 0);
		const parents = workspace.take(Int32Array, largest * this.board.jumps.length);
		const children = workspace.take(Int32Array, parents.length);
		const labels = workspace.take(Uint16Array, parents.length);
		this.kernel.setEdges(parents.byteOffset, children.byteOffset, labels.byteOffset);
		for (let block = 0; block < outers.length; block++) {
			if (block % blocksBetweenChecks === 0) this.check();
			visit({count: this.kernel.edgesOf(block), parents, children, labels});
		}
	}

	describe(level: Blocks): Uint16Array {
		this.begin(level.size, 'forward');
		this.load(level);
		return this.inSlices('describe', level.starts, Uint16Array);
	}

	lookUpIn(levels: readonly Blocks[]): BlockLookUp {
		return {split: this.split, levels};
	}

	free({outers, starts, masks}: Blocks): void {
		this.arena.free(outers, starts, masks);
	}

	override close(): void {
		this.workspace.close();
		super.close();
	}

	/** Begins an operation on so many positions. */
	private begin(size: number, direction: Direction, sense?: 'undone'): void {
		const {kernel, board} = this;
		this.workspace.begin(size);
		if (this.loadedSteps === `${direction} ${sense}`) return;
		this.loadedSteps = `${direction} ${sense}`;
		const steps = stepsOf(board, direction).map(step => (sense ? undoing(step) : step));
		kernel.clearSteps();
		for (const bundle of bundlesOf(this.split, steps)) {
			const [{care, pegs, flips}] = bundle;
			kernel.addBundle(care.outer, pegs.outer, flips.outer);
			for (const step of bundle)
				kernel.addStep(step.index, step.care.mask, step.pegs.mask, step.flips.mask);
		}
	}

	/** Makes it the level that operations go through, and returns the copy of its masks. */
	private load(level: Blocks): Uint16Array {
		const {workspace} = this;
		const masks = workspace.copy(Uint16Array, level.masks);
		const outers = workspace.copy(Float64Array, level.outers);
		const starts = workspace.copy(Uint32Array, level.starts);
		this.kernel.setLevel(outers.byteOffset, starts.byteOffset, masks.byteOffset);
		return masks;
	}

	/** Begins an operation that pulls from the source by the steps. Says how many slots its table has. */
	private pullFrom(source: Blocks, direction: Direction, sense?: 'undone'): number {
		const {workspace} = this;
		const slots = 2 * source.outers.length + 1;
		this.begin(source.size, direction, sense);
		const entries = workspace.take(Uint32Array, 4 * slots).fill(0);
		const masks = this.load(source);
		this.kernel.setSource(entries.byteOffset, slots);
		workspace.run('enter', {end: source.outers.length});
		// The table stands in for all the rest.
		workspace.dropFrom(masks);
		workspace.take(Uint16Array, masks.length);
		return slots;
	}

	/** The outer pegs that the source's blocks may lead to, in ascending order. */
	private proposed(sourceSlots: number): Float64Array {
		const {workspace} = this;
		for (let slots = 2 * sourceSlots + 256; ; slots *= 2) {
			const output = workspace.take(Float64Array, slots).fill(0);
			const fits = workspace.run('proposeNext', {end: sourceSlots, output});
			workspace.dropFrom(output);
			if (fits) return workspace.take(Float64Array, this.kernel.listProposed()).sort();
		}
	}

	/** The bounds as `setBounds` takes them. A sum starts from 128 less the least that it may be. */
	private weightsOf(bounds: Bounds): Uint8Array {
		const table = this.workspace.take(Uint8Array, mostBounds * 65).fill(0);
		table.fill(128, mostBounds * 64);
		for (const [lane, {weights, least}] of bounds.entries()) {
			for (const [hole, bit] of this.split.bits[0].entries())
				table[mostBounds * bit + lane] = weights[hole];
			table[mostBounds * 64 + lane] -= least;
		}
		return table;
	}

	/** Runs an operation that writes a number for each position. They come out a slice at a time. */
	private inSlices<Kind extends Uint16Array | Float64Array>(
		operation: Operation,
		starts: Uint32Array,
		kind: TableKind<Kind>,
		input?: Table,
	): Kind {
		const {workspace} = this;
		const blocks = starts.length - 1;
		const all = this.arena.allocate(kind, starts[blocks]);
		const room = workspace.take(kind, Math.min(all.length, positionsPerSlice) + 4);
		for (let first = 0, end; first < blocks; first = end) {
			end = placeIn(starts, starts[first] + positionsPerSlice);
			// V8 copies from a shared memory by whole words only if both sides are aligned alike.
			const output = room.subarray(starts[first] % 4);
			workspace.run(operation, {first, end, input, output});
			all.set(output.subarray(0, starts[end] - starts[first]), starts[first]);
		}
		workspace.dropFrom(room);
		return all;
	}

	/** The level of those candidates that are not empty. Each has a `Result` of two words. */
	private collected(pegs: number, candidates: Float64Array, results: Uint32Array): Blocks {
		const {workspace, arena} = this;
		let blocks = 0;
		for (let at = 1; at < results.length; at += 2) if (results[at] > 0) blocks++;
		const outers = arena.allocate(Float64Array, blocks);
		const starts = arena.allocate(Uint32Array, blocks + 1);
		let classes = 0;
		for (let at = 0, block = 0; block < blocks; at++) {
			const sizes = results[2 * at + 1];
			if (sizes === 0) continue;
			outers[block] = candidates[at];
			starts[block + 1] = starts[block] + (sizes & 0xffff);
			classes += sizes >>> 16;
			results[block++] = results[2 * at];
		}
		this.kernel.setLevel(0, workspace.copy(Uint32Array, starts).byteOffset, 0);
		const masks = this.inSlices('pack', starts, Uint16Array, results);
		return {pegs, size: masks.length, classes, outers, starts, masks};
	}
}
