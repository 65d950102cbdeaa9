// AssemblyScript. Where everything lies in the one memory that all threads of a sweep share.

// Settings, a word each. The sweep's own thread writes them between jobs.
export const job: u32 = 0;
/** How many items the job has, and for a part of a level, the index of the first. */
export const items: u32 = 4;
export const firstItem: u32 = 8;
export const keyBytes: u32 = 12;
export const symmetries: u32 = 16;
export const lowBits: u32 = 20;
export const highs: u32 = 24;
export const pegs: u32 = 28;
/** Limbs in a count. */
export const width: u32 = 32;
/** The addresses of the arrays whose sizes depend on the level. They follow `bits`. */
export const before: u32 = 36;
export const counts: u32 = 40;
export const sums: u32 = 44;
export const pages: u32 = 48;

// The job's chunks that no thread has taken yet, and those that are not done.
export const untaken: u32 = 64;
export const undone: u32 = 68;
/** For each seat: whether a helper has it. Seat 0 is that of the sweep's own thread. */
export const seated: u32 = 128;
export const seats: u32 = 32;

// The step tables, which step-tables.ts explains.
export const rows: u32 = seated + 4 * seats;
export const dropped: u32 = rows + 5 * 256 * 64;
export const changes: u32 = dropped + 4 * 256;

export const parentsPerBatch: u32 = 256;
const childrenPerBatch: u32 = 128 * parentsPerBatch;

// Each seat has a desk, on which it keeps one batch. These are places on a desk.
export const ends: u32 = 0;
export const stabilisers: u32 = ends + 4 * parentsPerBatch;
export const keys: u32 = stabilisers + 2 * parentsPerBatch;
export const routes: u32 = keys + 4 * childrenPerBatch;
export const totals: u32 = routes + 2 * childrenPerBatch;
const deskBytes: u32 = totals + 8 * childrenPerBatch + 64;

export const firstDesk: u32 = changes + 128 * 48;
/** The keys that a job works on. A level goes through here a slab at a time. */
export const slab: u32 = firstDesk + deskBytes;
export const slabKeys: u32 = 1 << 18;

// A sweep that needs no bit set has no memory past this point. The tables of ranking.as.ts have
// room for any one-word key.
export const lowFlips: u32 = slab + 4 * slabKeys;
export const tableOf: u32 = lowFlips + (1 << 14);
export const groupStarts: u32 = tableOf + (1 << 18);
export const offsets: u32 = groupStarts + 4 * 256 * 32 + 64;
export const lowRanks: u32 = offsets + (1 << 20) + 64;
export const lows: u32 = lowRanks + (1 << 23);
const otherDesks: u32 = lows + (1 << 23);
export const bits: u32 = otherDesks + (seats - 1) * deskBytes;

export function deskOf(seat: u32): u32 {
	return seat === 0 ? firstDesk : otherDesks + (seat - 1) * deskBytes;
}
