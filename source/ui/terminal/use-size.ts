import {useStdout} from 'ink';
import {useCallback, useSyncExternalStore} from 'react';
import type {Size} from '../draw/text.js';

/** The size of the terminal. Ink 6.8 lays out again on a resize, but does not render again. */
export function useSize(): Size {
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
