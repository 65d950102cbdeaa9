// The keyboard, the mouse and pastes.
import {measureElement, useInput, useStdin, type DOMElement} from 'ink';
import {useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject} from 'react';
import {hasKey, type BoundKey} from '../keys/binding.js';
import {cornerOf} from '../terminal/geometry.js';
import type {Mouse} from '../terminal/input.js';
import {keyName, sequenceOf} from '../terminal/keys.js';
import {useStore} from './screen.js';

function useTerminalEvent<Event>(name: 'mouse' | 'paste', handle: (event: Event) => void): void {
	const {stdin} = useStdin();
	const listener = useEffectEvent(handle);
	useEffect(() => {
		const listen = (event: Event): void => listener(event);
		stdin.on(name, listen);
		return () => void stdin.off(name, listen);
	}, [stdin, name]);
}

/** Gives a ref for a box, and reports what the mouse does in it, counted from the box's corner. */
export function useMouse(handle: (mouse: Mouse) => void): RefObject<DOMElement | null> {
	const box = useRef<DOMElement>(null);
	useTerminalEvent('mouse', (mouse: Mouse) => {
		if (!box.current) return;
		const corner = cornerOf(box.current);
		const {width, height} = measureElement(box.current);
		const x = mouse.x - corner.x;
		const y = mouse.y - corner.y;
		if (x >= 0 && x < width && y >= 0 && y < height) handle({...mouse, x, y});
	});
	return box;
}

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
		const capital = shown.current.find(({label}) => label === name.toUpperCase());
		if (binding) app.notify(binding.obstacle);
		else if (capital)
			app.notify(`The key ${name} does nothing here. Try ${capital.label}, with shift.`);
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
