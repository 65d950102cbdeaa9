// A line being typed, and what the editing keys do to it.
import {sentence} from '../../text/phrases.js';
import {printable} from '../../text/printable.js';
import {show, type App, type Entry, type Line, type Screen} from './state.js';

export type Prompt = Extract<Screen, Entry>;

export const textOf = ({line}: Entry): string => line.join('');

/** The whole number that was typed, or 0 if it is none. */
export const numberIn = (entry: Entry): number =>
	/^\s*\d[\d,]{0,14}\s*$/.test(textOf(entry)) ? Number(textOf(entry).replaceAll(',', '')) : 0;

const lastWord = /[\p{L}\p{N}]*[^\p{L}\p{N}]*$/u;
const nextWord = /^[^\p{L}\p{N}]*[\p{L}\p{N}]*/u;
const [lastCharacter, nextCharacter] = [/(\P{M}\p{M}*)?$/u, /^(\P{M}\p{M}*)?/u];

const back = ([before, after]: Line, over: RegExp): Line => [
	before.replace(over, ''),
	`${over.exec(before)?.[0]}${after}`,
];
const forward = ([before, after]: Line, over: RegExp): Line => [
	`${before}${over.exec(after)?.[0]}`,
	after.replace(over, ''),
];

export const lineEdits: Readonly<Record<string, (line: Line) => Line>> = {
	left: line => back(line, lastCharacter),
	right: line => forward(line, nextCharacter),
	'ctrl-left': line => back(line, lastWord),
	'ctrl-right': line => forward(line, nextWord),
	home: line => ['', line.join('')],
	end: line => [line.join(''), ''],
	backspace: ([before, after]) => [before.replace(lastCharacter, ''), after],
	delete: ([before, after]) => [before, after.replace(nextCharacter, '')],
	'ctrl-w': ([before, after]) => [before.replace(lastWord, ''), after],
	'ctrl-end': ([before]) => [before, ''],
};

export const retyped = <S extends Prompt>(app: App<S>, line: Line): App<S> =>
	show(app, {
		...app.screen,
		line,
		isSubmitted: false,
		error: undefined,
		overwrite: undefined,
		match: undefined,
	});

/** The longest path that a system takes. */
const longestLine = 4096;

export function inserted(app: App<Prompt>, text: string): App {
	const [before, after] = app.screen.line;
	return before.length + text.length + after.length > longestLine
		? {...app, notice: 'That is too long for this line.'}
		: retyped(app, [before + printable(text), after]);
}

/** The prompt stays, and says why. */
export const refused = (app: App<Prompt>, cause: string): App =>
	show(app, {...app.screen, isSubmitted: false, error: sentence(cause), overwrite: undefined});
