export type Meaning = 'peg' | 'empty' | 'wall';

export const meanings: readonly Meaning[] = ['peg', 'empty', 'wall'];

/** The symbol of a place in the picture where nothing is drawn. */
export const blank = ' ';

/** The symbol of a peg that is drawn as its own number or letter. */
export const ownLabel = '№';

/** What people mean by each symbol, the commonest meaning first. */
const customs: ReadonlyArray<readonly [meanings: readonly Meaning[], symbols: string]> = [
	[['peg'], `● ◉ ⬤ ⏺ ◆ ♦ ★ ♟ 🔴 🔵 🟠 🟡 🟢 🟣 🟤 📍 ⭐ ${ownLabel}`],
	[['peg'], '* ∗ @ ! 1 i p t #t true peg marble ball'],
	[['peg', 'empty'], 'o о ο • +'],
	[['peg', 'empty', 'wall'], '2 ⚫'],
	[['empty'], '○ ◯ ◌ ◦ ◇ ☆ ° 〇 ⭕ ⚪ 🕳 [] e h #f false empty hole'],
	[['empty', 'wall'], '. · ∙ ⋅ ・ 。 - _ – — − □ ⬜ ▫ ◻'],
	[['empty', 'wall', 'peg'], '0'],
	[['wall', 'peg'], 'x × ✕ ✖ х'],
	[['wall'], '# ■ ⬛ ▪ ◼ █ ▓ ▒ ░ 🟫 🧱 ❌ ~ = -1 9 w wall none null nil na nan invalid'],
];

/** Where a symbol's custom depends on another that is drawn beside it. */
const pairs: ReadonlyArray<readonly [symbol: RegExp, beside: RegExp, readonly Meaning[]]> = [
	[/^[x×✕✖х]$/i, /^[oоο]$/i, ['wall', 'peg', 'empty']],
	[/^[O•]$/, /^o$/, ['peg']],
	[/^1$/, /^2$/, meanings],
	[/^0$/, /^[2oO]$/, ['empty', 'wall']],
	[/^0$/, /^1$/, ['empty']],
	[/^O$/, /^H$/, ['wall']],
];

const customOf = new Map(
	customs.flatMap(([usual, symbols]) => symbols.split(' ').map(symbol => [symbol, usual] as const)),
);

/** Nothing for a symbol that has no custom. */
export function usualMeanings(
	symbol: string,
	others: readonly string[] = [],
): readonly Meaning[] | undefined {
	const pair = pairs.find(([one, other]) => one.test(symbol) && others.some(it => other.test(it)));
	return pair?.[2] ?? customOf.get(symbol.toLowerCase());
}

/** Whole words that stand for one cell, as in a program's array. */
export const cellWords = [...customOf.keys()].filter(symbol => /^[a-z]{2,}$/.test(symbol));

/** A character that may be a cell, as a pattern: no space, delimiter, quote, bracket or piece of a frame. */
export const cellCharacter = String.raw`[^\s,;|"'[\]{}()\u2500-\u257F]`;

/** A number that stands for one cell, as a pattern: `1`, `-1`, `1.0` or NumPy's `1.000e+00`. */
export const cellNumber = String.raw`[-−]?\d(?:\.0*)?(?:e\+00)?`;

/** Full-width characters become ordinary ones, each in the same place. */
export const narrowed = (text: string): string =>
	text.replaceAll(/[\uFF01-\uFF5E]/g, wide => wide.normalize('NFKC'));

/** Without the selectors that choose an emoji's style. */
export const plainSymbol = (symbol: string): string =>
	narrowed(symbol).replaceAll(/\uFE0E|\uFE0F/g, '');

/** The items in groups of one symbol, the largest first. */
export function tally<Item>(
	items: readonly Item[],
	symbolOf: (item: Item) => unknown = String,
): Item[][] {
	const groups = new Map(items.map((item): [unknown, Item[]] => [symbolOf(item), []]));
	for (const item of items) groups.get(symbolOf(item))?.push(item);
	return [...groups.values()].sort((a, b) => b.length - a.length);
}
