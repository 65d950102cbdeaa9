import type {Hole} from '../../rules/board.js';
import type {Packing} from './packing.js';
import type {SweepStep} from './steps.js';

/** Keeps only the positions whose pegs weigh at least `least`. No step may add weight. */
export type Bound = {readonly weights: readonly number[]; readonly least: number};

/** Each bound's slack is one byte of four words, with 128 standing for none. */
export const slackWords = 4;
export const mostBounds = 4 * slackWords;
export const fitsInAByte = (weights: readonly number[]): boolean =>
	weights.reduce((sum, weight) => sum + Math.abs(weight), 0) < 128;

/**
 * All that a stepper needs, so that its inner loop knows nothing of boards. What it asks about a
 * position (which steps are open, what its images are, how much slack it has) is a combination of
 * one table row for each byte of the key. A child's images and slack then cost one XOR and one
 * subtraction, since both are linear.
 */
export type StepTables = {
	readonly keyWords: number;
	readonly keyBytes: number;
	readonly symmetries: number;
	readonly steps: number;
	/** The widths of a row's first two parts, padded to whole SIMD vectors. The third is the slack. */
	readonly openWords: number;
	readonly imageWords: number;
	/** 256 rows for each byte of the key, then 256 for the byte of the dropped holes. */
	readonly rows: Int32Array;
	/** For each byte of the key and each value, what it flips in the byte of the dropped holes. */
	readonly dropped: Uint8Array;
	/** For each step, what it flips in the images and what it takes from the slack. */
	readonly changes: Int32Array;
};

const roundUp = (count: number, unit: number): number => Math.ceil(count / unit) * unit;

const inEights = (holes: readonly Hole[]): Hole[][] =>
	Array.from({length: Math.ceil(holes.length / 8)}, (_, byte) =>
		holes.slice(8 * byte, 8 * byte + 8),
	);

/** One number for each bound, a byte apiece. Carries between bytes cancel in any sum that is in range. */
function packSlack(numbers: readonly number[]): Int32Array {
	const words = new Int32Array(slackWords);
	for (const [lane, number] of numbers.entries()) words[lane >> 2] += number << (8 * lane);
	return words;
}

export function stepTables(
	packing: Packing,
	steps: readonly SweepStep[],
	bounds: readonly Bound[],
): StepTables {
	const symmetries = packing.symmetries.length;
	const openWords = roundUp(steps.length || 1, 128) / 32;
	const imageWords = roundUp(symmetries * packing.words, 8);
	const slackAt = openWords + imageWords;
	const width = slackAt + slackWords;

	// Padding repeats the images, which leaves their minimum as it is.
	const imagesOf = (holes: readonly Hole[]): Int32Array => {
		const images = packing.imagesOf(holes);
		return Int32Array.from({length: imageWords}, (_, word) => images[word % images.length]);
	};
	const slackOf = (holes: readonly Hole[]): Int32Array =>
		packSlack(bounds.map(({weights}) => holes.reduce((sum, hole) => sum + weights[hole], 0)));
	const stepsWhere = (isOpen: (step: SweepStep) => boolean): Int32Array => {
		const mask = new Int32Array(openWords);
		for (const [index, step] of steps.entries()) if (isOpen(step)) mask[index >> 5] |= 1 << index;
		return mask;
	};

	/** Fills a byte's rows by doubling: each hole splits the rows so far into empty and pegged. */
	function fill(rows: Int32Array, holes: readonly Hole[]): void {
		rows.set(stepsWhere(() => true));
		for (const [bit, hole] of holes.entries()) {
			const ifEmpty = stepsWhere(step => !step.needsPegs.includes(hole));
			const ifPegged = stepsWhere(step => !step.needsEmpty.includes(hole));
			const [images, slack] = [imagesOf([hole]), slackOf([hole])];
			const half = width << bit;
			for (let row = 0; row < half; row += width) {
				for (let word = 0, at = row; word < width; word++, at++) {
					if (word >= slackAt) rows[half + at] = rows[at] + slack[word - slackAt];
					else if (word >= openWords) rows[half + at] = rows[at] ^ images[word - openWords];
					else {
						rows[half + at] = rows[at] & ifPegged[word];
						rows[at] &= ifEmpty[word];
					}
				}
			}
		}
	}

	const keyGroups = inEights(packing.keptHoles);
	const rows = new Int32Array((keyGroups.length + 1) * 256 * width);
	const floors = Array.from({length: mostBounds}, (_, lane) => 128 - (bounds[lane]?.least ?? 0));
	rows.set(packSlack(floors), slackAt);
	for (const [byte, holes] of [...keyGroups, packing.droppedHoles].entries()) {
		fill(rows.subarray(byte * 256 * width), holes);
	}

	const dropped = new Uint8Array(keyGroups.length * 256);
	for (const byte of keyGroups.keys()) {
		const base = byte === 0 ? packing.droppedBase : 0;
		dropped.set(packing.flipsOf(8 * byte, 8 * byte + 8, base), byte * 256);
	}

	const changes = new Int32Array(steps.length * (imageWords + slackWords));
	for (const [index, {needsPegs, needsEmpty, flips}] of steps.entries()) {
		const gained = slackOf(needsEmpty);
		const lost = slackOf(needsPegs).map((word, at) => word - gained[at]);
		changes.set([...imagesOf(flips), ...lost], index * (imageWords + slackWords));
	}

	const sizes = {keyWords: packing.words, keyBytes: keyGroups.length, steps: steps.length};
	return {...sizes, symmetries, openWords, imageWords, rows, dropped, changes};
}
