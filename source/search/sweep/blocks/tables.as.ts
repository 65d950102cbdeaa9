// AssemblyScript. What lies at the start of the one memory that all threads of a sweep share, and how
// the sweep's own thread fills it in. A position is 64 bits: 48 for its outer pegs, over its mask.

export const outerBits: u64 = ~(<u64>0xffff);
const mostSymmetries: u32 = 12;
export const mostSteps: u32 = 512;

/** The settings. Only the sweep's own thread writes them, and only between operations. */
@unmanaged
class Job {
	symmetries: u32;
	/** So many low bits of a mask follow from the others. Without them, marks fit the fastest cache. */
	fixedBits: u32;
	outerNibbles: u32;
	bundles: u32;
	isPruning: bool;
	/** The addresses of the level that the operation goes through. */
	outers: u32;
	starts: u32;
	masks: u32;
	/** The level that it pulls from: a hash table of its blocks, and the address of its masks. */
	entries: u32;
	entryCount: u32;
	sourceMasks: u32;
	/** The operation itself, as `post` takes it. */
	operation: u32;
	first: u32;
	end: u32;
	input: u32;
	output: u32;
	room: u32;
	pages: i32;
}

/** What a step, or its image, does to a mask. It needs just these `pegs` in the holes of `care`. */
@unmanaged
export class InnerStep {
	care: u16;
	pegs: u16;
	flips: u16;
	/** As an edge has it. */
	label: u16;
}

// Words that threads race for, each in a cache line of its own.
export const unclaimed: u32 = 0;
export const pending: u32 = 64;
export const used: u32 = 128;
export const hasFailed: u32 = 192;

export const job = changetype<Job>(256);

/** For each of a position's 16 nibbles and each value of it: its image under each symmetry. */
export const nibbleImages: u32 = 512;
/** By symmetry, byte of a mask, nibble and its value: that byte of the mask whose image is the nibble. */
export const preimages: u32 = nibbleImages + 256 * mostSymmetries * 8;
const innerSteps: u32 = preimages + mostSymmetries * 128;
/** The steps that do the same to the outer pegs form a bundle. For each, where its steps begin. */
const bundleStarts: u32 = innerSteps + mostSteps * mostSymmetries * 8;
/** For each bundle and symmetry: the outer holes that its image flips. */
export const flipImages: u32 = bundleStarts + 4 * mostSteps + 64;
const allowedBundles: u32 = flipImages + mostSteps * mostSymmetries * 8;
/** For each byte of a position and each value of it: what its pegs weigh, a lane for each bound. */
export const byteWeights: u32 = allowedBundles + 2 * 256 * (mostSteps / 8);
/** For each byte: the numbers of its set bits, in lanes of 16; and the swizzle that picks those lanes. */
export const bitLists: u32 = byteWeights + 8 * 256 * 16;
export const lanePickers: u32 = bitLists + 256 * 16;
/** Each thread's scratch memory and the operation's arrays follow. */
export const tablesEnd: u32 = lanePickers + 256 * 16;

/** Where a row of a table by symmetry has that symmetry's item, counted in items. */
export function bySymmetry(row: u32, symmetry: u32): u32 {
	return mostSymmetries * row + symmetry;
}

export function firstStepOf(bundle: u32): u32 {
	return load<u32>(4 * bundle, bundleStarts);
}

export function innerStep(step: u32, symmetry: u32): InnerStep {
	return changetype<InnerStep>(innerSteps + 8 * (mostSteps * symmetry + step));
}

/**
 * The address of a bit for each bundle that a nibble of the outer pegs allows to begin, or to end.
 * The row is 16 × the nibble's number + its value.
 */
export function allowedBy(row: u32, isEnd: bool): u32 {
	return allowedBundles + (mostSteps / 8) * (256 * <u32>isEnd + row);
}

export function imageOf(position: u64, symmetry: u32): u64 {
	let image: u64 = 0;
	for (let row: u32 = 0; position !== 0; row += 16, position >>= 4)
		image |= load<u64>(8 * bySymmetry(row + ((<u32>position) & 15), symmetry), nibbleImages);
	return image;
}

