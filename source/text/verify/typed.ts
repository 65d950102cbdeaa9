// A small strict grammar, for jumps that are typed by hand. A line is all jumps, or it is none.
import {uncommented, type LineReader, type Written} from './format.js';
import {direction, tokens, type Named, type Naming} from './namings.js';

const pair = String.raw`\( ?\d+ ?, ?\d+ ?\)|\[\d+, ?\d+\]|(?<!\d)(?:\d+, ?\d+|\d\d)(?!\d)|[Rr]\d+[Cc]\d+`;
const link = String.raw`[-–—x×>→]|[-=]+>|over|to|into`;
const isLinked = new RegExp(link);
const key = String.raw`["']?(?:from|over|to|into)["']? ?[:=]? ?`;

/** What may stand round the jumps: a title or a label first, then counts and punctuation. */
const label = /^[\s{"*-]*(?:solution|moves?|jumps?|steps?)\b(?: ?#?\d*"? ?[:=])?/i;
const filler = /^(?:[ ,;.()[\]{}"'`*]|#?\d+[.):]|^ ?- )*$/;

function grammarFor({form}: Naming): {hole: RegExp; jump: RegExp} {
	// In `3x0` and `a3xa1`, the x is no part of a name.
	const name = {
		...tokens,
		pair,
		number: String.raw`(?<!\d)\d+(?!\d)`,
		square: String.raw`[A-WYZa-wyz]\d\d?(?!\d)`,
	}[form];
	const hole = `(?:cent(?:er|re)|${name})`;
	const jumps = [
		`(?:[Ff]rom )?${hole}(?: ?(?:${link}) ?${hole})+`,
		`${key}${hole}(?:,? ?${key}${hole}){1,2}`,
		String.raw`${hole}(?<gap>, ?|[ ;])${hole}(?:\k<gap>${hole})*`,
		`${hole},? ?(?:${direction})`,
	];
	return {hole: new RegExp(hole, 'gu'), jump: new RegExp(jumps.join('|'), 'gu')};
}

type Hop = {readonly named: Named; readonly text: string};

/** The ways to read some holes: as one jump, and as a chain of the holes that one peg stands in. */
type Ways = {readonly one?: Named; readonly chain?: readonly Hop[]};

function waysOf(text: string, hole: RegExp): Ways {
	const holes = [...text.matchAll(hole)];
	const gaps = text.split(hole);
	// A row and a column become `2,3`.
	const names = holes.map(([name]) => name.match(/\d+(?=\D+\d)|(?<=\d\D+)\d+/g)?.join() ?? name);
	if (names.length === 1) return {one: {from: names[0], direction: gaps[1].replace(/^[, ]+/, '')}};
	const stated = holes.map((_, at) =>
		/from|over|to/i.exec(gaps[at])?.[0].toLowerCase().replace('to', 'into'),
	);
	const usual =
		names.length === 2 && !stated.includes('over') ? ['from', 'into'] : ['from', 'over', 'into'];
	const free = usual.filter(role => !stated.includes(role));
	const named = Object.fromEntries(names.map((name, at) => [stated[at] ?? free.shift(), name]));
	const isOne = names.length <= 3 && 'from' in named && Object.keys(named).length === names.length;
	const isChain = names.length > 2 && !stated.includes('over');
	const hop = (at: number): Hop => ({
		named: {from: names[at], into: names[at + 1]},
		text: holes[at][0] + gaps[at + 1] + holes[at + 1][0],
	});
	return {
		one: isOne ? (named as Named) : undefined,
		chain: isChain ? names.slice(1).map((_, at) => hop(at)) : undefined,
	};
}

/** The comma in `(2,0)` parts nothing. */
const delimiter = /[,;|\t](?![^(]{0,9}\))/;

/** As a spreadsheet, NumPy or Markdown writes them. */
const cellsOf = (text: string): string[] =>
	text
		.replace(/^[ #]+/, '')
		.split(delimiter.test(text) ? delimiter : / +(?![^(]{0,9}\))/)
		.map(cell => cell.trim().replaceAll(/"|\.0+$/g, ''));

/** Rewrites the rows under a heading such as `from to over` as `from 3 to 0 over 1`. */
function tableReader(): (text: string) => string {
	let heading: string[] = [];
	return text => {
		if (!/\d/.test(text)) {
			const words = cellsOf(text.toLowerCase());
			if (words.includes('from') && words.some(word => /^(?:over|to|into)$/.test(word)))
				heading = words;
			return text;
		}
		const cells = heading.length > 0 ? cellsOf(text) : [];
		// The column that counts the rows may have no heading.
		if (![0, 1].includes(cells.length - heading.length)) heading = [];
		if (heading.length === 0) return text;
		const row = cells.slice(-heading.length).map((cell, at) => `${heading[at]} ${cell}`);
		return row.filter(cell => /^(?:from|over|to|into) ./.test(cell)).join(', ');
	};
}

/** Reads the lines of one text, in order. */
export function typedReader(naming: Naming): LineReader {
	const {hole, jump} = grammarFor(naming);
	const fromTable = tableReader();
	const known = new Map<string, Ways>();
	let isAmongTriples = false;

	function waysToRead(text: string): Ways {
		if (known.size > 10_000) known.clear();
		if (!known.has(text)) known.set(text, waysOf(text, hole));
		return known.get(text)!;
	}

	return line => {
		const text = uncommented(fromTable(line.text)).replace(label, '').replaceAll(/\s+/g, ' ');
		const groups = text.match(jump) ?? [];
		if (groups.length === 0 || !filler.test(text.replaceAll(jump, ' '))) return [];
		const ways = groups.map(waysToRead);
		isAmongTriples ||= ways.some(({one}) => one?.over && naming.jumpNamed(one));
		const found: Written[] = [];
		for (const [at, {one, chain}] of ways.entries()) {
			// A mere list of holes is a chain only if every hop is a jump.
			const hops = isLinked.test(groups[at]) ? chain?.slice(0, 1) : chain;
			const isChain = !(one && isAmongTriples) && hops?.every(({named}) => naming.jumpNamed(named));
			const parts = isChain ? chain : one && [{named: one, text: groups[at]}];
			if (!parts) return [];
			for (const {named, text} of parts)
				found.push({line, text, at: -1, named, jump: naming.jumpNamed(named)});
		}
		return found;
	};
}
