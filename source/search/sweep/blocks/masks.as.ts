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
	preimage,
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
export function selectFrom(
	first: u32,
	end: u32,
	step: InnerStep,
	count: u32,
	withOrigins: bool,
): u32 {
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

/** Undoes the symmetry on a run of the selected masks. */
export function turnBack(symmetry: u32, first: u32, end: u32): void {
	if (symmetry === 0) return;
	for (let at = scratch + 2 * first, last = scratch + 2 * end; at < last; at += 2)
		store<u16>(at, preimage(symmetry, load<u16>(at, selected)), selected);
}

/** Selects all that steps lead to under these outer pegs, and adds it up, or else gathers it. */
function pull(outer: u64, isAdding: bool): void {
	let count: u32 = 0;
	for (let index: u32 = 0, links = noteLinks(outer); index < links; index++) {
		const link = linkAt(index);
		const source = inline.always(sourceOf(link));
		const first = source.start;
		const end = first + <u16>source.key;
		if (first === end) continue;
		const symmetry = (<u32>link.key) & 15;
		for (
			let step = firstStepOf(link.bundle), last = firstStepOf(link.bundle + 1);
			step < last;
			step++
		) {
			const inner = innerStep(step, symmetry);
			if (!mayAllow(source, inner)) continue;
			const before = count;
			count = inline.always(selectFrom(first, end, inner, count, isAdding));
			inline.always(turnBack(symmetry, before, count));
			if (count < batch) continue;
			takeIn(count, isAdding);
			count = 0;
		}
	}
	takeIn(count, isAdding);
}

function takeIn(count: u32, isAdding: bool): void {
	if (isAdding) addUp(count);
	else {
		const list = scratch + selected;
		// The last eight are filled up with repeats, lest others be marked.
		v128.store(list + 2 * count, v128.load16_splat(list));
		gatheredCount = inline.always(keep(Test.isNew, list, count, gatheredCount));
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
function passes(test: Test, mask: u32, own: u32, fixedBits: u32, mine: u32): u32 {
	if (test === Test.keepsBounds) {
		const totals = i8x16.add(outerWeights, i8x16.add(weightsOf(0, mask), weightsOf(1, mask >> 8)));
		return <u32>(i8x16.bitmask(totals) === 0xffff);
	}
	const mark = own + (mask >> fixedBits);
	const isMarked = <u32>(load<u8>(mark, marks) === mine);
	if (test === Test.isMarked) return isMarked;
	store<u8>(mark, mine, marks);
	return isMarked ^ 1;
}

/** Adds those of the masks at `from` that pass the test, to `size` gathered ones; and counts these. */
function keep(test: Test, from: u32, count: u32, size: u32): u32 {
	const own = scratch;
	const fixedBits = job.fixedBits;
	const mine = stamp;
	for (let first: u32 = 0; first < count; first += 8) {
		const eight = v128.load(from + 2 * first);
		const low = load<u64>(from + 2 * first);
		const high = load<u64>(from + 2 * first, 8);
		let bits = inline.always(passes(test, (<u32>low) & 0xffff, own, fixedBits, mine));
		bits |= inline.always(passes(test, (<u32>low) >> 16, own, fixedBits, mine)) << 1;
		bits |= inline.always(passes(test, (<u32>(low >> 32)) & 0xffff, own, fixedBits, mine)) << 2;
		bits |= inline.always(passes(test, <u32>(low >> 48), own, fixedBits, mine)) << 3;
		bits |= inline.always(passes(test, (<u32>high) & 0xffff, own, fixedBits, mine)) << 4;
		bits |= inline.always(passes(test, (<u32>high) >> 16, own, fixedBits, mine)) << 5;
		bits |= inline.always(passes(test, (<u32>(high >> 32)) & 0xffff, own, fixedBits, mine)) << 6;
		bits |= inline.always(passes(test, <u32>(high >> 48), own, fixedBits, mine)) << 7;
		bits &= bitsFor(count - first);
		v128.store(own + 2 * size, picked(eight, bits), gathered);
		size += popcnt(bits);
	}
	return size;
}

/** Marks and lists each mask that a step leads to under these outer pegs; and counts them. */
export function gather(outer: u64): u32 {
	if (++stamp === 256) {
		memory.fill(scratch + marks, 0, 0x1_0000 >> job.fixedBits);
		stamp = 1;
	}
	gatheredCount = 0;
	inline.always(pull(outer, false));
	return gatheredCount;
}

/** Lists, in place of the gathered masks, those at the address that were among them; and counts these. */
export function keepGathered(masks: u32, count: u32): u32 {
	return inline.always(keep(Test.isMarked, masks, count, 0));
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
	inline.always(pull(outer, true));
	for (let index: u32 = 0; index < size; index++) {
		const mask = <u32>load<u16>(masks + 2 * index);
		store<f64>(output + 8 * index, load<f64>(own + 8 * (mask >> fixedBits), sums));
	}
}
