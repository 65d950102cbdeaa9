import type {Key} from 'ink';

export const escape = '\u001B';
export const csi = `${escape}[`;

/** The keys that have a name, each as Ink reads it best and then as other terminals send it. */
const namedKeys: Readonly<Record<string, readonly string[]>> = {
	// Ink would hold a bare escape back and join it to the next key. The kitty form is complete.
	esc: [`${csi}27u`, escape],
	enter: ['\r', '\n', '\r\n', `${escape}OM`],
	tab: ['\t', `${csi}Z`],
	// Ink reports most terminals' backspace as delete.
	backspace: ['\b', '\u007F'],
	delete: [`${csi}3~`],
	up: [`${csi}A`, `${escape}OA`, `${csi}1;2A`, `${csi}1;5A`],
	down: [`${csi}B`, `${escape}OB`, `${csi}1;2B`, `${csi}1;5B`],
	right: [`${csi}C`, `${escape}OC`, `${csi}1;2C`],
	left: [`${csi}D`, `${escape}OD`, `${csi}1;2D`],
	home: [`${csi}H`, `${escape}OH`, `${csi}1~`, `${csi}7~`, '\u0001'],
	end: [`${csi}F`, `${escape}OF`, `${csi}4~`, `${csi}8~`, '\u0005'],
	// The editing keys that shells put on Alt. Ctrl-K too, which a menu would take for `k`.
	'ctrl-right': [`${csi}1;5C`, `${csi}1;3C`, `${escape}f`, `${escape}${csi}C`],
	'ctrl-left': [`${csi}1;5D`, `${csi}1;3D`, `${escape}b`, `${escape}${csi}D`],
	'ctrl-end': [`${csi}1;5F`, '\v'],
	'ctrl-w': ['\u0017', `${escape}\u007F`, `${escape}\b`],
	'ctrl-s': ['\u0013'],
	'ctrl-u': ['\u0015'],
};

/** The name of the key that a terminal sent. Ink 6.8 throws on some unknown ones, so they have none. */
export const nameOfSequence = (sequence: string): string | undefined =>
	/^[^\p{C}\uFFFD]$/u.test(sequence)
		? sequence
		: Object.keys(namedKeys).find(name => namedKeys[name].includes(sequence));

export const sequenceOf = (name: string): string => namedKeys[name]?.[0] ?? name;

const flagNames = {
	upArrow: 'up',
	downArrow: 'down',
	leftArrow: 'left',
	rightArrow: 'right',
	home: 'home',
	end: 'end',
	return: 'enter',
	escape: 'esc',
	tab: 'tab',
	backspace: 'backspace',
	delete: 'delete',
} as const;

/** One string for what `useInput` reports: a name such as `up` or `ctrl-s`, or the character typed. */
export function keyName(input: string, key: Key): string {
	const named = Object.entries(flagNames).find(([flag]) => key[flag as keyof typeof flagNames]);
	return (key.ctrl ? 'ctrl-' : '') + (named?.[1] ?? input);
}
