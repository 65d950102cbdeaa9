// AssemblyScript. What the kernel does with the outer pegs: their images, the steps that they allow,
// and the links by which a block finds those that it pulls from.
import {
	allowedBy,
	bitLists,
	bySymmetry,
	flipImages,
	InnerStep,
	job,
	mostSteps,
	nibbleImages,
	outerBits,
	imageOf,
} from './tables.as';

/** A block in the source's hash table. */
@unmanaged
class Entry {
	/** The outer pegs, and in place of a mask the block's size. 0 where the entry is free. */
	key: u64;
	start: u32;
	/** The inner holes that have a peg in all of its positions, and in any. */
	all: u16;
	any: u16;
}

/** A bundle of steps into the block at hand, and the stored block from which it comes. */
@unmanaged
class Link {
	/** That block's outer pegs, and in place of a mask the symmetry that turned it. */
	key: u64;
	slot: u32;
	bundle: u32;
}

/** The masks of a block have equally many pegs, so they are at most 16 choose 8; and some to spare. */
const mostMasks: u32 = 13_000;
/** So many selected masks are used at once, while they are in the cache. */
export const batch: u32 = 1024;

/** The address of this thread's own memory. Unlike memory, variables are not shared. */
export let scratch: u32 = 0;

// Places in that.
const images: u32 = 0;
const symmetriesKept: u32 = images + 128;
const openBundles: u32 = symmetriesKept + 64;
const links: u32 = openBundles + 2 * mostSteps + 64;
/** The masks that steps lead to, and for each the index of the position that it came from. */
export const selected: u32 = links + 16 * mostSteps;
export const origins: u32 = selected + 2 * (batch + mostMasks);
export const gathered: u32 = origins + 4 * (batch + mostMasks);
/** For each mask, a byte and a double. */
export const marks: u32 = gathered + 2 * mostMasks;
export const sums: u32 = marks + (1 << 16);
export const scratchBytes: u32 = sums + (8 << 16);

export function setScratch(address: u32): void {
	scratch = address;
}

/** Notes the images of the outer pegs, each with the number of its symmetry in place of a mask. */
export function noteImages(outer: u64): void {
	for (let symmetry: u32 = 0; symmetry < job.symmetries; symmetry += 2) {
		let pair = i64x2(symmetry, symmetry + 1);
		for (let row: u32 = 64, rest = outer >> 16; rest !== 0; row += 16, rest >>= 4) {
			const place = bySymmetry(row + ((<u32>rest) & 15), symmetry);
			pair = v128.or(pair, v128.load(8 * place, nibbleImages));
		}
		v128.store(scratch + 8 * symmetry, pair, images);
	}
}

/** The least of the noted images once the bundle has flipped them, with its symmetry. */
export function leastAfter(bundle: u32): u64 {
	const flips = 8 * bySymmetry(bundle, 0);
	const own = scratch;
	let least = load<u64>(own, images) ^ load<u64>(flips, flipImages);
	for (let at: u32 = 8, end: u32 = 8 * job.symmetries; at < end; at += 8)
		least = min(least, load<u64>(own + at, images) ^ load<u64>(flips + at, flipImages));
	return least;
}

/** Lists the symmetries that keep the noted outer pegs, but for the identity, and counts them. */
export function noteSymmetriesKept(): u32 {
	const outer = load<u64>(scratch, images);
	let count: u32 = 0;
	for (let symmetry: u32 = 1; symmetry < job.symmetries; symmetry++) {
		if ((load<u64>(scratch + 8 * symmetry, images) & outerBits) === outer)
			store<u8>(scratch + count++, symmetry, symmetriesKept);
	}
	return count;
}

/**
 * How many different images a position has, itself included. A block with symmetries of its own
 * holds several of them, and then the least stands for all, and the others for none.
 */
export function imageCount(mask: u32, kept: u32): u32 {
	let own: u32 = 1;
	for (let index: u32 = 0; index < kept; index++) {
		const image = <u32>imageOf(mask, load<u8>(scratch + index, symmetriesKept));
		if (image < mask) return 0;
		own += <u32>(image === mask);
	}
	return job.symmetries / own;
}

/** Lists the bundles that the outer pegs allow to begin here, or to end here; and counts them. */
export function noteOpenBundles(outer: u64, isEnd: bool): u32 {
	const own = scratch;
	const rows = job.outerNibbles << 4;
	let count: u32 = 0;
	for (let first: u32 = 0, bundles = job.bundles; first < bundles; first += 64) {
		let open: u64 = -1;
		for (let row: u32 = 0, rest = outer >> 16; row < rows; row += 16, rest >>= 4)
			open &= load<u64>(allowedBy(row + ((<u32>rest) & 15), isEnd) + first / 8);
		for (let bundle = first; bundle < min(first + 64, bundles); bundle += 8, open >>= 8) {
			const byte = (<u32>open) & 255;
			const list = i16x8.add(v128.load(16 * byte, bitLists), i16x8.splat(<i16>bundle));
			v128.store(own + 2 * count, list, openBundles);
			count += popcnt(byte);
		}
	}
	return count;
}

export function openBundleAt(index: u32): u32 {
	return load<u16>(scratch + 2 * index, openBundles);
}

/** False if no mask of the block can allow the step. */
export function mayAllow(entry: Entry, step: InnerStep): bool {
	return ((step.pegs & ~entry.any) | ((step.care ^ step.pegs) & entry.all)) === 0;
}

/** 2^64 over the golden ratio. */
const spreader: u64 = ((<u64>0x9e37_79b9) << 32) | 0x7f4a_7c15;

/** Where the search for the outer pegs begins, in a hash table of so many slots. */
export function slotOf(outer: u64, slots: u32): u32 {
	return <u32>(((((outer >> 16) * spreader) >> 32) * slots) >> 32);
}

export function slotAfter(slot: u32, slots: u32): u32 {
	return select(0, slot + 1, slot + 1 === slots);
}

export function entryAt(slot: u32): Entry {
	return changetype<Entry>(job.entries + 16 * slot);
}

/** Whether the slot holds another block than that of the key. */
function isTaken(slot: u32, key: u64): bool {
	const held = entryAt(slot).key;
	return <bool>((<u32>(held !== 0)) & (<u32>((held ^ key) >> 16 !== 0)));
}

export function linkAt(index: u32): Link {
	return changetype<Link>(scratch + links + 16 * index);
}

/** Lists the links that may lead to these outer pegs, and counts them. */
export function noteLinks(outer: u64): u32 {
	noteImages(outer);
	const slots = job.entryCount;
	const count = noteOpenBundles(outer, true);
	for (let index: u32 = 0; index < count; index++) {
		const link = linkAt(index);
		const bundle = openBundleAt(index);
		const key = inline.always(leastAfter(bundle));
		link.bundle = bundle;
		link.key = key;
		link.slot = slotOf(key, slots);
	}
	// The first probes have a loop of their own, with no branch, so that their cache misses overlap.
	for (let index: u32 = 0; index < count; index++) {
		const link = linkAt(index);
		const slot = link.slot;
		link.slot = select(slotAfter(slot, slots), slot, isTaken(slot, link.key));
	}
	return count;
}

/** The entry of the block that the link comes from, or else a free one. */
export function sourceOf(link: Link): Entry {
	let slot = link.slot;
	while (isTaken(slot, link.key)) slot = slotAfter(slot, job.entryCount);
	return entryAt(slot);
}
