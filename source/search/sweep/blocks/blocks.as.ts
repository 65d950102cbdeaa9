// AssemblyScript. The kernel's entry: what the sweep does to each block of a level, and how threads
// share that. A block's result depends on nothing that another thread does.
import {
	entryAt,
	gathered,
	imageCount,
	leastAfter,
	mayAllow,
	noteImages,
	noteOpenBundles,
	noteSymmetriesKept,
	openBundleAt,
	scratch,
	slotAfter,
	slotOf,
} from './links.as';
import {gather, gatherAmong, listEdges, prune, sumInto} from './masks.as';
import {firstStepOf, innerStep, job, outerBits, pending, unclaimed, used} from './tables.as';

export {addBundle, addStep, clearSteps, setBoard, setBounds, setImage} from './tables.as';
export {hasFailed, pending, setLevel, setSource, tablesEnd, unclaimed, used} from './tables.as';
export {setEdges} from './masks.as';
export {scratchBytes, setScratch} from './links.as';

/** What has become of a block of the next level. */
@unmanaged
class Result {
	/** The address of its masks; 0 until it is done. */
	masks: u32;
	size: u16;
	classes: u16;
}

function outerOf(block: u32): u64 {
	return (<u64>load<f64>(job.outers + 8 * block)) << 16;
}

function startOf(block: u32): u32 {
	return load<u32>(job.starts + 4 * block);
}

function sizeOf(block: u32): u32 {
	return startOf(block + 1) - startOf(block);
}

function masksOf(block: u32): u32 {
	return job.masks + 2 * startOf(block);
}

function resultOf(block: u32): Result {
	return changetype<Result>(job.input + 8 * block);
}

/** `memory.copy` goes a byte at a time in a shared memory. */
function copyMasks(to: u32, from: u32, count: u32): void {
	let at: u32 = 0;
	for (; at + 16 <= 2 * count; at += 16) v128.store(to + at, v128.load(from + at));
	for (; at < 2 * count; at += 2) store<u16>(to + at, load<u16>(from + at));
}

/** Puts the block in the source's hash table. */
function enterBlock(block: u32): void {
	const masks = masksOf(block);
	const size = sizeOf(block);
	let all: u32 = 0xffff;
	let any: u32 = 0;
	for (let at = masks; at < masks + 2 * size; at += 2) {
		all &= load<u16>(at);
		any |= load<u16>(at);
	}
	const outer = outerOf(block);
	let slot = slotOf(outer, job.entryCount);
	while (atomic.cmpxchg<u64>(changetype<u32>(entryAt(slot)), 0, outer | size) !== 0)
		slot = slotAfter(slot, job.entryCount);
	const entry = entryAt(slot);
	entry.start = startOf(block);
	entry.all = <u16>all;
	entry.any = <u16>any;
}

/** A hash set in which a search takes longer than this is too full. */
const longestProbe: u32 = 64;

/** Adds the outer pegs to the hash set that is the output. */
function propose(outer: u64): void {
	let slot = slotOf(outer, job.room);
	for (let probe: u32 = 0; probe < longestProbe; probe++) {
		const at = job.output + 8 * slot;
		let key = load<u64>(at);
		if (key === 0) key = atomic.cmpxchg<u64>(at, 0, outer | 1);
		if (key === 0 || key === (outer | 1)) return;
		slot = slotAfter(slot, job.room);
	}
	atomic.store<u32>(used, job.room + 1);
}

/** Proposes the outer pegs of every block to which one of the source's may lead. */
function proposeFrom(slot: u32): void {
	const entry = entryAt(slot);
	if (entry.key === 0) return;
	noteImages(entry.key & outerBits);
	for (let index: u32 = 0, open = noteOpenBundles(entry.key, false); index < open; index++) {
		const bundle = openBundleAt(index);
		const end = firstStepOf(bundle + 1);
		let step = firstStepOf(bundle);
		while (step < end && !mayAllow(entry, innerStep(step, 0))) step++;
		if (step < end) propose(leastAfter(bundle) & outerBits);
	}
}

/** Turns the hash set into a list of outer pegs, in its place; and counts them. */
export function listProposed(): u32 {
	let count: u32 = 0;
	for (let at = job.output, end = at + 8 * job.room; at < end; at += 8) {
		const key = load<u64>(at);
		store<f64>(job.output + 8 * count, <f64>(<i64>(key >> 16)));
		count += (<u32>key) & 1;
	}
	return count;
}

/** Writes the gathered masks to their place, as the block's result. */
function report(block: u32, masks: u32, size: u32): void {
	copyMasks(masks, scratch + gathered, size);
	const kept = noteSymmetriesKept();
	let classes = size;
	for (let index: u32 = 0; kept > 0 && index < size; index++)
		classes -= <u32>(imageCount(load<u16>(masks + 2 * index), kept) === 0);
	const result = resultOf(block);
	result.masks = masks;
	result.size = <u16>size;
	result.classes = <u16>classes;
}

