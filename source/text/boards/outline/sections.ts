import {InputError} from '../../input-error.js';
import {placeIn, type Line} from '../lines.js';
import {quoted} from '../quoted.js';
import {labelsGoalOf, startAndGoal} from './goal-labels.js';
import {setsGoal, type Header} from './headers.js';
import type {Item} from './line-kinds.js';
import {isFence} from './prose.js';

/** The rows of one picture, and the prose that touches them above and below. */
export type Block = {readonly rows: Line[]; readonly neighbours: Line[]};

/** The part of a file that describes one puzzle. */
export type Section = {
	readonly headers: Header[];
	/** The prose and comments above the picture. */
	readonly captions: Line[];
	/** The prose alone; for the last picture, also what follows it. */
	readonly prose: Line[];
	readonly picture: Block;
	goalPicture?: Block;
};

type Part = Item | {readonly kind: 'block'; readonly block: Block};

/** How many blank lines stand between the rows of one picture: none, unless all rows have them. */
function rowSpacing(items: readonly Item[]): number {
	const gaps: number[] = [];
	let gap = Infinity;
	for (const {kind} of items) {
		if (kind === 'row' && gap < Infinity) gaps.push(gap);
		if (kind === 'row') gap = 0;
		else if (kind === 'blank') gap++;
		else if (kind !== 'comment') gap = Infinity;
	}
	return gaps.length < 2 ? 0 : gaps.reduce((least, each) => Math.min(least, each));
}

const proseIn = (item?: Item): Line[] =>
	item?.kind === 'prose' && !isFence(item.line.text) ? [item.line] : [];

/** `---` on its own parts a document, in YAML or Markdown. */
const isDivider = ({rows}: Block): boolean =>
	rows.length === 1 && /^\s*([-_*~#])\1{2,}$/.test(rows[0].text);

/** Gathers the rows into blocks. */
function partsOf(items: readonly Item[]): Part[] {
	const spacing = rowSpacing(items);
	const parts: Part[] = [];
	let block: Block | undefined;
	let blanks = 0;
	for (const [index, item] of items.entries()) {
		if (item.kind === 'row') {
			if (!block) parts.push({kind: 'block', block: (block = {rows: [], neighbours: []})});
			block.rows.push(item.line);
			block.neighbours.push(...proseIn(items[index - 1]), ...proseIn(items[index + 1]));
			blanks = 0;
		} else if (!block || (item.kind === 'blank' ? ++blanks > spacing : item.kind !== 'comment')) {
			parts.push(item);
			block = undefined;
		}
	}
	return parts.filter(part => part.kind !== 'block' || !isDivider(part.block));
}

const opensGoalPicture = ({key}: Header): boolean => key === 'goal';

/** Sets a goal picture that the text marks in another way than by a `goal:` line. */
function setGoal(section: Section, block: Block): void {
	section.goalPicture = block;
	section.headers.push({key: 'goal', value: '', place: placeIn(block.rows[0])});
}

function noBoardError([first]: readonly Line[]): InputError {
	const mend = 'draw one with O for a peg, . for an empty hole and X for no hole';
	if (!first) return new InputError(`the input holds no board; ${mend}`);
	const text = quoted(first.text.trim());
	return new InputError(`found no board, only text such as ${text}; ${mend}`, placeIn(first));
}

/** Gives each picture the headers and captions above it, and a goal that is set right below it. */
export function sectionsOf(items: readonly Item[]): Section[] {
	const parts = partsOf(items);
	const sections: Section[] = [];
	let above: Pick<Section, 'headers' | 'captions' | 'prose'> = {
		headers: [],
		captions: [],
		prose: [],
	};
	let awaitingGoal: Section | undefined;
	for (const [index, part] of parts.entries()) {
		const last = sections.at(-1);
		if (part.kind === 'block' && awaitingGoal) {
			awaitingGoal.goalPicture = part.block;
			awaitingGoal = undefined;
		} else if (part.kind === 'block') {
			const label = above.captions.at(-1)?.text ?? '';
			const isGoal =
				last &&
				!last.goalPicture &&
				above.headers.length === 0 &&
				labelsGoalOf(last.captions.at(-1)?.text, label);
			const [rows, goalRows] = startAndGoal(part.block.rows, label) ?? [part.block.rows];
			const section = {...above, picture: {...part.block, rows}};
			if (goalRows) setGoal(section, {rows: goalRows, neighbours: []});
			if (isGoal) setGoal(last, part.block);
			else sections.push(section);
			above = {headers: [], captions: [], prose: []};
		} else if (part.kind === 'header') {
			if (opensGoalPicture(part.header)) awaitingGoal = last;
			const isBelow = awaitingGoal ?? (setsGoal(part.header) && parts[index - 1]?.kind === 'block');
			(last && isBelow ? last : above).headers.push(part.header);
		} else if (part.kind !== 'blank' && !awaitingGoal) {
			above.captions.push(part.line);
			if (part.kind === 'prose') above.prose.push(part.line);
		}
	}
	const last = sections.at(-1);
	if (!last) throw noBoardError(above.captions);
	last.headers.push(...above.headers);
	last.prose.push(...above.prose);
	const early = sections[0].headers.find(opensGoalPicture);
	if (early && early.place.line < sections[0].picture.rows[0].number) {
		throw new InputError('the goal comes before the start; draw the start first', {
			line: early.place.line,
		});
	}
	return sections;
}
