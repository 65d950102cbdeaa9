// Tells words from cells, and knows comments, titles and the labels of a start and a goal.
import {undecodable} from '../../decode.js';
import {meaningOf, noLegend, type Legend} from '../legend.js';
import {cellWords} from '../symbols.js';

export const anyCellWord = new RegExp(String.raw`\b(?:${cellWords.join('|')})\b`, 'gi');

/** Peg, empty and wall take three letters at most. */
const mostLetters = 3;

/** Enough of a line to tell what kind it is. */
const sampleLength = 400;

/** `#12`, `Level 2`, `3.`, `4)` and `7x7`. */
const numberedTitle =
	/^(?:(?:# ?|[A-Z][a-z]{3,} )\d\d?|(?!11\.)[1-9]\d?[.):]|\d+ ?[x×] ?[2-9]\d?)$/;

/** `x = peg` and `| x | peg |` are a key to the symbols, though they are made of nothing else. */
const keyEntry =
	/^[^\d:]*(?:[=:]| is )|^-?\w(?: ?=| [-–—] )|^(?:[.*@xo] |[| ]*\S(?:  | ?\|))[| ]*(?:peg|empty|hole|wall)[| ]*$/;

const opensArray = /^\w[^=]*=.*[[{(]$/;

/** Letters that have two cases, those of the scripts of Asia, which have one, and lost accents. */
export const isLetter = (character: string): boolean =>
	character !== character.toUpperCase() ||
	character === undecodable ||
	/[\u0590-\u1FFF\u3040-\uD7A3]/.test(character);

/** Whether the text is words, not cells. */
export function isProse(text: string, legend: Legend = noLegend): boolean {
	const sample = text.trim().slice(0, sampleLength);
	if (numberedTitle.test(sample) || opensArray.test(sample)) return true;
	const withoutCells = sample.replaceAll(anyCellWord, ' ');
	if (withoutCells !== sample && keyEntry.test(sample)) return true;
	const unclaimed = withoutCells.replaceAll(/[a-z]+/gi, word =>
		meaningOf(legend, word) ? '' : word,
	);
	const letters = [...new Set(unclaimed.toLowerCase())].filter(isLetter);
	return letters.filter(letter => !meaningOf(legend, letter)).length > mostLetters;
}

const sureComment = /(?<![^\s,\]}])(?:\/\/|\/\*(?!.*\\$)|<-(?! ?\w+\()|←).*|^>>>(?: \w+\(.*)?$/;

/** `#`, `--` and `%` may be cells, so they open a comment only when words follow. */
const possibleComment = /(?<![^\s\]}])(?:#{1,6}|--|%)((?:(?!--)[^#%])*)/g;

const hasWords = (text: string): boolean =>
	(isProse(text) && !/^\d+\.$/.test(text)) ||
	(text.startsWith(' ') && /([a-z])(?!\1)[a-z]/i.test(text.replaceAll(anyCellWord, '')));

/** The line without its comment, if it has one. */
export function withoutComment(text: string): string {
	if (!/[#%/<>←-]/.test(text)) return text;
	const code = text.replace(sureComment, '');
	for (const {1: rest, index} of code.slice(0, 4 * sampleLength).matchAll(possibleComment)) {
		const isInString = code.slice(0, index).split('"').length % 2 === 0;
		if (!isInString && rest.length > 1 && hasWords(rest)) return code.slice(0, index).trimEnd();
	}
	return code.trimEnd();
}

export const isFence = (text: string): boolean => /^\s*(?:```[\w -]*|~~~[a-z]*|\*\/)$/.test(text);

/** A line of prose as a puzzle's name; nothing for a line of code, of labels or of a key. */
export function titleIn(text: string): string | undefined {
	const words = text.slice(0, sampleLength).replace(/^\W*(?:title|name)"?:/i, '');
	const isCode = /[=[{]|\($|^#!|^\W*(?:start|board)\W*$|^from:/i.test(words);
	const isLabels = !/[^\s\d,;|]{2}|^#/.test(words);
	// Whatever decorates the title at either end is left behind.
	return isCode || isLabels ? undefined : /[^\s#/*%;,|"-](?:.*[^\s#/*;,|:"-])?/.exec(words)?.[0];
}

const startWord = /from|start|initial|before|opening|begin/i;

const goalWord = String.raw`(?:goal|target|finish|final|end|to|after|solved)(?:[ _]?(?:pos|position|state|board|grid|layout|pattern))?`;

/** `Target:`, `"goal": [`, `int goalState[7][7] = {` or an arrow, with nothing more to say. */
const goalLabel = new RegExp(
	String.raw`^\W*${goalWord}\W*$|(?:^|[\s"'_])${goalWord}(?:["']|\[\w*\])*\s*(?::[^=]*)?=[^=]*[[({"'\x60]$|["']${goalWord}["']:[\s["']*$|^\s*(?:[-=]+>|[→⇒⟶↓⇓⬇]+)$`,
	'i',
);

/** Whether the line calls the picture below it the goal of the one above. */
export const isGoalLabel = (text: string): boolean => goalLabel.test(text.slice(-80));

/** Under a board with a title of its own, a bare "Target" is the next title. */
export const labelsGoalOf = (startLabel: string | undefined, label: string): boolean =>
	isGoalLabel(label) &&
	(!/^\W*(?!goal)[a-z]+$/i.test(label) || startWord.test(startLabel ?? 'start'));

/** Two labels, of which the second is a goal's. A wide gap parts them, unless the first is a start's. */
const pairHeading = new RegExp(
	String.raw`(?:^\W*(?:${startWord.source})[\w :]{0,12}\W+|\w\W*(?:  |\t|\|)\W*)(?:${goalWord}|solution|result)\W*$`,
	'i',
);

/** Whether the line heads a start and a goal, as "From:   To:" does. */
export const headsPair = (text: string): boolean => pairHeading.test(text.slice(0, 200));
