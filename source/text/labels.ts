// The numbers or letters that count off the rows, columns or holes of a picture.

/** Its place in the count, in which `A` follows 9. */
export const rankOf = (label = ''): number => Number.parseInt(label, /^\d+$/.test(label) ? 10 : 36);

/** Whether the labels go up, or down, one at a time. */
export const isCount = (labels: readonly string[], step: 1 | -1 = 1): boolean =>
	labels.every((label, at) => rankOf(label) === rankOf(labels[0]) + at * step);
