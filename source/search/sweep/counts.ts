// An exact number of ways for each position of a level, however large. A count is split into digits,
// each small enough that doubles add them up exactly; and each place has a list of its own.
import {imagesIn, type Direction, type Level, type Lists, type Sweep} from './sweep.js';

/** A double is exact up to 2^53, and fewer than 2^11 jumps lead to one position. */
const digitBits = 42;
const base = 2 ** digitBits;
const halfBase = 2 ** (digitBits / 2);
/** So many digits, each taken up to 16 times, add up exactly; and half as many pairs of half digits. */
const digitsAtOnce = 2 ** (53 - digitBits - 4);

/** The list of the lowest digits comes first. */
export const countAt = (digits: Lists, index: number): bigint =>
	digits.reduceRight((count, list) => (count << BigInt(digitBits)) + BigInt(list[index]), 0n);

function totalOf(list: Float64Array, descriptions: Uint16Array): bigint {
	let total = 0n;
	let part = 0;
	for (let index = 0; index < list.length; index++) {
		part += imagesIn(descriptions[index]) * list[index];
		if (part < 2 ** 52) continue;
		total += BigInt(part);
		part = 0;
	}
	return total + BigInt(part);
}

function productsOf(mine: Float64Array, theirs: Float64Array, descriptions: Uint16Array): bigint {
	let total = 0n;
	for (let index = 0; index < mine.length;) {
		let low = 0;
		let middle = 0;
		let high = 0;
		for (const end = Math.min(mine.length, index + digitsAtOnce / 2); index < end; index++) {
			const images = imagesIn(descriptions[index]);
			const myHigh = Math.floor(mine[index] / halfBase);
			const myLow = mine[index] - myHigh * halfBase;
			const theirHigh = Math.floor(theirs[index] / halfBase);
			const theirLow = theirs[index] - theirHigh * halfBase;
			low += images * myLow * theirLow;
			middle += images * (myLow * theirHigh + myHigh * theirLow);
			high += images * myHigh * theirHigh;
		}
		total += (BigInt(high) * BigInt(halfBase) + BigInt(middle)) * BigInt(halfBase) + BigInt(low);
	}
	return total;
}

export class Counts {
	constructor(
		private readonly sweep: Sweep,
		private readonly level: Level,
		readonly digits: Float64Array[],
	) {}

	static ones(sweep: Sweep, level: Level): Counts {
		return new Counts(sweep, level, [sweep.arena.allocate(Float64Array, level.size).fill(1)]);
	}

	/** For each position of another level, the sum of these counts one step from it in the direction. */
	summedOver(level: Level, direction: Direction): Counts {
		const {sweep} = this;
		return new Counts(
			sweep,
			level,
			sweep.sumOver(level, direction, this.level, this.digits),
		).carried();
	}

	raiseZerosToOne(): this {
		const {digits} = this;
		const [lowest] = digits;
		for (let index = 0; index < lowest.length; index++)
			if (lowest[index] === 0 && countAt(digits, index) === 0n) lowest[index] = 1;
		return this;
	}

	/** The sum of the counts, each taken once for each image that its position stands for. */
	total(descriptions: Uint16Array): bigint {
		return this.digits.reduceRight(
			(total, list) => (total << BigInt(digitBits)) + totalOf(list, descriptions),
			0n,
		);
	}

	/** The same for the products of these counts and some others. */
	totalOfProducts(other: Counts, descriptions: Uint16Array): bigint {
		let total = 0n;
		for (const [a, mine] of this.digits.entries()) {
			for (const [b, theirs] of other.digits.entries())
				total += productsOf(mine, theirs, descriptions) << BigInt((a + b) * digitBits);
		}
		return total;
	}

	free(): void {
		this.sweep.arena.free(...this.digits);
	}

	/** Brings every digit back under the base, with a further place if that is needed. */
	private carried(): this {
		const {digits, sweep} = this;
		for (let place = 0; place < digits.length; place++) {
			const list = digits[place];
			for (let index = 0; index < list.length; index++) {
				if (list[index] < base) continue;
				const carry = Math.floor(list[index] / base);
				list[index] -= carry * base;
				digits[place + 1] ??= sweep.arena.allocate(Float64Array, list.length);
				digits[place + 1][index] += carry;
			}
		}
		return this;
	}
}
