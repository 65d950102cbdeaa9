import {splitTyped} from '../../../files/typed-path.js';
import type {Keys} from '../../keys/binding.js';
import {key, pageKeys} from '../../keys/common.js';
import {promptKeys, type Prompting} from '../../keys/prompt.js';
import {wrapped} from '../../model/clamp.js';
import type {TypedLine} from '../../model/typed-line.js';

export type Choosing = Prompting & {
	/** The entries that the half-typed path could mean, and the one that has the pointer. */
	readonly matches: readonly string[];
	readonly match?: number;
	readonly pointAt: (match?: number) => void;
	readonly submit: (line: TypedLine) => void;
};

function sharedStart([first = '', ...others]: readonly string[]): string {
	let shared = first;
	while (!others.every(other => other.startsWith(shared))) shared = shared.slice(0, -1);
	return shared;
}

/** Types a match in. A file is opened; a folder is only entered. */
export function takeMatch({text, retype, submit}: Choosing, name: string): void {
	const line = [splitTyped(text)[0] + name, ''] as const;
	retype(line);
	if (splitTyped(name)[1] !== '') submit(line);
}

function complete({text, retype, matches, match}: Choosing): void {
	const rest = match === undefined ? sharedStart(matches) : matches[match];
	if (matches.length > 0) retype([splitTyped(text)[0] + rest, '']);
}

/** Round the matches, and through the line itself between the last and the first. */
function moveAmong({matches: {length}, match = length, pointAt}: Choosing, by: number): void {
	const next = wrapped(match + by, length + 1);
	pointAt(next < length ? next : undefined);
}

export const openKeys: Keys<Choosing> = [
	{...pageKeys(moveAmong), keys: ['down', 'up'], name: 'choose'},
	key('tab', 'complete', 'Complete the name', complete),
	...promptKeys<Choosing>(
		'open',
		screen =>
			screen.match === undefined
				? screen.submit(screen.line)
				: takeMatch(screen, screen.matches[screen.match]),
		({text, match}) => text.trim() !== '' || match !== undefined,
	),
];
