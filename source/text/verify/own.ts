// What `pegwise solve` prints. It states its puzzle and its notation, and has jumps that are not the
// solution: its trace, its dual, its proofs.
import {samePosition} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Line} from '../input/lines.js';
import {commonNotations, notations, type Notation} from '../notation.js';
import {startPhrase} from '../phrases.js';
import type {Naming} from './namings.js';

const heading = /^.*, (\d+) holes? · (empty [^·]+?|\d+ pegs?)(?: · |$)/;
const record = /^\s*\{\s*"status":\s*"(?:solved|impossible|unknown)",.*"start":/;
const solved = /^Solved: [\d,]+ pegs? left/;
const noSolution = /^(?:Dual|Impossible|Stopped): /;
const aside = /^ *(?:make|undo) |^(?:Moves:|Proved:|Not proved|Found by)|^\D*$/;

/** The line that shows a text to be ours. */
export const ownStatement = (sample: readonly Line[]): Line | undefined =>
	sample.find(({text}) => (text.includes(' · ') && heading.test(text)) || record.test(text));

/** A heading names a rare notation, so that its holes are not taken for their mirror images. */
export const withNotation = (words: string, notation: Notation): string =>
	commonNotations.some(each => each === notation) ? words : `${words} · ${notation}`;

export function statedNotations({text}: Line): readonly Notation[] {
	const stated = notations.filter(notation => text.endsWith(` · ${notation}`));
	return stated.length > 0 ? stated : commonNotations;
}

/** The jumps of a record of `solve --json`, if it is a solution from this start. */
function jumpsInRecord({start}: Puzzle, text: string): number[][] | undefined {
	try {
		const fields = JSON.parse(text);
		if (!samePosition(fields.start, start)) return undefined;
		return fields.jumps.map(([from, over, into]: number[]) => [from, over, into]);
	} catch {
		return undefined;
	}
}

/** The solutions of this puzzle as someone would type them, each under a title. */
export function* asTyped(puzzle: Puzzle, {names}: Naming, lines: Iterable<Line>): Generator<Line> {
	let count = 0;
	let isOurPuzzle = true;
	let isSolution = true;
	for (const line of lines) {
		const {text, number} = line;
		const [, holes, start] = (text.includes(' · ') && heading.exec(text)) || [];
		if (holes) {
			isOurPuzzle = Number(holes) === names.length && start === startPhrase(names, puzzle);
			isSolution = true;
		} else if (record.test(text)) {
			const jumps = jumpsInRecord(puzzle, text)?.map(jump =>
				['from', 'over', 'into'].map((role, at) => `${role} ${names[jump[at]] ?? 999}`).join(' '),
			);
			if (jumps) yield {text: `Solution ${++count}: ${jumps.join('; ')}`, number};
		} else if (solved.test(text)) {
			isSolution = true;
			if (isOurPuzzle) yield {text: `Solution ${++count}`, number};
		} else if (noSolution.test(text)) isSolution = false;
		else if (isOurPuzzle && isSolution && !aside.test(text)) yield line;
	}
}
