// AssemblyScript. What the kernel does with masks: the inner loops of the sweep. A block pulls in the
// masks that steps lead to, a batch at a time, and marks them, adds up over them, or lists them.
//
// The loops take many masks at once, with no branch on what they read, and their reads come before
// their writes. Some processors let no read pass a write whose address they do not know yet.
import {
	batch,
	gathered,
	linkAt,
	marks,
	mayAllow,
	noteLinks,
	origins,
	scratch,
	selected,
	sourceOf,
	sums,
} from './links.as';
import {
	bitLists,
	byteWeights,
	firstStepOf,
	innerStep,
	InnerStep,
	job,
	lanePickers,
	preimages,
} from './tables.as';

/** The mark of the masks that the block at hand has gathered. Other marks are left from earlier blocks. */
let stamp: u32 = 0;
let gatheredCount: u32 = 0;
/** What the outer pegs of the block at hand weigh. */
let outerWeights = i8x16.splat(0);

/** Those of eight masks whose bits are set, at the front. */
function picked(eight: v128, bits: u32): v128 {
	return v128.swizzle(eight, v128.load(16 * (bits & 255), lanePickers));
}

/** A bit for each of sixteen masks that has just these pegs in the holes of `care`. */
function matching(low: v128, high: v128, care: v128, pegs: v128): u32 {
	const first = i16x8.eq(v128.and(low, care), pegs);
	return i8x16.bitmask(i8x16.narrow_i16x8_s(first, i16x8.eq(v128.and(high, care), pegs)));
}

/** A bit for each of so many items, up to 32. */
function bitsFor(count: u32): u32 {
	return (<u32>-1) >> (32 - min<u32>(32, count));
}

/** Lists the origins of a run of sixteen masks from `first` on, of which those of `bits` are selected. */
function listOrigins(count: u32, first: u32, bits: u32): void {
	const low = v128.load(16 * (bits & 255), bitLists);
	const high = v128.load(16 * ((bits >> 8) & 255), bitLists);
	const at = scratch + 4 * count;
	const next = at + 4 * popcnt(bits & 255);
	const lowFirst = i32x4.splat(first);
	const highFirst = i32x4.splat(first + 8);
	v128.store(at, i32x4.add(i32x4.extend_low_i16x8_u(low), lowFirst), origins);
	v128.store(at, i32x4.add(i32x4.extend_high_i16x8_u(low), lowFirst), origins + 16);
	v128.store(next, i32x4.add(i32x4.extend_low_i16x8_u(high), highFirst), origins);
	v128.store(next, i32x4.add(i32x4.extend_high_i16x8_u(high), highFirst), origins + 16);
}

/** Makes the step wherever a run of the source allows it. Adds the results to `count` selected masks. */
function selectFrom(first: u32, end: u32, step: InnerStep, count: u32, withOrigins: bool): u32 {
	const own = scratch;
	const masks = job.sourceMasks;
	const care = i16x8.splat(step.care);
	const pegs = i16x8.splat(step.pegs);
	const flips = i16x8.splat(step.flips);
	for (; first < end; first += 32) {
		const a = v128.load(masks + 2 * first);
		const b = v128.load(masks + 2 * first, 16);
		const c = v128.load(masks + 2 * first, 32);
		const d = v128.load(masks + 2 * first, 48);
		const bits =
			(matching(a, b, care, pegs) | (matching(c, d, care, pegs) << 16)) & bitsFor(end - first);
		const fromA = picked(v128.xor(a, flips), bits);
		const fromB = picked(v128.xor(b, flips), bits >> 8);
		const fromC = picked(v128.xor(c, flips), bits >> 16);
		const fromD = picked(v128.xor(d, flips), bits >> 24);
		const half = count + popcnt(bits & 0xffff);
		if (withOrigins) {
			inline.always(listOrigins(count, first, bits));
			inline.always(listOrigins(half, first + 16, bits >> 16));
		}
		v128.store(own + 2 * count, fromA, selected);
		v128.store(own + 2 * (count + popcnt(bits & 0xff)), fromB, selected);
		v128.store(own + 2 * half, fromC, selected);
		v128.store(own + 2 * (count + popcnt(bits & 0xff_ffff)), fromD, selected);
		count += popcnt(bits);
	}
	return count;
}

