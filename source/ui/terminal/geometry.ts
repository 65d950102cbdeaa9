import {useStdout, type DOMElement} from 'ink';
import {createContext, useCallback, useContext, useSyncExternalStore, type Context} from 'react';

export type Size = {readonly width: number; readonly height: number};

/** The size of the terminal. Ink 6.8 lays out again on a resize, but does not render again. */
export function useLiveSize(): Size {
	const {stdout} = useStdout();
	const onResize = useCallback(
		(listener: () => void) => {
			stdout.on('resize', listener);
			return () => stdout.off('resize', listener);
		},
		[stdout],
	);
	return {
		width: useSyncExternalStore(onResize, () => stdout.columns),
		height: useSyncExternalStore(onResize, () => stdout.rows),
	};
}

export const TerminalSize: Context<Size> = createContext({width: 80, height: 24});

export const useTerminalSize = (): Size => useContext(TerminalSize);

/** Where a box begins on the screen. Ink 6.8's `measureElement` tells only its size. */
export function cornerOf(element: DOMElement | undefined): {x: number; y: number} {
	if (!element?.yogaNode) return {x: 0, y: 0};
	const {x, y} = cornerOf(element.parentNode);
	return {x: x + element.yogaNode.getComputedLeft(), y: y + element.yogaNode.getComputedTop()};
}
