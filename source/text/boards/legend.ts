// What a user says the symbols mean: strictly in a legend, or in English in a key.
import {InputError, type Place} from '../input-error.js';
import {excerpt, quoted} from '../printable.js';
import type {Line} from './lines.js';
import {blank, meanings, plainSymbol, type Meaning} from './symbols.js';

/** What each symbol of a picture means. A blank is a wall unless it is listed. */
export type Legend = ReadonlyMap<string, Meaning>;

export const ownLegend: Legend = new Map([
	['O', 'peg'],
	['.', 'empty'],
	['X', 'wall'],
]);

export const noLegend: Legend = new Map();

export const isOwn = (legend: Legend): boolean =>
	[...legend].every(([symbol, meaning]) => ownLegend.get(symbol) === meaning);

export const exampleLegend = 'peg=*,empty=o,wall=.';

export const howToDraw = 'draw O for a peg, . for an empty hole and X for no hole';

/** The words for each meaning, as patterns. */
const synonyms: Readonly<Record<Meaning, string>> = {
	peg: '(?:(?:hole|cell|space)s? with (?:an? )?)?(?:peg|marble|ball|pin|piece|stone)s?|occupied|filled|full',
	empty:
		'empty|(?:hole|cell|space)s? with(?:out| no)|holes?|vacan(?:t|cy)|free|open|unoccupied|no pegs?',
	wall: 'walls?|no holes?|not (?:a hole|part|on)|invalid|outside|off[ -](?:the )?board|blocked|unused|padding',
};

const meaningNamed = (word: string): Meaning | undefined =>
	meanings.find(meaning => new RegExp(`^(?:${synonyms[meaning]})$`, 'i').test(word));

/** A symbol also answers for its other case, unless that has a meaning of its own. */
export const meaningOf = (legend: Legend, symbol: string): Meaning | undefined =>
	legend.get(symbol) ?? legend.get(symbol.toUpperCase()) ?? legend.get(symbol.toLowerCase());

/** `-1`, `None` and `"on"` are one symbol each; `xX` is two. */
function symbolsIn(value: string): string[] {
	const bare = value.replace(/^(["'])(.+)\1$/, '$2');
	if (/^(?:space|blank| ?)$/i.test(bare)) return [blank];
	const isWord = /^(?:-\d|[a-z]{3,20})$/i.test(bare) || /^["'][a-z]{2}["']$/i.test(value);
	return isWord ? [bare] : (plainSymbol(bare).match(/\S/gu) ?? []);
}

/** Reads `peg=*,empty=o,wall=.`. Our own symbols fill the meanings that it leaves out. */
export function parseLegend(text: string, place?: Place): Legend {
	const legend = new Map<string, Meaning>();
	for (const entry of text.trim().split(/[,; ] ?(?=[a-z]{1,9} ?=)/i)) {
		const [, word = '', value = ''] = /^([a-z]+) ?=(.*)$/i.exec(entry) ?? [];
		const meaning = meaningNamed(word);
		const mend = `write one like '${exampleLegend}'`;
		if (!meaning) throw new InputError(`${quoted(entry)} is no part of a legend; ${mend}`, place);
		for (const symbol of symbolsIn(value.trim())) {
			if ((legend.get(symbol) ?? meaning) !== meaning)
				throw new InputError(`the legend gives ${quoted(symbol)} two meanings; give it one`, place);
			legend.set(symbol, meaning);
		}
	}
	const given = new Set(legend.values());
	for (const [symbol, meaning] of ownLegend) {
		if (!given.has(meaning) && !meaningOf(legend, symbol)) legend.set(symbol, meaning);
	}
	return legend;
}

/** As `parseLegend` takes it, the pegs first. */
export const legendOption = (legend: Legend): string =>
	meanings
		.flatMap(wanted => [...legend].filter(([, meaning]) => meaning === wanted))
		.map(([symbol, meaning]) => `${meaning}=${excerpt(symbol, 20).trim() || 'space'}`)
		.join();

const marks = {dot: '.', star: '*', asterisk: '*', dash: '-', zero: '0', one: '1'};
const symbolNames: Record<string, string> = {...marks, space: blank, blank};

const quote = String.raw`["'\x60“”‘’]`;
const name = `(?<name>${Object.keys(symbolNames).join('|')})(?:e?s)?`;
const keyedSymbol = String.raw`(?:${name}|${quote}?(?<symbol>-1|[^\s,;])\uFE0F?${quote}?(?:'?s)?)`;
const meaningWord = `(?<word>${Object.values(synonyms).join('|')})`;

const sign = ' {0,9}(?:[=:→|]|[-=]>) {0,9}| [-–—] | {2,9}';
const verb = 'is|are|(?:mean|denote|represent|mark|indicate|show)s?|(?:stands? )?for';
const passive = '(?:is|are)(?: [a-z]{4,11}(?: (?:as|by|with)))?';
/** As in `. peg, o empty` and `#define PEG 1`. */
const noLink = String.raw`(?<=(?:^|[\s(])[.*@xo]|#define \w{1,12}) {1,9}`;
const link = (verbs: string): string =>
	`(?:${sign}| (?:${verbs}) |${noLink})(?:(?:an?|the) (?=\\S))?`;

/** A symbol that is quoted, or that no sentence would hold, needs no known verb. */
const standsOut = String.raw`${quote}|[\u2190-\u2BFF\u{1F300}-\u{1FAFF}]`;
const anyWords = '(?: (?!and |or |not? )[a-z]{1,12}){0,4}? ';

const phrasings = [
	String.raw`(?<![^\s,;(|])${keyedSymbol}(?:${link(verb)}|(?<=${standsOut})${anyWords})${meaningWord}\b`,
	String.raw`\b${meaningWord}(?: (?:hole|cell|space|square|spot)s?)?(?:${link(passive)}|${anyWords}(?:\((?!\d)|(?=${quote})))${keyedSymbol}(?=[\s,;)]|\.(?!\S)|$)`,
].map(pattern => new RegExp(pattern, 'giu'));
const anyMeaning = new RegExp(meaningWord, 'i');

/** What words such as "x = peg, o = empty" or "pegs are drawn as dots" say about the symbols. */
export function keyIn(lines: readonly Line[]): Legend {
	// A key is short, and stands at the head or the foot of the text.
	const outer = lines.filter((_, at) => at < 50 || at >= lines.length - 50);
	const text = outer.map(line => line.text.slice(0, 400)).join('\n');
	// The phrasings are slow to compile, and most files have no need of them.
	if (!anyMeaning.test(text)) return noLegend;
	const [forwards, backwards] = phrasings.map(phrasing => [...text.matchAll(phrasing)]);
	const matches = backwards.length > forwards.length ? backwards : forwards;
	// Alone, "Empty: 1" and "Level 1 - Pegs" hold a count, not a key.
	if (matches.length === 1 && /\d ?[:–—-]|: *\d/.test(matches[0][0])) return noLegend;
	const legend = new Map<string, Meaning>();
	for (const {groups = {}} of matches) {
		const meaning = meaningNamed(groups.word);
		const meant = groups.name ? symbolNames[groups.name.toLowerCase()] : plainSymbol(groups.symbol);
		if (meaning) legend.set(meant, meaning);
	}
	return legend;
}
