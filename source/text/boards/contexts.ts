// What the text as a whole says of each of its boards.
import {keyIn} from './key.js';
import {noLegend, ownLegend, parseLegend} from './legend.js';
import type {Line} from './lines.js';
import {parseLattice, type Header, type HeaderKey} from './outline/headers.js';
import type {Section} from './outline/sections.js';
import type {Context} from './read-section.js';
import {statementsIn, type Statement} from './statements.js';

/** A key to the symbols is short and near the top, if there is one. */
const mostKeyLines = 50;

const firstRowOf = ({picture}: Section): number => picture.rows[0].number;

const lastRowOf = ({picture, goalPicture = picture}: Section): number =>
	goalPicture.rows[goalPicture.rows.length - 1].number;

/** Words right under a picture are its own, if a blank line or a closing brace parts them from the next. */
function lastLineOf(section: Section, next: Section | undefined, lines: readonly Line[]): number {
	if (!next) return Infinity;
	const below = lines.slice(lastRowOf(section), firstRowOf(next) - 1);
	return below.find(({text}) => /^\s*(?:},?)?$/.test(text))?.number ?? lastRowOf(section);
}

/** A name may tell the goal or a rule as a title does, unless it is a bare word such as "Hex". */
const isSilent = ({key, value}: Header): boolean =>
	key === 'name' ? /^(?:the )?\S+$/i.test(value) : key !== 'goal';

/** Words that may be meant for another board can still raise a doubt. */
const doubted = (statement: Statement): Statement =>
	statement.says === 1 || statement.says === 'square' ? statement : {...statement, says: undefined};

/** Gives the context of the sections from `first` to `last`, taken as one. */
export function contextsOf(
	sections: readonly Section[],
	lines: readonly Line[],
): (first: number, last: number) => Context {
	// How boards are written holds for the rest of a file.
	let sofar: Partial<Record<HeaderKey, Header>> = {};
	const settings = sections.map(
		({headers}) =>
			(sofar = {...sofar, ...Object.fromEntries(headers.map(each => [each.key, each]))}),
	);
	const headerLines = new Set(
		sections.flatMap(({headers}) => headers.filter(isSilent).map(({place}) => place.line)),
	);
	// In our own format, names and comments are just that.
	const isExactAt = (index: number): boolean =>
		Boolean(settings[index].format ?? settings[index].lattice);
	const worded = (isExactAt(0) ? sections.flatMap(({prose}) => prose) : lines).filter(
		({text, number}) => /[a-z]{3}/i.test(text) && !headerLines.has(number),
	);
	const keyText = worded.slice(0, mostKeyLines).map(({text}) => text.slice(0, 400));
	const key = keyText.length > 0 ? keyIn(keyText.join('\n')) : noLegend;
	const statements = worded.flatMap(statementsIn);
	const ends = sections.map((section, index) => lastLineOf(section, sections[index + 1], lines));
	// The first board has as many captions of its own as the second. What is above them heads the file.
	const {captions} = sections[0];
	const heading = captions[captions.length - 1 - (sections[1]?.captions.length ?? 0)]?.number ?? 0;

	return (first, last) => {
		const {lattice, legend} = settings[first];
		const isExact = isExactAt(first);
		const [before, after] = [ends[first - 1] ?? 0, sections[last + 1]];
		const isShared = (line: number): boolean =>
			line <= before || (after !== undefined && line >= firstRowOf(after));
		const isNear = ({line}: Statement): boolean =>
			line <= heading ||
			(line >= Math.min(before + 1, firstRowOf(sections[first])) && line <= ends[last]);
		return {
			lattice: lattice && parseLattice(lattice),
			legend: legend ? parseLegend(legend.value, legend.place) : isExact ? ownLegend : undefined,
			key,
			isExact,
			statements: statements
				.filter(isNear)
				.map(each => (isShared(each.line) ? doubted(each) : each)),
		};
	};
}
