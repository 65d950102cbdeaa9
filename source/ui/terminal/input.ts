// Ink 6.8 knows neither pastes nor the mouse, and takes all the keys in one chunk for a single key.
import {maxInputBytes} from '../../text/limits.js';
import {csi, escape} from './keys.js';

export type Mouse = {
	readonly action: 'press' | 'right-press' | 'drag' | 'release' | 'wheel';
	/** How far the wheel has turned, downwards. */
	readonly notches: number;
	/** From the top left corner, which is 0, 0. */
	readonly x: number;
	readonly y: number;
};

export type Input =
	| {readonly kind: 'key'; readonly sequence: string}
	| {readonly kind: 'paste'; readonly text: string}
	| {readonly kind: 'mouse'; readonly mouse: Mouse};

const pasteStart = `${csi}200~`;
const pasteEnd = `${csi}201~`;

const anything = (...patterns: string[]): RegExp =>
	new RegExp(patterns.join('|').replaceAll('ESC', escape), 'gu');

const oneInput = anything(
	// Alt with an arrow, as some terminals send it. Among other keys it is esc and then an arrow.
	String.raw`^ESCESC\[[A-D]$`,
	// The old form of a mouse report, and the Linux console's function keys.
	String.raw`ESC\[M[^]{3}|ESC\[\[[A-E]`,
	String.raw`ESC\[[0-?]*[ -/]*[@-~]?|ESCO[\d;]*[@-~]`,
	// A terminal's own replies.
	String.raw`ESC[\]P_][ -~]*(?:\x07|ESC\\)`,
	String.raw`ESC[^ESC\x03]|\r\n|[^]`,
);
const unfinished = anything(String.raw`ESC(?:\[[0-?]*|\[\[|\[M[^]{0,2}|O[\d;]*)?$`);

const mouseActions: Readonly<Record<string, [Mouse['action'], notches: number]>> = {
	'0M': ['press', 0],
	'2M': ['right-press', 0],
	'32M': ['drag', 0],
	'0m': ['release', 0],
	'64M': ['wheel', -1],
	'65M': ['wheel', 1],
};

function inputOf(sequence: string): Input {
	const [, button, x, y, end] = /^.\[<(\d+);(\d+);(\d+)(m|M)$/.exec(sequence) ?? [];
	const [action, notches] = mouseActions[button + end] ?? [];
	return action
		? {kind: 'mouse', mouse: {action, notches, x: Number(x) - 1, y: Number(y) - 1}}
		: {kind: 'key', sequence};
}

const notchesOf = (input?: Input): number => (input?.kind === 'mouse' ? input.mouse.notches : 0);

/** A burst of the wheel is one input, and so costs one frame. */
function inputsIn(text: string): Input[] {
	const inputs: Input[] = [];
	for (const input of (text.match(oneInput) ?? []).map(inputOf)) {
		const before = notchesOf(inputs.at(-1));
		if (input.kind === 'mouse' && before * input.mouse.notches > 0)
			inputs.splice(-1, 1, {...input, mouse: {...input.mouse, notches: before + notchesOf(input)}});
		else inputs.push(input);
	}
	return inputs;
}

/** How long the rest may lag behind the start, as it can over ssh. An escape alone is also a key. */
const longestLagMs = {escape: 30, sequence: 500, paste: 5000};

/** Makes a function that takes chunks from the terminal, and reports one whole input at a time. */
export function inputSplitter(onInput: (input: Input) => void): (chunk: string) => void {
	/** The start of a sequence whose rest has not come. */
	let held = '';
	/** The text of the paste that is under way. */
	let pasted: string | undefined;
	let timer: NodeJS.Timeout | undefined;
	let lastChance: NodeJS.Immediate | undefined;

	/** One that is too long for any screen is reported at once, to be refused. Its rest is dropped. */
	function addToPaste(before: string, text: string, isWhole: boolean): void {
		const isReported = before.length > maxInputBytes;
		const all = isReported ? before : before + text;
		pasted = isWhole ? undefined : all;
		if (!isReported && (isWhole || all.length > maxInputBytes)) onInput({kind: 'paste', text: all});
	}

	function take(text: string): void {
		for (let at = 0; at < text.length;) {
			const marker = pasted === undefined ? pasteStart : pasteEnd;
			const end = text.indexOf(marker, at);
			const part = text.slice(at, end < 0 ? undefined : end);
			if (pasted === undefined) {
				for (const input of inputsIn(part)) onInput(input);
				if (end >= 0) pasted = '';
			} else addToPaste(pasted, part, end >= 0);
			at += part.length + marker.length;
		}
	}

	function letGo(): void {
		const rest = held;
		held = '';
		if (pasted === undefined) take(rest);
		else addToPaste(pasted, rest, true);
	}

	return chunk => {
		clearTimeout(timer);
		clearImmediate(lastChance);
		// A paste that never ends must not swallow Ctrl-C.
		if (chunk === '\u0003') letGo();
		const text = held + chunk;
		held = text.match(unfinished)?.[0] ?? '';
		take(text.slice(0, text.length - held.length));
		if (!held && pasted === undefined) return;
		const awaited = pasted === undefined ? (held === escape ? 'escape' : 'sequence') : 'paste';
		// After a slow frame the timer is due before the rest is read, so the input gets one more turn.
		timer = setTimeout(() => (lastChance = setImmediate(letGo)), longestLagMs[awaited]);
	};
}
