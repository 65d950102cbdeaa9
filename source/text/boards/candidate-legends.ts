import {InputError} from '../input-error.js';
import {listed} from '../phrases.js';
import {exampleLegend, meaningOf, type Legend} from './legend.js';
import {placeIn} from './lines.js';
import {bySymbol, type Mark} from './marks.js';
import {quoted} from './quoted.js';
import {blank, leaningOf, meanings} from './symbols.js';

/** A symbol that is drawn no more often than this may be a slip of the finger. */
const mostSlips = 2;

const folded = (symbol: string): string => symbol.toLowerCase();

export function strayError({symbol, line, index}: Mark, expected: readonly string[]): InputError {
	const choices = listed(
		expected
			.filter(each => each !== blank)
			.slice(0, 4)
			.map(quoted),
		'or',
	);
	return new InputError(
		`${quoted(symbol)} does not belong in this picture; write ${choices}, or say what it means with --legend`,
		placeIn(line, index),
	);
}

/** Refuses a fourth symbol, and a rare, unknown third one beside a plain peg and empty hole. */
function refuseStrays(marks: readonly Mark[], key: Legend): void {
	const groups = [...bySymbol(marks.map(mark => ({symbol: folded(mark.symbol), mark}))).values()]
		.map(group => group.map(({mark}) => mark))
		.sort((a, b) => b.length - a.length);
	const isKnown = ([{symbol}]: readonly Mark[]): boolean =>
		Boolean(leaningOf(symbol) ?? meaningOf(key, symbol));
	const known = groups.filter(isKnown);
	const odd = groups.findLast(group => !isKnown(group) && group.length <= mostSlips);
	const isWallSymbol = ([{symbol}]: readonly Mark[]): boolean => (leaningOf(symbol)?.wall ?? 0) > 2;
	if (groups.length > meanings.length + mostSlips) {
		throw new InputError(
			`the picture has ${groups.length} different symbols, where a board has three; say what they mean, as in --legend ${exampleLegend}`,
			placeIn(marks[0].line),
		);
	}
	const isSlip = odd && known.length > 1 && (!known.some(isWallSymbol) || odd[0].symbol === '?');
	const stray = groups.length > meanings.length ? (odd ?? groups.at(-1)) : isSlip ? odd : undefined;
	if (!stray) return;
	throw strayError(
		stray[0],
		groups.filter(group => group !== stray).map(([{symbol}]) => symbol),
	);
}

/** Every legend that gives each meaning to one symbol, or to the two cases of one letter. */
export function candidateLegends(marks: readonly Mark[], key: Legend): Legend[] {
	refuseStrays(marks, key);
	let legends: Legend[] = [new Map()];
	for (const symbol of bySymbol(marks).keys()) {
		legends = legends.flatMap(legend =>
			meanings
				.filter(meaning =>
					[...legend].every(
						([other, taken]) => taken !== meaning || folded(other) === folded(symbol),
					),
				)
				.map(meaning => new Map([...legend, [symbol, meaning]])),
		);
	}
	const withEmptyGaps = legends
		.filter(legend => ![...legend.values()].includes('empty'))
		.map((legend): Legend => new Map([...legend, [blank, 'empty']]));
	return [...legends, ...withEmptyGaps];
}
