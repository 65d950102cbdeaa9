// The plain sweep, for any board on any host. A position is a key with a bit for each hole: the least
// among the keys of its images. Hash tables drop the repeats, and since they compare whole keys, they
// are never wrong.
import {holesOf, type Hole} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import type {Symmetry} from '../../rules/symmetry.js';
import {weightOf} from '../bounds/pagoda.js';
import {stepsOf, Sweep} from './sweep.js';
import type {Bounds, Direction, Level, Lists, OnEdges} from './sweep.js';

type Keys = Level & {readonly keys: Int32Array};

/** Keys of so many words, in a hash table. A slot holds 1 + the index of a key, or 0. */
type KeyTable = {readonly words: number; readonly keys: Int32Array; readonly slots: Int32Array};

export type PlainLookUp = {
	readonly symmetries: readonly Symmetry[];
	readonly levels: readonly KeyTable[];
};

/** A long loop looks at the clock whenever these bits of its counter are all zero. */
const checkMask = 0xf_ff;

/** The slot that holds the key at `from[at]`, or else the free one where it belongs. */
function slotOf({words, keys, slots}: KeyTable, from: Int32Array, at: number): number {
	let hash = 0;
	for (let word = 0; word < words; word++) {
		hash = Math.imul(hash ^ from[at + word], 0x9e_37_79_b1);
		hash ^= hash >>> 15;
	}
	const mask = slots.length - 1;
	for (let slot = Math.imul(hash, 0x85_eb_ca_6b) >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
		if (slots[slot] === 0) return slot;
		const stored = (slots[slot] - 1) * words;
		let word = 0;
		while (word < words && keys[stored + word] === from[at + word]) word++;
		if (word === words) return slot;
	}
}

/** -1 if the table does not hold the key. */
const indexIn = (table: KeyTable, from: Int32Array, at: number): number =>
	table.slots[slotOf(table, from, at)] - 1;

/** The keys of the holes under each symmetry, one after another. */
function imagesOf(
	symmetries: readonly Symmetry[],
	words: number,
	holes: readonly Hole[],
): Int32Array {
	const images = new Int32Array(symmetries.length * words);
	for (let index = 0; index < symmetries.length; index++) {
		const symmetry = symmetries[index];
		for (const hole of holes) images[index * words + (symmetry[hole] >> 5)] |= 1 << symmetry[hole];
	}
	return images;
}

/** Where the least of the keys begins. */
function leastOf(keys: Int32Array, words: number): number {
	let least = 0;
	for (let at = words; at < keys.length; at += words) {
		let word = 0;
		while (word < words - 1 && keys[at + word] === keys[least + word]) word++;
		if (keys[at + word] < keys[least + word]) least = at;
	}
	return least;
}

export function indexInTables(
	{symmetries, levels}: PlainLookUp,
	depth: number,
	position: Position,
): number {
	const table = levels[depth];
	const images = imagesOf(symmetries, table.words, position);
	return indexIn(table, images, leastOf(images, table.words));
}

/** Hears of a step from a position. The key that it leads to begins at `images[at]`. */
type OnStep = (parent: number, step: number, images: Int32Array, at: number) => void;

export class PlainSweep extends Sweep<Keys, PlainLookUp> {
	private readonly words = Math.ceil(this.board.cells.length / 32);
	protected readonly bytesEach = 4 * this.words;

	levelOf(pegs: number, positions: readonly Position[]): Keys {
		return this.collect(pegs, add => {
			for (const position of positions) {
				const images = imagesOf(this.symmetries, this.words, position);
				add(images, leastOf(images, this.words));
			}
		});
	}

	positionAt({keys}: Keys, index: number): Position {
		const position: Hole[] = [];
		for (let word = 0; word < this.words; word++) {
			for (let bits = keys[index * this.words + word]; bits !== 0; bits &= bits - 1)
				position.push(32 * word + 31 - Math.clz32(bits & -bits));
		}
		return position;
	}

	costOf({size}: Keys): number {
		return 8 * size;
	}

	protected after(source: Keys, direction: Direction, pegs: number, bounds: Bounds): Keys {
		return this.collect(pegs, add =>
			this.forEachStep(source, direction, (_parent, _step, images, at) => add(images, at), bounds),
		);
	}

	protected among(level: Keys, source: Keys, direction: Direction): Keys {
		const table = this.tableOver(level.keys, level.size);
		const kept = this.collect(level.pegs, add =>
			this.forEachStep(source, direction, (_parent, _step, images, at) => {
				if (indexIn(table, images, at) >= 0) add(images, at);
			}),
		);
		this.arena.free(table.slots);
		return kept;
	}

	sumOver(level: Keys, direction: Direction, next: Keys, lists: Lists): Float64Array[] {
		const sums = lists.map(() => this.arena.allocate(Float64Array, level.size));
		this.forEachEdge(level, direction, next, ({count, parents, children}) => {
			for (const [list, numbers] of lists.entries())
				for (let edge = 0; edge < count; edge++)
					sums[list][parents[edge]] += numbers[children[edge]];
		});
		return sums;
	}

