// The two ways in which passes close a range, one from each end.
import type {Resumable} from '../turns.js';
import type {PassContext} from './context.js';
import {Pass} from './pass.js';

const firstWidth = 64;
const widening = 3;
/** A narrow pass aims at most this far above the least. With more to spare, it strays. */
const mostToSpare = 2;
/** Roughly how many times as long a full pass is as the one before. */
const growth = 12;

/** Rules out one count of moves after another with full passes, until a count has a line. */
export function* raiseLeast(context: PassContext): Resumable<void> {
	const {range} = context;
	while (!range.isClosed) {
		const pass = new Pass(context, range.least, Infinity);
		yield* pass.run();
		// The next is paid for in advance, since it is needless if another search finds its line first.
		yield pass.positions * growth;
	}
}

/** Looks for a shorter line with narrow passes, ever wider. */
export function* lowerMost(context: PassContext): Resumable<void> {
	const {range} = context;
	let width = firstWidth;
	while (!range.isClosed) {
		const {least, most} = range;
		const pass = new Pass(context, Math.min(most - 1, least + mostToSpare), width);
		yield* pass.run();
		if (!pass.keptAll && range.most === most) width *= widening;
	}
}
