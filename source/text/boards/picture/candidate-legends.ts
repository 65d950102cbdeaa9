import type {Legend} from '../legend.js';
import {blank, meanings, type Meaning} from '../symbols.js';

/** A meaning goes to one symbol only, or to the two cases of one letter. */
const isFree = (legend: Legend, symbol: string, meaning: Meaning): boolean =>
	[...legend].every(
		([other, taken]) => taken !== meaning || other.toLowerCase() === symbol.toLowerCase(),
	);

/** Every way to give the symbols meanings. Where none is the empty hole, the gaps may be. */
export function candidateLegends(symbols: Iterable<string>): Legend[] {
	let legends: Legend[] = [new Map()];
	for (const symbol of symbols) {
		legends = legends.flatMap(legend =>
			meanings
				.filter(meaning => isFree(legend, symbol, meaning))
				.map(meaning => new Map([...legend, [symbol, meaning]])),
		);
	}
	const withEmptyGaps = legends
		.filter(legend => ![...legend.values()].includes('empty'))
		.map((legend): Legend => new Map([...legend, [blank, 'empty']]));
	return [...legends, ...withEmptyGaps];
}
