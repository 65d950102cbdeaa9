// What the machine can give a search, whatever its limits say. A table that is refused is only an
// error; but when V8 itself is refused, for its heap or a new thread, it ends the whole process.
import {readFileSync} from 'node:fs';
import {availableParallelism, totalmem} from 'node:os';
import process from 'node:process';
import {collectGarbage} from './garbage.js';
import {LimitReached} from './outcome.js';

/** Left for V8's heap and compiler. */
const headroom = 24 * 2 ** 20;
/** Smaller tables come out of the headroom, so that a small puzzle is never refused. */
const largeTable = 2 ** 18;

/** A number in one of the files in which Linux describes this process. */
function reported(file: string, label: string): number | undefined {
	try {
		const text = readFileSync(`/proc/self/${file}`, 'utf8');
		const found = new RegExp(`^${label}\\s+(\\d+)`, 'm').exec(text);
		return found ? Number(found[1]) : undefined;
	} catch {
		// Another system, or a sandbox.
		return undefined;
	}
}

let known: Array<{most: number; usage: string}> | undefined;

/** What `ulimit -d` and `-v` allow, if they are set. They bind only on Linux. */
const ulimits = (): NonNullable<typeof known> =>
	(known ??= [
		{most: reported('limits', 'Max data size') ?? Infinity, usage: 'VmData:'},
		{most: reported('limits', 'Max address space') ?? Infinity, usage: 'VmSize:'},
	].filter(({most}) => most < Infinity));

/** Throws if a table of this size would leave too little room under a ulimit. */
export function checkUlimits(bytes: number): void {
	const fits = (): boolean =>
		ulimits().every(
			({most, usage}) => 1024 * (reported('status', usage) ?? 0) + bytes + headroom <= most,
		);
	if (bytes < largeTable || fits()) return;
	collectGarbage();
	if (!fits()) throw new LimitReached('memory-limit');
}

/** For all tables. Past its memory, or its container's, the system does not refuse but kills. */
export const machineBytes = (): number =>
	0.75 * Math.min(totalmem(), process.constrainedMemory() || Infinity);

export const machineThreads = (): number => (ulimits().length > 0 ? 1 : availableParallelism());

/** glibc hands a freed block of this size back to the system. A smaller one it may keep for ever. */
const alwaysReturned = 32 * 2 ** 20;
/** What glibc keeps of tables under this size is too little to matter. */
const worthReturning = 2 * 2 ** 20;

/**
 * A buffer of at least this size, whose memory leaves the process when it is collected. The spare
 * part is never touched, and so costs nothing, unless a ulimit counts it.
 */
export function returnableBuffer(bytes: number): ArrayBuffer {
	const isPadded =
		bytes >= worthReturning && process.platform === 'linux' && ulimits().length === 0;
	return new ArrayBuffer(isPadded ? Math.max(bytes, alwaysReturned) : bytes);
}
