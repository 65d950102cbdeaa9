/** A place in a text, counted from 1. */
export type Place = {readonly line: number; readonly column?: number};

/** Something wrong with what the user gave. The message names the place, the cause and the mend. */
export class InputError extends Error {
	override readonly name = 'InputError';
	readonly line?: number;
	readonly column?: number;

	constructor(message: string, place?: Place) {
		const column = place?.column === undefined ? '' : `, column ${place.column}`;
		super(place ? `line ${place.line}${column}: ${message}` : message);
		this.line = place?.line;
		this.column = place?.column;
	}
}