/** For each of sixteen bytes, what a table has for its low nibble, with what the next has for its high. */
function byNibbles(table: u32, bytes: v128): v128 {
	const low = v128.swizzle(v128.load(table), v128.and(bytes, i8x16.splat(15)));
	return v128.or(low, v128.swizzle(v128.load(table, 16), i8x16.shr_u(bytes, 4)));
}

/** Undoes the symmetry on a run of the selected masks. Their low bytes and their high go apart. */
function turnBack(symmetry: u32, first: u32, end: u32): void {
	const table = preimages + 128 * symmetry;
	const byte = i16x8.splat(255);
	for (let at = scratch + selected + 2 * first; first < end; first += 16, at += 32) {
		const a = v128.load(at);
		const b = v128.load(at, 16);
		const lows = i8x16.narrow_i16x8_u(v128.and(a, byte), v128.and(b, byte));
		const highs = i8x16.narrow_i16x8_u(i16x8.shr_u(a, 8), i16x8.shr_u(b, 8));
		const low = v128.or(byNibbles(table, lows), byNibbles(table + 32, highs));
		const high = v128.or(byNibbles(table + 64, lows), byNibbles(table + 96, highs));
		v128.store(
			at,
			i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
		);
		v128.store(
			at + 16,
			i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
		);
	}
}

enum Purpose {
	gathering,
	marking,
	adding,
	listing,
}

/** Selects each mask that a step leads to under these outer pegs, and takes it in. */
function pull(outer: u64, purpose: Purpose): void {
	let count: u32 = 0;
	for (let index: u32 = 0, links = noteLinks(outer); index < links; index++) {
		const link = linkAt(index);
		const source = inline.always(sourceOf(link));
		const first = source.start;
		const end = first + <u16>source.key;
		if (first === end) continue;
		const symmetry = (<u32>link.key) & 15;
		const last = firstStepOf(link.bundle + 1);
		for (let step = firstStepOf(link.bundle); step < last; step++) {
			const inner = innerStep(step, symmetry);
			if (!mayAllow(source, inner)) continue;
			const before = count;
			count = inline.always(selectFrom(first, end, inner, count, purpose >= Purpose.adding));
			if (symmetry !== 0) turnBack(symmetry, before, count);
			if (purpose === Purpose.listing) fileEdges(count, inner.label);
			else if (count >= batch) takeIn(count, purpose);
			else continue;
			count = 0;
		}
	}
	if (count > 0) takeIn(count, purpose);
}

function takeIn(count: u32, purpose: Purpose): void {
	const list = scratch + selected;
	// The last eight are filled up with repeats, lest others be marked.
	v128.store(list + 2 * count, v128.load16_splat(list));
	if (purpose === Purpose.adding) addUp(count);
	else if (purpose === Purpose.marking) markAll(count);
	else gatheredCount = inline.always(keep(Test.isNew, list, count, gatheredCount));
}

function markAll(count: u32): void {
	const own = scratch;
	const mine = stamp;
	const fixedBits = job.fixedBits;
	for (let at = own; at < own + 2 * count; at += 16) {
		const eight = i16x8.shr_u(v128.load(at, selected), fixedBits);
		const low = <u64>i64x2.extract_lane(eight, 0);
		const high = <u64>i64x2.extract_lane(eight, 1);
		store<u8>(own + <u16>low, mine, marks);
		store<u8>(own + <u16>(low >> 16), mine, marks);
		store<u8>(own + <u16>(low >> 32), mine, marks);
		store<u8>(own + <u16>(low >> 48), mine, marks);
		store<u8>(own + <u16>high, mine, marks);
		store<u8>(own + <u16>(high >> 16), mine, marks);
		store<u8>(own + <u16>(high >> 32), mine, marks);
		store<u8>(own + <u16>(high >> 48), mine, marks);
	}
}

