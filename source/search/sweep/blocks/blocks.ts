// A level as blocks. The holes are split into an inner and an outer part, and a block holds the
// positions that have the same outer pegs, each as a 16-bit mask of its inner pegs.
//
// Of the images of some outer pegs, only the least has a block. So symmetry merges whole blocks, and
// a single position is seldom compared with its images. A block that is its own image holds all the
// images of its positions.
import {holesOf, type Board, type Hole} from '../../../rules/board.js';
import {signaturesOf} from '../../../rules/position-class.js';
import {makePosition, type Position} from '../../../rules/position.js';
import type {Symmetry} from '../../../rules/symmetry.js';
import type {Level, Step} from '../sweep.js';

export type Blocks = Level & {
	/** The outer pegs of each block, a bit for each hole, in ascending order. */
	readonly outers: Float64Array;
	/** Where each block begins in `masks`, and then their number. */
	readonly starts: Uint32Array;
	readonly masks: Uint16Array;
};

/** Which hole is which bit of a position. */
export type Split = {
	/** For each symmetry, the bit to which it takes each hole. Those of the inner holes are below 16. */
	readonly bits: ReadonlyArray<readonly number[]>;
	/** The position class fixes the first so many inner holes, once all other holes are known. */
	readonly fixed: number;
};

export type BlockLookUp = {readonly split: Split; readonly levels: readonly Blocks[]};

export const maskBits = 16;
const mostOuterHoles = 48;
const mostFixed = 4;
const powers = Float64Array.from({length: mostOuterHoles}, (_, bit) => 2 ** bit);

/** The sets of holes that the symmetries exchange, from the middle of the board outwards. */
function orbitsOf({lattice, cells}: Board, symmetries: readonly Symmetry[]): Position[] {
	const mean = (axis: 'x' | 'y'): number =>
		cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
	const middle = {x: mean('x'), y: mean('y')};
	const rowHeight = lattice === 'triangular' ? Math.sqrt(3) : 1;
	const distances = cells.map(({x, y}) => Math.hypot(x - middle.x, rowHeight * (y - middle.y)));
	return cells
		.map((_, hole) => makePosition(symmetries.map(symmetry => symmetry[hole])))
		.filter(([least], hole) => least === hole)
		.sort(([a], [b]) => distances[a] - distances[b]);
}

/** As many holes as can be, in whole orbits, and of those the first. */
function mostHolesOf(orbits: readonly Position[], most: number): Hole[] {
	const bySize: Hole[][] = [[]];
	for (const orbit of orbits) {
		for (let size = most - orbit.length; size >= 0; size--)
			if (bySize[size]) bySize[size + orbit.length] ??= [...bySize[size], ...orbit];
	}
	return bySize[bySize.length - 1];
}

function fixedAmong(board: Board, holes: readonly Hole[]): Hole[] {
	const signatures = signaturesOf(board);
	const fixed: Hole[] = [];
	// The classes of all the ways to put pegs in the fixed holes. No two may be the same.
	const classes = [0n];
	for (const hole of holes) {
		if (fixed.length === mostFixed || classes.includes(signatures[hole])) continue;
		fixed.push(hole);
		classes.push(...classes.map(each => each ^ signatures[hole]));
	}
	return fixed;
}

/** Nothing if the board is too large. With 16 inner holes at `most`, that is past 64 holes. */
export function splitOf(
	board: Board,
	symmetries: readonly Symmetry[],
	most: number,
): Split | undefined {
	// Pegs vary most in the middle, so inner holes there make the largest blocks.
	const chosen = mostHolesOf(orbitsOf(board, symmetries), most);
	const fixed = fixedAmong(board, chosen);
	const inner = [...new Set([...fixed, ...chosen])];
	const outer = holesOf(board).filter(hole => !inner.includes(hole));
	if (outer.length > mostOuterHoles) return undefined;
	const bitOf = (hole: Hole): number =>
		inner.includes(hole) ? inner.indexOf(hole) : maskBits + outer.indexOf(hole);
	return {bits: symmetries.map(symmetry => symmetry.map(bitOf)), fixed: fixed.length};
}

type Parts = {readonly outer: number; readonly mask: number};

function partsOf(bits: readonly number[], holes: readonly Hole[]): Parts {
	let outer = 0;
	let mask = 0;
	for (const hole of holes) {
		if (bits[hole] < maskBits) mask |= 1 << bits[hole];
		else outer += powers[bits[hole] - maskBits];
	}
	return {outer, mask};
}

const inOrder = (a: Parts, b: Parts): number => a.outer - b.outer || a.mask - b.mask;

/** The images of the position that a level holds, if it holds any. The least comes first. */
function storedImages({bits}: Split, position: Position): Parts[] {
	const images = bits.map(each => partsOf(each, position)).sort(inOrder);
	return images.filter(({outer}) => outer === images[0].outer);
}

/** A level with just these positions. */
export function storedOf(split: Split, positions: readonly Position[]): Omit<Blocks, 'pegs'> {
	const images = positions.map(position => storedImages(split, position));
	const sorted = images.flat().sort(inOrder);
	const all = sorted.filter((each, at) => at === 0 || inOrder(sorted[at - 1], each) !== 0);
	const firsts = [...all.keys()].filter(at => all[at].outer !== all[at - 1]?.outer);
	return {
		size: all.length,
		classes: new Set(images.map(([{outer, mask}]) => `${outer} ${mask}`)).size,
		outers: Float64Array.from(firsts, at => all[at].outer),
		starts: Uint32Array.from([...firsts, all.length]),
		masks: Uint16Array.from(all, ({mask}) => mask),
	};
}

/** A step needs just these `pegs` in the holes of `care`. */
type SplitStep = {readonly index: number} & Record<'care' | 'pegs' | 'flips', Parts>;

/** The steps that do the same to the outer pegs go together, since they come from the same block. */
export function bundlesOf({bits: [bits]}: Split, steps: readonly Step[]): Iterable<SplitStep[]> {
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

/** The place of the last number that is at most `sought`, in an ascending list; or else 0. */
export function placeIn(numbers: ArrayLike<number>, sought: number): number {
	let low = 0;
	for (let high = numbers.length; high - low > 1;) {
		const middle = (low + high) >>> 1;
		if (numbers[middle] <= sought) low = middle;
		else high = middle;
	}
	return low;
}

export function positionInBlocks({bits: [bits]}: Split, level: Blocks, index: number): Position {
	const outer = level.outers[placeIn(level.starts, index)];
	const pegs = (BigInt(outer) << BigInt(maskBits)) + BigInt(level.masks[index]);
	return [...bits.keys()].filter(hole => (pegs >> BigInt(bits[hole])) & 1n);
}

/** -1 if the level does not hold the position. */
export function indexInBlocks(
	{split, levels}: BlockLookUp,
	depth: number,
	position: Position,
): number {
	const {outers, starts, masks} = levels[depth];
	const [{outer, mask}] = storedImages(split, position);
	const block = placeIn(outers, outer);
	if (outers[block] !== outer) return -1;
	const place = masks.subarray(starts[block], starts[block + 1]).indexOf(mask);
	return place < 0 ? -1 : starts[block] + place;
}
