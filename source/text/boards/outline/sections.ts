// Parts a text into puzzles: each a picture, with its headers, its words and its goal picture.
import {InputError} from '../../input-error.js';
import {howToDraw} from '../legend.js';
import {blanked, partOf, placeIn, type Line} from '../lines.js';
import {quoted} from '../../printable.js';
import {setsGoal, type Header} from './headers.js';
import type {SortedLine} from './line-kinds.js';
import {headsPair, isFence, labelsGoalOf} from './prose.js';

/** The rows of one picture, and the prose that touches them above and below. */
export type PictureText = {readonly rows: Line[]; readonly neighbours: Line[]};

/** The part of a file that describes one puzzle. */
export type Section = {
	readonly headers: Header[];
	/** The prose and comments above the picture. */
	readonly captions: Line[];
	/** The prose alone; for the last picture, also what follows it. */
	readonly prose: Line[];
	readonly picture: PictureText;
	goalPicture?: PictureText;
};

type LineOrPicture = SortedLine | {readonly kind: 'picture'; readonly picture: PictureText};

/** How many blank lines stand between the rows of one picture: none, unless all rows have them. */
export function rowSpacing(items: readonly SortedLine[]): number {
	const gaps: number[] = [];
	let gap = Infinity;
	for (const {kind} of items) {
		if (kind === 'row' && gap < Infinity) gaps.push(gap);
		if (kind === 'row') gap = 0;
		else if (kind === 'blank') gap++;
		else if (kind !== 'comment') gap = Infinity;
	}
	return gaps.length < 2 ? 0 : Math.min(...gaps);
}

const proseIn = (item?: SortedLine): Line[] =>
	item?.kind === 'prose' && !isFence(item.line.text) ? [item.line] : [];

/** `---` on its own parts a document, in YAML or Markdown. */
const isDivider = ({rows}: PictureText): boolean =>
	rows.length === 1 && /^\s*([-_*~#])\1{2,}$/.test(rows[0].text);

/** Gathers the rows into pictures. More blank lines than `spacing` end one. */
function partsOf(items: readonly SortedLine[], spacing: number): LineOrPicture[] {
	const parts: LineOrPicture[] = [];
	let picture: PictureText | undefined;
	let blanks = 0;
	for (const [index, item] of items.entries()) {
		if (item.kind === 'row') {
			if (!picture) parts.push({kind: 'picture', picture: (picture = {rows: [], neighbours: []})});
			picture.rows.push(item.line);
			picture.neighbours.push(...proseIn(items[index - 1]), ...proseIn(items[index + 1]));
			blanks = 0;
		} else if (!picture || (item.kind === 'blank' ? ++blanks > spacing : item.kind !== 'comment')) {
			parts.push(item);
			picture = undefined;
		}
	}
	return parts.filter(part => part.kind !== 'picture' || !isDivider(part.picture));
}

const arrow = /(?<!\S)(?:[-=]{1,4}>|[→⇒⟶➜➡])\uFE0F?(?!\S)/;

/** Where the one widest stretch of columns starts in which no row has anything; 0 if there is none. */
function gutterOf(rows: readonly Line[]): number {
	const used = new Set(
		rows.flatMap(({text}) => [...text.matchAll(/[^\s|]/g)].map(each => each.index)),
	);
	const columns = [...used].sort((a, b) => a - b);
	const gaps = columns.map((x, at) => x - (columns[at - 1] ?? x));
	const widest = Math.max(2, ...gaps);
	const at = gaps.indexOf(widest);
	return at > 0 && at === gaps.lastIndexOf(widest) ? columns[at - 1] + 1 : 0;
}

/** The rows as two pictures side by side, if an arrow or a heading says that they are a start and a goal. */
function startAndGoal(rows: Line[], heading: string): Line[][] {
	if (!rows.some(({text}) => arrow.test(text)) && !headsPair(heading)) return [rows];
	const bare = rows.map(row => ({...row, text: row.text.replace(arrow, blanked)}));
	const gutter = gutterOf(bare);
	if (!gutter) return [rows];
	const unbarred = (row: Line): Line => ({...row, text: row.text.replace(/^\s*\|/, blanked)});
	return [bare.map(row => partOf(row, 0, gutter)), bare.map(row => unbarred(partOf(row, gutter)))];
}

const nothingYet = (): Omit<Section, 'picture'> => ({headers: [], captions: [], prose: []});

/** Gives each picture the headers and captions above it, and a goal that is set right below it. */
export function sectionsOf(items: readonly SortedLine[], spacing: number): Section[] {
	const parts = partsOf(items, spacing);
	const sections: Section[] = [];
	let above = nothingYet();
	let heading = '';
	let awaitingGoal: Section | undefined;
	for (const [index, part] of parts.entries()) {
		const last = sections.at(-1);
		if (part.kind === 'picture' && awaitingGoal) {
			awaitingGoal.goalPicture = part.picture;
			awaitingGoal = undefined;
		} else if (part.kind === 'picture') {
			// A heading such as "Start  Goal" holds for all the pictures below it.
			const label = above.captions.at(-1)?.text;
			heading = label ?? heading;
			const isBeside = last?.picture.rows.at(-1)?.number === part.picture.rows[0].number;
			const startLabel = last?.captions.at(-1)?.text;
			const isGoal = label ? labelsGoalOf(startLabel, label) : isBeside && headsPair(heading);
			const [picture, goalPicture] = startAndGoal(part.picture.rows, heading).map(rows => ({
				...part.picture,
				rows,
			}));
			if (isGoal && last && !last.goalPicture && !above.headers[0]) last.goalPicture = part.picture;
			else sections.push({...above, picture, goalPicture});
			above = nothingYet();
		} else if (part.kind === 'header') {
			const {header} = part;
			if (header.key === 'goal' && !last)
				throw new InputError('draw the start first, and then the goal', {line: header.place.line});
			if (header.key === 'goal') awaitingGoal = last;
			const isBelow = awaitingGoal ?? (setsGoal(header) && parts[index - 1]?.kind === 'picture');
			(last && isBelow ? last : above).headers.push(header);
		} else if (part.kind !== 'blank' && !awaitingGoal && !isFence(part.line.text)) {
			above.captions.push(part.line);
			if (part.kind === 'prose') above.prose.push(part.line);
		}
	}
	const last = sections.at(-1);
	const [first] = above.captions;
	const found = first ? `, only text such as ${quoted(first.text.trim())}` : '';
	if (!last) throw new InputError(`found no board${found}; ${howToDraw}`, first && placeIn(first));
	last.headers.push(...above.headers);
	last.prose.push(...above.prose);
	return sections;
}
