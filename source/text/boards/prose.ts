import {meaningOf, type Legend} from './legend.js';
import {cellWords} from './symbols.js';

const anyCellWord = new RegExp(String.raw`\b(?:${cellWords.join('|')})\b`, 'gi');

/** Peg, empty and wall take three letters at most. */
const mostLetters = 3;

/** Enough of a line to tell what kind it is. */
const sampleLength = 400;

const numberedTitle = /^(?:#+ ?\d+(?<!##?[01]+)|# ?1|\d+[):]|[1-9]\d*\.|\d+ ?[x×] ?[2-9]\d*)$/;

/** Whether the text is words, not cells. */
export function isProse(text: string, legend: Legend = new Map()): boolean {
	const sample = text.trim().slice(0, sampleLength).toLowerCase();
	if (sample.length < 9 && numberedTitle.test(sample) && !/^[01.]{3,}$/.test(sample)) return true;
	const withoutCells = sample.replaceAll(anyCellWord, ' ');
	// "x = peg" is a key to the symbols, though it is made of nothing else.
	if (withoutCells !== sample && /[=:]| is /.test(sample)) return true;
	const words = withoutCells.match(/[a-z]+|[^\0-\u007F]/gu) ?? [];
	const letters = words.flatMap(word => (legend.has(word) ? [] : Array.from(word)));
	const foreign = [...new Set(letters)].filter(
		letter => isLetter(letter) && !meaningOf(legend, letter),
	);
	return foreign.length > mostLetters;
}

/** Letters that have two cases, and those of the scripts of Asia, which do not. */
const isLetter = (character: string): boolean =>
	character !== character.toUpperCase() || /[\u0590-\u1FFF\u3040-\uD7A3]/.test(character);

/** `#` is also a wall, so it opens a comment only when a word follows. */
const commentStart = /(?<=^|[\s,\]}])(?:\/\/|\/\*|<-|←|(?:#{1,6}|--|%|;;?) ?(?=[A-Za-z]{2}))/;

/** The line without its comment, if it has one. */
export function withoutComment(text: string): string {
	const match = commentStart.exec(text);
	if (!match) return text;
	const rest = text.slice(match.index + match[0].length);
	const isComment = /^[/<←]/.test(match[0]) || isProse(rest) || /^(?:row|top|end)\b/i.test(rest);
	return isComment ? text.slice(0, match.index).trimEnd() : text;
}

/** A line of prose as a puzzle's name; nothing for a line of code, labels or a key. */
export function titleIn(text: string): string | undefined {
	if (/[=[{]|^\s*(?:```|~~~|#!)/.test(text) || !/[^\s\d,;|]{2}|^#/.test(text)) return undefined;
	const words = text.slice(0, sampleLength).replace(/^\s*title:/i, '');
	return /[^\s#/*%;,|"-](?:.*[^\s#/*;,|:"-])?/.exec(words)?.[0];
}
