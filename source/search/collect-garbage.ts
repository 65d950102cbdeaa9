import {setFlagsFromString} from 'node:v8';
import {runInNewContext} from 'node:vm';

let collector: (() => void) | undefined;

/**
 * Gives back the memory of dropped tables now. V8 would wait for a better moment, which never
 * comes in a long synchronous search, and the process would grow far past its limit.
 */
export function collectGarbage(): void {
	if (!collector) {
		setFlagsFromString('--expose-gc');
		collector = runInNewContext('gc') as () => void;
	}
	collector();
	// The first run only hands array buffers to a background thread; the second waits for it.
	collector();
}
