import {useInput, useStdin} from 'ink';
import {useLayoutEffect, useRef} from 'react';
import {hasKey, type BoundKey} from '../keys/binding.js';
import type {Mouse} from '../terminal/input.js';
import {keyName, sequenceOf} from '../terminal/keys.js';
import {useTerminalEvent} from './use-mouse.js';
import {useStore} from './use-store.js';

/** Types a key on the user's behalf, so that a click does just what its key would. */
export function useTyping(): (key: string) => void {
	const {stdin} = useStdin();
	return key => stdin.write(sequenceOf(key));
}

/** Lets a table of keys take the keyboard and the wheel, and keeps pastes away from it. */
export function useKeys(keys: readonly BoundKey[], onPaste: (text: string) => void): void {
	const app = useStore();
	// Ink takes up a new handler some time after a frame, and a key may come in between.
	const shown = useRef(keys);
	useLayoutEffect(() => void (shown.current = keys));
	useInput((input, key) => {
		const name = keyName(input, key);
		const binding = shown.current.find(each => hasKey(each, name));
		if (binding) app.notify(binding.obstacle);
		else if (/^\S$/u.test(name)) app.notify(`The key ${name} does nothing on this screen.`);
		if (!binding?.obstacle) binding?.press?.(name);
	});
	useTerminalEvent('paste', onPaste);
	useTerminalEvent('mouse', ({action, notches}: Mouse) => {
		const wheel = keys.find(each => each.wheel)?.wheel;
		if (!wheel || action !== 'wheel') return;
		app.notify(undefined);
		wheel(notches);
	});
}
