export const clamp = (value: number, least: number, most: number): number =>
	Math.max(least, Math.min(value, most));

/** Where a window of `room` begins, so that `focus` is as near its middle as the ends allow. */
export const windowStart = (length: number, room: number, focus: number): number =>
	clamp(focus - (room >> 1), 0, Math.max(0, length - room));

/** An index that goes round, in either direction. */
export const wrapped = (index: number, length: number): number =>
	((index % length) + length) % length;
