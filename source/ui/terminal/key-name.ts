import type {Key} from 'ink';

const namedKeys = {
	upArrow: 'up',
	downArrow: 'down',
	leftArrow: 'left',
	rightArrow: 'right',
	pageUp: 'pageup',
	pageDown: 'pagedown',
	home: 'home',
	end: 'end',
	return: 'enter',
	// Before `meta` is looked at: Ink sets that for escape too.
	escape: 'esc',
	tab: 'tab',
	backspace: 'backspace',
	// Ink reports most terminals' backspace as delete.
	delete: 'backspace',
} as const;

/** One string for a key: a name such as `up` or `ctrl-s`, or the character typed. */
export function keyName(input: string, key: Key): string {
	const named = Object.entries(namedKeys).find(([flag]) => key[flag as keyof typeof namedKeys]);
	if (named) return named[1];
	if (key.ctrl) return `ctrl-${input}`;
	return key.meta ? `meta-${input}` : input;
}
