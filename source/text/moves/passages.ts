// Sorts a program's output into the passages that hold jumps, and what lies between them.
import type {Puzzle} from '../../rules/puzzle.js';
import {linesIn, type Patience} from './lines/input-lines.js';
import {jumpsInRecord, solvedHeading, withoutOwnAsides} from './lines/own-reports.js';
import {gamesIn} from './lines/picture-series.js';
import {withPictures, type Picture} from './lines/pictures.js';
import {statementsIn} from './lines/statements.js';
import type {Naming} from './namings.js';
import {sorted, type Sorted} from './sorting.js';
import type {GivenJumps} from './written-jump.js';

/** How far a jump is set off from the one before. */
export const gaps = {none: 0, line: 1, blank: 2, text: 3, heading: 4, title: 5} as const;

export type Passage = (GivenJumps | Sorted) & {readonly gap: number};

/** What was learnt of the input besides its jumps. */
export type Findings = {
	passedOver: number;
	/** Whether it speaks of a solution with no jump in it, as `[]` does. */
	hasEmptySolution: boolean;
};

const heading = /solution|solved|answer|attempt/i;
/** `Solution 2`, or the name of a file as `head` prints it. A new title always starts a new solution. */
const title =
	/\b(?:solution|answer|attempt|student|game) ?(?:#|no\.? |number )?\d+\b(?! ?[-–>→x/,]{0,2} ?\d| (?:over|to|moves|jumps))|^==> .+/i;

export function* passagesIn(
	puzzle: Puzzle,
	input: string | Iterable<string>,
	{
		namings,
		patience,
		findings,
	}: {namings: readonly Naming[]; patience: Patience; findings: Findings},
): Generator<Passage> {
	const {board} = puzzle;
	const statements = statementsIn(withPictures(board, withoutOwnAsides(linesIn(input), patience)));
	let gap: number = gaps.title;
	let [lastTitle, lastCount, hasJumps] = ['', 0, false];
	let pictures: Picture[] = [];

	/** Boards beside written jumps only illustrate them, unless they make a series of their own. */
	function* series(leastJumps = 3): Generator<Passage> {
		const games = gamesIn(puzzle, pictures, leastJumps);
		if (games.length === 0)
			findings.passedOver += pictures.reduce((sum, {lineCount}) => sum + lineCount, 0);
		pictures = [];
		for (const game of games) {
			yield {...game, gap: Math.max(gap, gaps.heading)};
			[gap, hasJumps] = [gaps.title, true];
		}
	}

	for (const item of sorted({board, namings, patience}, statements)) {
		if ('symbols' in item) {
			const first = pictures.find(({symbols}) => new Set(symbols).size < symbols.length);
			if (pictures.length > 3 && first?.symbols.join() === item.symbols.join()) yield* series();
			pictures.push(item);
			gap = Math.max(gap, gaps.text);
			continue;
		}
		const {statement, look, wording} = item;
		const {text} = statement;
		const record = jumpsInRecord(board, statement);
		const isSolved = solvedHeading.test(text);
		const named = title.exec(text)?.[0] ?? lastTitle;
		if (record || isSolved || named !== lastTitle) {
			yield* series();
			[gap, lastTitle] = [gaps.title, named];
		}
		findings.hasEmptySolution ||= isSolved || text.trim() === '[]';
		if (record === 'none' || isSolved) continue;
		const count = Number(wording.tokens.find(({kind}) => kind === 'count')?.text);
		if (heading.test(text) || (count < lastCount && count <= 1)) gap = Math.max(gap, gaps.heading);
		if (count >= 0 || (look === 'jump' && gap === gaps.title))
			lastCount = count >= 0 ? count : Infinity;
		if (record ?? look !== 'prose') {
			if (look !== 'number') yield* series();
			yield {...(record ?? item), gap};
			hasJumps ||= look !== 'number';
			gap = record ? gaps.title : gaps.line;
		} else {
			if (wording.line.text.trim() && text.trim() !== '[]')
				findings.passedOver += statement.lineCount;
			gap = Math.max(gap, text ? gaps.text : gaps.blank);
		}
	}
	yield* series(hasJumps ? 3 : 1);
}
