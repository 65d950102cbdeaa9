import process from 'node:process';

/** So much may lie about even when no memory is free, or a full budget would collect all the time. */
const leastWorthCollecting = 4 * 2 ** 20;

let collector: (() => void) | undefined;
/** What any search of this thread has given back since the last collection. */
let droppedBytes = 0;
/** The least that the old generation has held since then, and how far it has grown from that. */
let leastHeapBytes = Infinity;
let heapGrowth = 0;

/** V8 gives `gc` to contexts made while a flag is on. Flags belong to the process, so it goes off again. */
function findCollector(): () => void {
	// Loaded late: few runs get here, and every start would pay.
	const {setFlagsFromString} = process.getBuiltinModule('node:v8');
	const {runInNewContext} = process.getBuiltinModule('node:vm');
	const fromNewContext = (): typeof collector => runInNewContext('globalThis.gc');
	let found = fromNewContext();
	// A loop, since another thread may switch the flag off in between.
	while (!found) {
		setFlagsFromString('--expose-gc');
		found = fromNewContext();
		setFlagsFromString('--no-expose-gc');
	}
	return found;
}

/**
 * Gives back the memory of dropped tables now. V8 would wait for a better moment, which never
 * comes in a long synchronous search, and the process would grow far past its limit.
 */
export function collectGarbage(): void {
	collector ??= findCollector();
	collector();
	// The first run only hands array buffers to a background thread; the second waits for it.
	collector();
	droppedBytes = heapGrowth = 0;
	leastHeapBytes = oldGenerationBytes();
}

const oldGenerationBytes = (): number =>
	process
		.getBuiltinModule('node:v8')
		.getHeapSpaceStatistics()
		.filter(({space_name}) => !space_name.startsWith('new_'))
		.reduce((sum, space) => sum + space.space_used_size, 0);

export function noteDropped(bytes: number): void {
	droppedBytes += bytes;
}

/** Objects that were used for a while and then dropped were never reserved, but take room all the same. */
export function noteHeapGrowth(): void {
	const bytes = oldGenerationBytes();
	leastHeapBytes = Math.min(leastHeapBytes, bytes);
	heapGrowth = bytes - leastHeapBytes;
}

export function keepGarbageWithin(bytes: number): void {
	if (droppedBytes + heapGrowth > Math.max(bytes, leastWorthCollecting)) collectGarbage();
}
