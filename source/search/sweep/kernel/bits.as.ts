// AssemblyScript. The loops of RankedBits; ranking.ts explains the tables. None branches on what
// it reads, so the cache misses of a batch overlap.

// Where each array lies in the one memory, with room for the tables of any one-word key.
export const keys: i32 = 0;
export const offsets: i32 = keys + (1 << 20);
export const tableOf: i32 = offsets + (1 << 20) + 64;
export const lowRanks: i32 = tableOf + (1 << 18);
export const bits: i32 = lowRanks + (1 << 23);

function rankOf(key: u32, lowBits: u32): u32 {
	const high = key >> lowBits;
	const entry = ((<u32>load<u8>(high, tableOf)) << lowBits) | (key & ((1 << lowBits) - 1));
	return load<u32>(4 * high, offsets) + load<u16>(2 * entry, lowRanks);
}

export function add(count: u32, lowBits: u32): void {
	for (let at: u32 = 0; at < 4 * count; at += 4) {
		const rank = rankOf(load<u32>(at, keys), lowBits);
		const word = 4 * (rank >> 5);
		store<u32>(word, load<u32>(word, bits) | (1 << rank), bits);
	}
}

/** Counts the bits of `words` words. With `before` not 0, notes there how many precede each word. */
export function countBits(words: u32, before: u32): u32 {
	let count: u32 = 0;
	for (let at: u32 = 0; at < 4 * words; at += 4) {
		if (before !== 0) store<u32>(before + at, count);
		count += popcnt(load<u32>(at, bits));
	}
	return count;
}

/** Replaces each key with the number of bits before its own, or with -1 if its own is not set. */
export function find(count: u32, lowBits: u32, before: u32): void {
	for (let at: u32 = 0; at < 4 * count; at += 4) {
		const rank = rankOf(load<u32>(at, keys), lowBits);
		const word = 4 * (rank >> 5);
		// The key's own bit at the top, with the earlier bits of its word under it.
		const upTo = load<i32>(word, bits) << ~rank;
		store<i32>(at, (load<i32>(before + word) + popcnt(upTo) - 1) | ~(upTo >> 31), keys);
	}
}

/** Keeps the keys whose bits are set, and says how many they are. */
export function keepSet(count: u32, lowBits: u32): u32 {
	let kept: u32 = 0;
	for (let at: u32 = 0; at < 4 * count; at += 4) {
		const key = load<u32>(at, keys);
		const rank = rankOf(key, lowBits);
		store<u32>(4 * kept, key, keys);
		kept += (load<u32>(4 * (rank >> 5), bits) >> rank) & 1;
	}
	return kept;
}