/** Builds a proposed block in the output. If that is full, the block waits for another round. */
function buildBlock(block: u32): void {
	if (resultOf(block).masks !== 0) return;
	const outer = outerOf(block);
	let size = gather(outer);
	if (job.isPruning) size = prune(outer, size);
	const place = atomic.add<u32>(used, size);
	if (place + size > job.room) return;
	report(block, job.output + 2 * place, size);
}

/** Keeps those of the block's masks that a step leads to, in their place. */
function narrowBlock(block: u32): void {
	const masks = masksOf(block);
	report(block, masks, gatherAmong(outerOf(block), masks, sizeOf(block)));
}

/** The output has a number for each position of the blocks at hand. Where the block's own begin. */
function placeOf(block: u32): u32 {
	return startOf(block) - startOf(job.first);
}

/** Writes the block's masks. The input has the address where each block's were built. */
function packBlock(block: u32): void {
	copyMasks(job.output + 2 * placeOf(block), load<u32>(job.input + 4 * block), sizeOf(block));
}

function sumBlock(block: u32): void {
	sumInto(job.output + 8 * placeOf(block), outerOf(block), masksOf(block), sizeOf(block));
}

/** For each position, writes 16 × the steps that are open there + the images that it stands for. */
function describeBlock(block: u32): void {
	const outer = outerOf(block);
	noteImages(outer);
	const kept = noteSymmetriesKept();
	const open = noteOpenBundles(outer, false);
	const masks = masksOf(block);
	const output = job.output + 2 * placeOf(block);
	const bytes: u32 = 2 * sizeOf(block);
	const own = scratch;
	for (let at: u32 = 0; at < bytes; at += 16) v128.store(own + at, i16x8.splat(0), gathered);
	for (let index: u32 = 0; index < open; index++) {
		const bundle = openBundleAt(index);
		for (let step = firstStepOf(bundle); step < firstStepOf(bundle + 1); step++) {
			const care = i16x8.splat(innerStep(step, 0).care);
			const pegs = i16x8.splat(innerStep(step, 0).pegs);
			for (let at: u32 = 0; at < bytes; at += 16) {
				const minusOnes = i16x8.eq(v128.and(v128.load(masks + at), care), pegs);
				v128.store(own + at, i16x8.sub(v128.load(own + at, gathered), minusOnes), gathered);
			}
		}
	}
	for (let at: u32 = 0; at < bytes; at += 2) {
		const images = kept === 0 ? job.symmetries : imageCount(load<u16>(masks + at), kept);
		store<u16>(output + at, 16 * load<u16>(scratch + at, gathered) + images);
	}
}

export function edgesOf(block: u32): u32 {
	return listEdges(outerOf(block), masksOf(block), sizeOf(block), startOf(block));
}

// The operations that threads share.
export const enter: u32 = 0;
export const proposeNext: u32 = 1;
export const build: u32 = 2;
export const narrow: u32 = 3;
export const sum: u32 = 4;
export const describe: u32 = 5;
export const pack: u32 = 6;

const blocksPerChunk: u32 = 32;

/** Opens an operation on the blocks from `first` to before `end`. */
export function post(
	operation: u32,
	first: u32,
	end: u32,
	input: u32,
	output: u32,
	room: u32,
): void {
	job.operation = operation;
	job.first = first;
	job.end = end;
	job.input = input;
	job.output = output;
	job.room = room;
	job.pages = memory.size();
	const chunks = (end - first + blocksPerChunk - 1) / blocksPerChunk;
	atomic.store<u32>(pending, chunks);
	atomic.store<u32>(unclaimed, chunks);
	if (chunks > 1) atomic.notify(unclaimed, chunks - 1);
}

/**
 * Does the next chunk, if one is left. So a worker that is slow to start, or never does, holds
 * nobody up. They wait in JavaScript: in Node 20, `atomic.wait` overwrites a local of its caller.
 */
export function work(): bool {
	let left: i32;
	do {
		left = atomic.load<i32>(unclaimed);
		if (left <= 0) return false;
	} while (atomic.cmpxchg<i32>(unclaimed, left, left - 1) !== left);
	// A thread learns late that another has grown the memory, unless it asks.
	if (memory.size() < job.pages) memory.grow(0);
	const first = job.first + (left - 1) * blocksPerChunk;
	const end = min(first + blocksPerChunk, job.end);
	const operation = job.operation;
	const hasRoom = load<u32>(used) <= job.room;
	for (let block = first; block < end && hasRoom; block++) {
		if (operation === enter) enterBlock(block);
		else if (operation === proposeNext) proposeFrom(block);
		else if (operation === build) buildBlock(block);
		else if (operation === narrow) narrowBlock(block);
		else if (operation === sum) sumBlock(block);
		else if (operation === pack) packBlock(block);
		else describeBlock(block);
	}
	if (atomic.sub<u32>(pending, 1) === 1) atomic.notify(pending, 1);
	return true;
}