	forEachEdge(level: Keys, direction: Direction, next: Keys, visit: OnEdges): void {
		const table = this.tableOver(next.keys, next.size);
		const parents = new Int32Array(1024);
		const children = new Int32Array(parents.length);
		const labels = new Uint16Array(parents.length);
		let count = 0;
		this.forEachStep(level, direction, (parent, step, images, at) => {
			parents[count] = parent;
			children[count] = indexIn(table, images, at);
			labels[count] = 16 * step + at / this.words;
			if (children[count] < 0 || ++count < parents.length) return;
			visit({count, parents, children, labels});
			count = 0;
		});
		visit({count, parents, children, labels});
		this.arena.free(table.slots);
	}

	describe(level: Keys): Uint16Array {
		const {symmetries, words} = this;
		const descriptions = this.arena.allocate(Uint16Array, level.size);
		this.forEachStep(level, 'forward', parent => (descriptions[parent] += 16));
		for (let index = 0; index < level.size; index++) {
			if ((index & checkMask) === 0) this.check();
			const images = imagesOf(symmetries, words, this.positionAt(level, index));
			const key = images.subarray(0, words);
			const isOwn = (at: number): boolean => key.every((bits, word) => bits === images[at + word]);
			const own = symmetries.filter((_, symmetry) => isOwn(symmetry * words));
			descriptions[index] += symmetries.length / own.length;
		}
		return descriptions;
	}

	lookUpIn(levels: readonly Keys[]): PlainLookUp {
		const tables = levels.map(({keys, size}) => this.tableOver(keys, size));
		return {symmetries: this.symmetries, levels: tables};
	}

	free({keys}: Keys): void {
		this.arena.free(keys);
	}

	/** The inner loop. It passes over the steps that would break a bound. */
	private forEachStep(
		level: Keys,
		direction: Direction,
		onStep: OnStep,
		bounds: Bounds = [],
	): void {
		const {board, symmetries, words} = this;
		const steps = stepsOf(board, direction);
		const pegImages = holesOf(board).map(hole => imagesOf(symmetries, words, [hole]));
		const flipImages = steps.map(({flips}) => imagesOf(symmetries, words, flips));
		const losses = steps.map(({needsPegs, needsEmpty}) =>
			bounds.map(({weights}) => weightOf(weights, needsPegs) - weightOf(weights, needsEmpty)),
		);
		// Only a step that takes a peg from one of the position's holes, or needs none, can be open.
		const byFirstPeg = pegImages.map((): number[] => []);
		const unconditional: number[] = [];
		for (const [step, {needsPegs}] of steps.entries())
			(byFirstPeg[needsPegs[0]] ?? unconditional).push(step);

		const pegged = new Uint8Array(pegImages.length);
		const images = new Int32Array(symmetries.length * words);
		const flipped = new Int32Array(images.length);
		let slacks: number[] = [];

		function tryStep(parent: number, step: number): void {
			const {needsPegs, needsEmpty} = steps[step];
			for (let at = 0; at < needsEmpty.length; at++) if (pegged[needsEmpty[at]] === 1) return;
			for (let at = 1; at < needsPegs.length; at++) if (pegged[needsPegs[at]] === 0) return;
			for (let at = 0; at < slacks.length; at++) if (slacks[at] < losses[step][at]) return;
			const flips = flipImages[step];
			for (let word = 0; word < images.length; word++) flipped[word] = images[word] ^ flips[word];
			onStep(parent, step, flipped, leastOf(flipped, words));
		}

		for (let parent = 0; parent < level.size; parent++) {
			if ((parent & checkMask) === 0) this.check();
			const position = this.positionAt(level, parent);
			slacks = bounds.map(({weights, least}) => weightOf(weights, position) - least);
			pegged.fill(0);
			images.fill(0);
			for (const hole of position) {
				pegged[hole] = 1;
				const peg = pegImages[hole];
				for (let word = 0; word < images.length; word++) images[word] |= peg[word];
			}
			for (const step of unconditional) tryStep(parent, step);
			for (const hole of position) for (const step of byFirstPeg[hole]) tryStep(parent, step);
		}
	}

	/** The level of the keys that `fill` adds, each once. */
	private collect(pegs: number, fill: (add: (from: Int32Array, at: number) => void) => void): Keys {
		const {arena, words} = this;
		let table = this.tableOver(arena.allocate(Int32Array, 15 * words), 0);
		let size = 0;
		// The slots go first, so that old and new tables are never all held at once.
		const resized = (capacity: number): Int32Array => {
			const {keys, slots} = table;
			arena.free(slots);
			table = {words, keys, slots: new Int32Array()};
			return arena.resized(keys, capacity * words);
		};
		fill((from, at) => {
			const slot = slotOf(table, from, at);
			const {keys, slots} = table;
			if (slots[slot] !== 0) return;
			for (let word = 0; word < words; word++) keys[size * words + word] = from[at + word];
			slots[slot] = ++size;
			if (size * words === keys.length) table = this.tableOver(resized(2 * size + 1), size);
		});
		return {pegs, size, classes: size, keys: resized(size)};
	}

	/** With slots for the first `size` keys. Even with `keys` full, half of them stay free. */
	private tableOver(keys: Int32Array, size: number): KeyTable {
		const {arena, words} = this;
		const slots = arena.allocate(
			Int32Array,
			2 ** Math.ceil(Math.log2((2 * keys.length) / words + 2)),
		);
		const table = {words, keys, slots};
		for (let index = 0; index < size; index++) {
			if ((index & checkMask) === 0) this.check();
			slots[slotOf(table, keys, index * words)] = index + 1;
		}
		return table;
	}
}
