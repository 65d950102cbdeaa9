import {measureElement, useStdin, type DOMElement} from 'ink';
import {useEffect, useEffectEvent, useRef, type RefObject} from 'react';
import {cornerOf} from '../terminal/geometry.js';
import type {Mouse} from '../terminal/input.js';

export function useTerminalEvent<Event>(
	name: 'mouse' | 'paste',
	handle: (event: Event) => void,
): void {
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
		const [x, y] = [mouse.x - corner.x, mouse.y - corner.y];
		if (x >= 0 && x < width && y >= 0 && y < height) handle({...mouse, x, y});
	});
	return box;
}
