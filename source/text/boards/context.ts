// What the text as a whole says of each of its boards.
import type {Board} from '../../rules/board.js';
import type {Lattice} from '../../rules/lattice.js';
import type {Position} from '../../rules/position.js';
import {conditionsIn, type Condition} from './conditions.js';
import {keyIn, meaningOf, noLegend, ownLegend, parseLegend, type Legend} from './legend.js';
import type {Line} from './lines.js';
import {parseLattice, type Header, type HeaderKey} from './outline/headers.js';
import type {Section} from './outline/sections.js';
import type {PictureOptions} from './picture/read-picture.js';

/** These override what the file says, and what would be inferred from it. */
export type Overrides = {
	readonly lattice?: Lattice;
	readonly legend?: Legend;
	/** The caller will set the goal, so the words and marks of the text say nothing of it. */
	readonly hasOwnGoal?: boolean;
	/** Given if the caller will place the pegs. A start other than the drawn one drops the goal. */
	readonly changesStart?: (board: Board, drawn: Position) => boolean;
};

export type Context = Overrides &
	PictureOptions & {
		/** The lines round the picture that may say something of it. */
		readonly words: readonly Line[];
		readonly conditions: readonly Condition[];
	};

const firstRowOf = ({picture}: Section): number => picture.rows[0].number;

const hasWords = ({text}: Line): boolean => /[a-z]{3}/i.test(text);

/** Words right under a picture are its own, if a blank line or a closing brace parts them from the next. */
function lastLineOf(section: Section, next: Section | undefined, lines: readonly Line[]): number {
	if (!next) return Infinity;
	const {rows} = section.goalPicture ?? section.picture;
	const lastRow = rows[rows.length - 1].number;
	const below = lines.slice(lastRow, firstRowOf(next) - 1);
	return below.find(({text}) => ['', '}', '},'].includes(text.trim()))?.number ?? lastRow;
}

function hasOwnSymbols({picture: {rows}}: Section, key: Legend): boolean {
	const drawing = rows.map(({text}) => text).join('');
	return (meaningOf(key, 'O') ?? 'peg') === 'peg' && /O|^[.X\s]+$/.test(drawing);
}

/** Gives the context of each section, by its index. */
export function contextsOf(
	sections: readonly Section[],
	lines: readonly Line[],
	overrides: Overrides,
): (index: number) => Context {
	const ends = sections.map((section, index) => lastLineOf(section, sections[index + 1], lines));
	const allHeaders = sections.flatMap(({headers}) => headers);
	const headerAt = new Map(allHeaders.map(({key, place}) => [place.line, key]));

	// Headers and keys hold for the rest of a file. A key holds for the boards above it too.
	let headers: Partial<Record<HeaderKey, Header>> = {};
	let lastKey = noLegend;
	const settings = sections.map((section, index) => {
		const own = lines.slice(ends[index - 1], ends[index]);
		const key = keyIn(own.filter(line => hasWords(line) && !headerAt.has(line.number)));
		lastKey = new Map([...lastKey, ...key]);
		headers = {...headers, ...Object.fromEntries(section.headers.map(each => [each.key, each]))};
		return {...headers, key: lastKey};
	});

	// In our own format, names and comments say nothing.
	const isOwnFormat = settings[0].format ?? settings[0].lattice;
	const words = isOwnFormat
		? sections.flatMap(({prose}) => prose)
		: lines.filter(({number}) => (headerAt.get(number) ?? 'name') === 'name');
	const conditions = words.filter(hasWords).flatMap(conditionsIn);
	// The first board has as many captions of its own as the second. What is above them heads the file.
	const heading = sections[0].captions.at(-1 - (sections[1]?.captions.length ?? 0))?.number ?? 0;

	return index => {
		const section = sections[index];
		const {format, lattice, legend} = settings[index];
		const key = new Map([...lastKey, ...settings[index].key]);
		const isExact = Boolean(format ?? (lattice && (legend ?? hasOwnSymbols(section, key))));
		const before = ends[index - 1] ?? 0;
		const after = sections[index + 1] ? firstRowOf(sections[index + 1]) : Infinity;
		const isNear = ({number}: Line): boolean =>
			number <= heading ||
			(number >= Math.min(before + 1, firstRowOf(section)) && number <= ends[index]);
		// Words that may be meant for another board can still raise a doubt, if they change anything.
		const doubted = (each: Condition): Condition => {
			const isShared = each.line.number <= before || each.line.number >= after;
			return isShared && ![1, 'square'].includes(each.says) ? {...each, says: 'unclear'} : each;
		};
		const written = legend && parseLegend(legend.value, legend.place);
		return {
			...overrides,
			lattice: overrides.lattice ?? (lattice && parseLattice(lattice)),
			legend: overrides.legend ?? written ?? (isExact ? ownLegend : undefined),
			hasOwnStart: overrides.changesStart !== undefined,
			key,
			isExact,
			words: words.filter(line => isNear(line) && !headerAt.has(line.number)),
			conditions: conditions.filter(({line}) => isNear(line)).map(doubted),
		};
	};
}