function weightsOf(byte: u32, value: u32): v128 {
	return v128.load(16 * (256 * byte + (value & 255)), byteWeights);
}

enum Test {
	isNew,
	isMarked,
	keepsBounds,
}

/** 1 or 0. A mask that is new is marked too. */
function passes(test: Test, lane: u64, own: u32, mine: u32): u32 {
	const mask = (<u32>lane) & 0xffff;
	if (test === Test.keepsBounds) {
		const totals = i8x16.add(outerWeights, i8x16.add(weightsOf(0, mask), weightsOf(1, mask >> 8)));
		return <u32>(i8x16.bitmask(totals) === 0xffff);
	}
	const isMarked = <u32>(load<u8>(own + mask, marks) === mine);
	if (test === Test.isMarked) return isMarked;
	store<u8>(own + mask, mine, marks);
	return isMarked ^ 1;
}

/** Adds those of the masks at `from` that pass the test, to `size` gathered ones; and counts these. */
function keep(test: Test, from: u32, count: u32, size: u32): u32 {
	const own = scratch;
	const fixedBits = job.fixedBits;
	const mine = stamp;
	for (let first: u32 = 0; first < count; first += 8) {
		const eight = v128.load(from + 2 * first);
		const lanes = test === Test.keepsBounds ? eight : i16x8.shr_u(eight, fixedBits);
		const low = <u64>i64x2.extract_lane(lanes, 0);
		const high = <u64>i64x2.extract_lane(lanes, 1);
		let bits = inline.always(passes(test, low, own, mine));
		bits |= inline.always(passes(test, low >> 16, own, mine)) << 1;
		bits |= inline.always(passes(test, low >> 32, own, mine)) << 2;
		bits |= inline.always(passes(test, low >> 48, own, mine)) << 3;
		bits |= inline.always(passes(test, high, own, mine)) << 4;
		bits |= inline.always(passes(test, high >> 16, own, mine)) << 5;
		bits |= inline.always(passes(test, high >> 32, own, mine)) << 6;
		bits |= inline.always(passes(test, high >> 48, own, mine)) << 7;
		bits &= bitsFor(count - first);
		v128.store(own + 2 * size, picked(eight, bits), gathered);
		size += popcnt(bits);
	}
	return size;
}

function clearMarks(): void {
	if (++stamp < 256) return;
	memory.fill(scratch + marks, 0, 0x1_0000 >> job.fixedBits);
	stamp = 1;
}

/** Gathers each mask that a step leads to under these outer pegs, once; and counts them. */
export function gather(outer: u64): u32 {
	clearMarks();
	gatheredCount = 0;
	inline.always(pull(outer, Purpose.gathering));
	return gatheredCount;
}

/** The same, but only those that are among a block's masks, in their order. */
export function gatherAmong(outer: u64, masks: u32, size: u32): u32 {
	clearMarks();
	inline.always(pull(outer, Purpose.marking));
	return inline.always(keep(Test.isMarked, masks, size, 0));
}

/** Keeps the gathered masks that break no bound, and counts them. */
export function prune(outer: u64, count: u32): u32 {
	let weights = i8x16.splat(0);
	for (let byte: u32 = 2; byte < 8; byte++)
		weights = i8x16.add(weights, weightsOf(byte, <u32>(outer >> (8 * byte))));
	outerWeights = weights;
	return inline.always(keep(Test.keepsBounds, scratch + gathered, count, 0));
}

function addTo(sum: u32, number: f64): void {
	store<f64>(sum, load<f64>(sum, sums) + number, sums);
}