export function setBoard(symmetries: u32, fixedBits: u32, outerHoles: u32): void {
	job.symmetries = symmetries;
	job.fixedBits = fixedBits;
	job.outerNibbles = outerHoles / 4 + 1;
	for (let byte: u32 = 1; byte < 256; byte++) {
		// Its lowest bit comes before the list of the others.
		v128.store(16 * byte + 2, v128.load(16 * (byte & (byte - 1)), bitLists), bitLists);
		store<u16>(16 * byte, ctz(byte), bitLists);
		const doubled = i16x8.mul(v128.load(16 * byte, bitLists), i16x8.splat(0x202));
		v128.store(16 * byte, i16x8.add(doubled, i16x8.splat(0x100)), lanePickers);
	}
}

/** The symmetry takes the peg at one bit of a position to another. */
export function setImage(symmetry: u32, bit: u32, image: u32): void {
	for (let value: u32 = 0; value < 16; value++) {
		const at = nibbleImages + 8 * bySymmetry(16 * (bit >> 2) + value, symmetry);
		store<u64>(at, load<u64>(at) | ((<u64>((value >> (bit & 3)) & 1)) << image));
	}
	for (let value: u32 = 0; value < 16 && bit < 16; value++) {
		const at = preimages + 128 * symmetry + 64 * (bit >> 3) + 16 * (image >> 2) + value;
		store<u8>(at, load<u8>(at) | (((value >> (image & 3)) & 1) << (bit & 7)));
	}
}

export function clearSteps(): void {
	job.bundles = 0;
	memory.fill(allowedBundles, 0, byteWeights - allowedBundles);
}

function allow(bundle: u32, care: u64, pegs: u64, isEnd: bool): void {
	for (let row: u32 = 0; row < 16 * job.outerNibbles; row++) {
		const shift = 4 * (row >> 4);
		const misfits = ((row & (<u32>(care >> shift))) ^ (<u32>(pegs >> shift))) & 15;
		const at = allowedBy(row, isEnd) + (bundle >> 3);
		if (misfits === 0) store<u8>(at, (<u32>load<u8>(at)) | ((<u32>1) << (bundle & 7)));
	}
}

/** Begins a bundle, which does this to the outer pegs. */
export function addBundle(care: f64, pegs: f64, flips: f64): void {
	const bundle = job.bundles++;
	store<u32>(4 * job.bundles, firstStepOf(bundle), bundleStarts);
	allow(bundle, <u64>care, <u64>pegs, false);
	allow(bundle, <u64>care, (<u64>pegs) ^ ((<u64>flips) & (<u64>care)), true);
	for (let symmetry: u32 = 0; symmetry < job.symmetries; symmetry++)
		store<u64>(8 * bySymmetry(bundle, symmetry), imageOf((<u64>flips) << 16, symmetry), flipImages);
}

/** Adds a step to the last bundle. */
export function addStep(index: u32, care: u32, pegs: u32, flips: u32): void {
	const step = firstStepOf(job.bundles);
	store<u32>(4 * job.bundles, step + 1, bundleStarts);
	for (let symmetry: u32 = 0; symmetry < job.symmetries; symmetry++) {
		const image = innerStep(step, symmetry);
		image.care = <u16>imageOf(care, symmetry);
		image.pegs = <u16>imageOf(pegs, symmetry);
		image.flips = <u16>imageOf(flips, symmetry);
		image.label = <u16>(16 * index + symmetry);
	}
}

/**
 * Takes 16 bounds, or none at address 0: a vector of weights for each bit of a position, and then
 * one of what each sum starts from. A position stays if all its sums have their top bit set.
 */
export function setBounds(weights: u32): void {
	job.isPruning = weights !== 0;
	if (!job.isPruning) return;
	v128.store(0, v128.load(weights, 64 * 16), byteWeights);
	for (let row: u32 = 0; row < 8 * 256; row++) {
		if ((row & 255) === 0) continue;
		const lowest = v128.load(weights + 16 * (8 * (row >> 8) + ctz(row)));
		const others = v128.load(16 * (row & (row - 1)), byteWeights);
		v128.store(16 * row, i8x16.add(lowest, others), byteWeights);
	}
}

export function setLevel(outers: u32, starts: u32, masks: u32): void {
	job.outers = outers;
	job.starts = starts;
	job.masks = masks;
}

/** The level is to be pulled from, once it has been entered in this empty table. */
export function setSource(entries: u32, entryCount: u32): void {
	job.entries = entries;
	job.entryCount = entryCount;
	job.sourceMasks = job.masks;
}
