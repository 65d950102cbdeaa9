// The fast sweep. A step leads from all of a block into one other block. So each block of the next
// level is built in one pass and within the cache, by pulling from one block for each step.
import type {Position} from '../../../rules/position.js';
import type {Arena, TableKind} from '../../arena.js';
import {reversed, type Step} from '../steps.js';
import {mostBounds, type Bound, type Edges, type Engine} from '../engine.js';
import {
	inOrder,
	maskBits,
	partsOf,
	placeIn,
	positionInBlocks,
	storedImages,
	type BlockLevel,
	type BlockLookUp,
	type Parts,
	type Split,
} from './blocks.js';
import type {Operation, Table, Workspace} from './workspace.js';

/** An answer for each position passes through the workspace about so many at a time. */
const positionsPerSlice = 2 ** 18;
const blocksBetweenChecks = 256;

/** A step needs just these `pegs` in the holes of `care`. */
type SplitStep = {readonly index: number} & Record<'care' | 'pegs' | 'flips', Parts>;

/** The steps that do the same to the outer pegs go together, since they come from the same block. */
function bundlesOf({bits: [bits]}: Split, steps: readonly Step[]): Iterable<SplitStep[]> {
	const bundles = new Map<string, SplitStep[]>();
	for (const [index, step] of steps.entries()) {
		const care = partsOf(bits, [...step.needsPegs, ...step.needsEmpty]);
		const pegs = partsOf(bits, step.needsPegs);
		const flips = partsOf(bits, step.flips);
		const key = `${care.outer} ${pegs.outer} ${flips.outer}`;
		bundles.set(key, [...(bundles.get(key) ?? []), {index, care, pegs, flips}]);
	}
	return bundles.values();
}

export class BlockEngine implements Engine<BlockLevel, BlockLookUp> {
	private loadedSteps: readonly Step[] | undefined;

	constructor(
		private readonly split: Split,
		private readonly workspace: Workspace,
		private readonly arena: Arena,
	) {
		const {kernel} = workspace;
		const {bits, fixed} = split;
		kernel.setBoard(bits.length, fixed, bits[0].filter(bit => bit >= maskBits).length);
		for (const [symmetry, images] of bits.entries())
			for (const [hole, image] of images.entries()) kernel.setImage(symmetry, bits[0][hole], image);
	}

	levelOf(pegs: number, positions: readonly Position[]): BlockLevel {
		const images = positions.map(position => storedImages(this.split, position));
		const classes = new Set(images.map(([{outer, mask}]) => `${outer} ${mask}`)).size;
		const sorted = images.flat().sort(inOrder);
		const all = sorted.filter((each, at) => at === 0 || inOrder(sorted[at - 1], each) !== 0);
		const firsts = [...all.keys()].filter(at => all[at].outer !== all[at - 1]?.outer);
		const {arena} = this;
		const outers = arena.copy(
			Float64Array,
			firsts.map(at => all[at].outer),
		);
		const starts = arena.copy(Uint32Array, [...firsts, all.length]);
		const masks = arena.copy(
			Uint16Array,
			all.map(({mask}) => mask),
		);
		return {pegs, size: all.length, classes, outers, starts, masks};
	}

	positionAt(level: BlockLevel, index: number): Position {
		return positionInBlocks(this.split, level, index);
	}

	costOf({size, outers}: BlockLevel): number {
		return size / 8 + 2 * outers.length;
	}

	next(
		source: BlockLevel,
		steps: readonly Step[],
		pegs: number,
		bounds: readonly Bound[],
	): BlockLevel {
		const {workspace} = this;
		const outers = this.proposed(this.pullFrom(source, steps));
		workspace.kernel.setLevel(outers.byteOffset, 0, 0);
		workspace.kernel.setBounds(bounds.length > 0 ? this.weightsOf(bounds).byteOffset : 0);
		const results = workspace.take(Uint32Array, 2 * outers.length).fill(0);
		// Nobody knows how large the level will be. The output grows until it has held it all.
		for (let used = 0, room = source.size + 2 ** 14; ; used = room, room += room >>> 2) {
			const output = workspace.take(Uint16Array, room);
			if (workspace.run('build', {end: outers.length, input: results, output, used}))
				return this.collected(pegs, outers, results);
			workspace.dropFrom(output);
		}
	}