/** For each selected mask, adds the input's number for its origin to its sum. */
function addUp(count: u32): void {
	const own = scratch;
	const fixedBits = job.fixedBits;
	const numbers = job.input;
	let index: u32 = 0;
	for (; index + 4 <= count; index += 4) {
		const four = load<u64>(own + 2 * index, selected);
		const a = load<f64>(numbers + 8 * load<u32>(own + 4 * index, origins));
		const b = load<f64>(numbers + 8 * load<u32>(own + 4 * index, origins + 4));
		const c = load<f64>(numbers + 8 * load<u32>(own + 4 * index, origins + 8));
		const d = load<f64>(numbers + 8 * load<u32>(own + 4 * index, origins + 12));
		addTo(own + 8 * (((<u32>four) & 0xffff) >> fixedBits), a);
		addTo(own + 8 * (((<u32>four) >> 16) >> fixedBits), b);
		addTo(own + 8 * (((<u32>(four >> 32)) & 0xffff) >> fixedBits), c);
		addTo(own + 8 * ((<u32>(four >> 48)) >> fixedBits), d);
	}
	for (; index < count; index++) {
		const number = load<f64>(numbers + 8 * load<u32>(own + 4 * index, origins));
		addTo(own + 8 * ((<u32>load<u16>(own + 2 * index, selected)) >> fixedBits), number);
	}
}

/** For each of a block's masks, writes the sum of the input's numbers one step before it. */
export function sumInto(output: u32, outer: u64, masks: u32, size: u32): void {
	const own = scratch;
	const fixedBits = job.fixedBits;
	// The sums of other masks are never read, so they may hold anything.
	for (let index: u32 = 0; index < size; index++)
		store<f64>(own + 8 * ((<u32>load<u16>(masks + 2 * index)) >> fixedBits), 0, sums);
	inline.always(pull(outer, Purpose.adding));
	for (let index: u32 = 0; index < size; index++) {
		const mask = <u32>load<u16>(masks + 2 * index);
		store<f64>(output + 8 * index, load<f64>(own + 8 * (mask >> fixedBits), sums));
	}
}

// The addresses of the three arrays of edges. Each position first fills a row, with a place for each step.
let edgeEnds: u32 = 0;
let edgeOrigins: u32 = 0;
let edgeLabels: u32 = 0;

export function setEdges(ends: u32, origins: u32, labels: u32): void {
	edgeEnds = ends;
	edgeOrigins = origins;
	edgeLabels = labels;
}

/** In place of its sum, a mask has the next free place in its row. */
function cursorOf(mask: u32): u32 {
	return scratch + sums + 8 * (mask >> job.fixedBits);
}

function fileEdges(count: u32, label: u32): void {
	for (let index: u32 = 0; index < count; index++) {
		const mask = <u32>load<u16>(scratch + 2 * index, selected);
		if (load<u8>(scratch + (mask >> job.fixedBits), marks) !== stamp) continue;
		const place = load<u32>(cursorOf(mask));
		store<u32>(cursorOf(mask), place + 1);
		store<u32>(edgeOrigins + 4 * place, load<u32>(scratch + 4 * index, origins));
		store<u16>(edgeLabels + 2 * place, label);
	}
}

/** Lists the steps into a block, in the order of the positions where they end; and counts them. */
export function listEdges(outer: u64, masks: u32, size: u32, start: u32): u32 {
	const steps = firstStepOf(job.bundles);
	clearMarks();
	for (let row: u32 = 0; row < size; row++) {
		const mask = <u32>load<u16>(masks + 2 * row);
		store<u8>(scratch + (mask >> job.fixedBits), stamp, marks);
		store<u32>(cursorOf(mask), steps * row);
	}
	pull(outer, Purpose.listing);
	let count: u32 = 0;
	for (let row: u32 = 0; row < size; row++) {
		const end = load<u32>(cursorOf(load<u16>(masks + 2 * row)));
		for (let place = steps * row; place < end; place++, count++) {
			store<u32>(edgeEnds + 4 * count, start + row);
			store<u32>(edgeOrigins + 4 * count, load<u32>(edgeOrigins + 4 * place));
			store<u16>(edgeLabels + 2 * count, load<u16>(edgeLabels + 2 * place));
		}
	}
	return count;
}
