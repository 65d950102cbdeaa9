import process from 'node:process';

let collector: (() => void) | undefined;

/**
 * Gives back the memory of dropped tables now. V8 would wait for a better moment, which never
 * comes in a long synchronous search, and the process would grow far past its limit.
 */
export function collectGarbage(): void {
	if (!collector) {
		// Loaded late: few runs get here, and every start would pay.
		process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
		collector = process.getBuiltinModule('node:vm').runInNewContext('gc') as () => void;
	}
	collector();
	// The first run only hands array buffers to a background thread; the second waits for it.
	collector();
}
