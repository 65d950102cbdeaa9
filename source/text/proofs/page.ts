import type {Position} from '../../rules/position.js';

export type Drawing = {
	/** A weight or letters for each hole, or '' for none. */
	readonly labels: readonly string[];
	/** What the labels are. */
	readonly caption: string;
	/** The position that is drawn, and the one that it would have to reach, if there is just one. */
	readonly pegs: Position;
	readonly goal: Position;
	/** All of that as text to write in each hole, and how to read it. */
	readonly marks: readonly string[];
	readonly key: string;
};

/** One step of a proof that is too long for one drawing. */
export type Page = {
	readonly title: string;
	readonly paragraphs: readonly string[];
	readonly drawing?: Drawing;
};

/** Where an argument begins and, if that is one position, where it must end; and what to call them. */
export type Ends = {
	readonly start: Position;
	readonly finish?: Position;
	readonly startKey: string;
	readonly finishKey: string;
};

/** Puts round brackets on the marks under the start's pegs, and angle brackets on the finish's. */
export function bracketed(caption: string, labels: readonly string[], ends: Ends): Drawing {
	const {start: pegs, finish: goal = [], startKey, finishKey} = ends;
	const marks = labels.map((label, hole) => {
		const text = pegs.includes(hole) ? `(${label || '.'})` : label || '.';
		return goal.includes(hole) ? `<${text}>` : text;
	});
	const key = `${caption}: ( ) ${startKey}${goal.length > 0 ? `, < > ${finishKey}` : ''}`;
	return {labels, caption, pegs, goal, marks, key};
}