	among(level: BlockLevel, source: BlockLevel, steps: readonly Step[]): BlockLevel {
		const {pegs, outers} = level;
		this.pullFrom(source, steps, level);
		this.load(level);
		const results = this.workspace.take(Uint32Array, 2 * outers.length);
		this.workspace.run('narrow', {end: outers.length, input: results});
		return this.collected(pegs, outers, results);
	}

	sumOver(
		level: BlockLevel,
		steps: readonly Step[],
		next: BlockLevel,
		lists: readonly Float64Array[],
	): Float64Array[] {
		const {workspace} = this;
		this.pullFrom(next, reversed(steps), level);
		this.load(level);
		const input = workspace.take(Float64Array, next.size);
		return lists.map(numbers => {
			input.set(numbers);
			return this.inSlices('sum', level.starts, Float64Array, input);
		});
	}

	forEachEdge(
		level: BlockLevel,
		steps: readonly Step[],
		next: BlockLevel,
		visit: (edges: Edges) => void,
	): void {
		const {workspace} = this;
		const {outers, starts} = level;
		this.pullFrom(next, reversed(steps));
		this.load(level);
		const largest = outers.reduce((most, _, at) => Math.max(most, starts[at + 1] - starts[at]), 0);
		const parents = workspace.take(Int32Array, largest * steps.length);
		const children = workspace.take(Int32Array, parents.length);
		const labels = workspace.take(Uint16Array, parents.length);
		for (let block = 0; block < outers.length; block++) {
			if (block % blocksBetweenChecks === 0) workspace.check();
			const count = workspace.kernel.listEdges(
				block,
				parents.byteOffset,
				children.byteOffset,
				labels.byteOffset,
			);
			visit({count, parents, children, labels});
		}
	}

	describe(level: BlockLevel, steps: readonly Step[]): Uint16Array {
		this.begin(level.size, steps);
		this.load(level);
		return this.inSlices('describe', level.starts, Uint16Array);
	}

	lookUpIn(levels: readonly BlockLevel[]): BlockLookUp {
		return {split: this.split, levels};
	}

	free({outers, starts, masks}: BlockLevel): void {
		this.arena.free(outers, starts, masks);
	}

	/** Begins an operation on so many positions. */
	private begin(size: number, steps: readonly Step[]): void {
		const {workspace, split} = this;
		workspace.begin(size);
		if (steps === this.loadedSteps) return;
		this.loadedSteps = steps;
		const {kernel} = workspace;
		kernel.clearSteps();
		for (const bundle of bundlesOf(split, steps)) {
			const [{care, pegs, flips}] = bundle;
			kernel.addBundle(care.outer, pegs.outer, flips.outer);
			for (const step of bundle)
				kernel.addStep(step.index, step.care.mask, step.pegs.mask, step.flips.mask);
		}
	}

	/** Makes it the level that operations go through, and returns the copy of its masks. */
	private load(level: BlockLevel): Uint16Array {
		const {workspace} = this;
		const masks = workspace.copy(Uint16Array, level.masks);
		const outers = workspace.copy(Float64Array, level.outers);
		const starts = workspace.copy(Uint32Array, level.starts);
		workspace.kernel.setLevel(outers.byteOffset, starts.byteOffset, masks.byteOffset);
		return masks;
	}

	/** Begins an operation that pulls from the source by the steps. Says how many slots its table has. */
	private pullFrom(source: BlockLevel, steps: readonly Step[], into = source): number {
		const {workspace} = this;
		const slots = 2 * source.outers.length + 1;
		this.begin(Math.max(source.size, into.size), steps);
		const entries = workspace.take(Uint32Array, 4 * slots).fill(0);
		const masks = this.load(source);
		workspace.kernel.setSource(entries.byteOffset, slots);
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
			if (fits) return workspace.take(Float64Array, workspace.kernel.listProposed()).sort();
		}
	}

	/** The bounds as `setBounds` takes them. A sum starts from 128 less the least that it may be. */
	private weightsOf(bounds: readonly Bound[]): Uint8Array {
		const table = this.workspace
			.take(Uint8Array, mostBounds * 65)
			.fill(0)
			.fill(128, mostBounds * 64);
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
	private collected(pegs: number, candidates: Float64Array, results: Uint32Array): BlockLevel {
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
		workspace.kernel.setLevel(0, workspace.copy(Uint32Array, starts).byteOffset, 0);
		const masks = this.inSlices('pack', starts, Uint16Array, results);
		return {pegs, size: masks.length, classes, outers, starts, masks};
	}
}
