// Read: the jumps that match a format, such as `Move {}: {from} to {into}`. It makes no choices.
import type {Jump} from '../../rules/board.js';
import {InputError} from '../input-error.js';
import type {Line} from '../input/lines.js';
import {quoted} from '../printable.js';
import {direction, tokens, type Named, type Naming} from './namings.js';

/** A jump of the input. */
export type Written = {
	readonly line: Line;
	/** Its own text, and where that starts in the line. */
	readonly text: string;
	readonly at: number;
	readonly named: Named;
	/** Nothing, if the board has no such jump. */
	readonly jump: Jump | undefined;
	/** The input says that a game starts here. */
	readonly isFirst?: boolean;
	/** Of a picture: how many pegs it has fewer than the one before. */
	readonly taken?: number;
};

export type LineReader = (line: Line) => Written[];

export type Role = keyof Named;

const placeholder = /\{(from|over|into|direction|)\}/;

/** Any one number or word. Were `1,234` one number in a list too, a failed match would take for ever. */
const anything = (format: string): string =>
	String.raw`(?:-?\d+${format.includes('{},') ? '' : String.raw`(?:,\d{3})*`}(?:\.\d+)?(?!\d)|\d*[\p{L}_][\p{L}\d_]*(?![\p{L}\d_]))`;

/** The names in a match, given the role of each. A role that comes twice is a row and a column. */
export function namedBy(roles: readonly Role[], names: readonly string[]): Named {
	const named: Partial<Named> = {
		from: undefined,
		over: undefined,
		into: undefined,
		direction: undefined,
	};
	for (let at = 0; at < roles.length; at++) {
		const row = named[roles[at]];
		named[roles[at]] = row === undefined ? names[at] : `${row},${names[at]}`;
	}
	return named as Named;
}

/** What is wrong with a format that is to name a jump. */
function flawOf(roles: readonly string[], {form, notation}: Naming): string | undefined {
	const count = (role: Role): number => roles.filter(each => each === role).length;
	const due = form === 'pair' ? 2 : 1;
	const holes = (['from', 'over', 'into'] as const).filter(count);
	const wrong = holes.find(role => count(role) !== due);
	if (wrong && due === 2) return `needs {${wrong}} twice, for the two numbers of ${notation}`;
	if (wrong) return `has {${wrong}} more than once; two numbers need a notation such as rowcol0`;
	if (count('direction') > 1) return 'has {direction} more than once';
	if (count('from') && (holes.length > 1 || count('direction'))) return undefined;
	return 'needs {from}, and one of {over}, {into} and {direction}';
}

/** A word matches only a whole word, so that `do` is not found in `undo`. */
const literal = (text: string): string[] =>
	(text.match(/\p{L}+|\S/gu) ?? []).map(word =>
		word.replace(/[$()*+.?[\\\]^{|}]/, String.raw`\$&`),
	);

function patternOf(format: string, {form}: Naming): RegExp {
	const pieces = format.split(placeholder).flatMap((part, at) => {
		if (at % 2 === 0) return literal(part);
		return part === '' ? anything(format) : `(${part === 'direction' ? direction : tokens[form]})`;
	});
	const edge = format.trimStart().startsWith('{}') ? String.raw`\d` : '';
	const before = /^\s*(?:\p{L}|\{\})/u.test(format) ? String.raw`(?<![\p{L}${edge}])` : '';
	const after = /\p{L}\s*$/u.test(format) ? String.raw`(?!\p{L})` : '';
	return new RegExp(before + pieces.join(String.raw`\s*`) + after, 'gu');
}

const rolesIn = (format: string): Role[] =>
	format.split(placeholder).filter((part, at): part is Role => at % 2 === 1 && part !== '');

const comment = /(?:^|\s)(?:#(?![\d(<])|\/\/)/;

const wholeComment = /^\s*(?:#(?![\d(<])|\/\/)/;

export const uncommented = (text: string): string => text.split(comment)[0];

/** Finds a format in a line. An undo's format need not name a jump. */
export function formatReader(format: string, naming: Naming, isUndo = false): LineReader {
	const isBare = isUndo && rolesIn(format).length === 0 && format.trim() !== '';
	const flaw = !isBare && flawOf(rolesIn(format), naming);
	if (flaw) throw new InputError(`the format ${quoted(format)} ${flaw}`);
	// `{from}{from}` is a row and a column as one number, such as 23.
	const unglued = format.replaceAll(/(\{(?:from|over|into)\})\1/g, '$1');
	const roles = rolesIn(unglued);
	const pattern = patternOf(unglued, naming);
	const hasComments = !comment.test(format);
	return line => {
		const found: Written[] = [];
		pattern.lastIndex = 0;
		for (let match; (match = pattern.exec(line.text));) {
			// Before the first jump, a # may be part of a count or a wall.
			const before = line.text.slice(found.at(-1)?.at, match.index + 1);
			if (hasComments && (found.length > 0 ? comment : wholeComment).test(before)) break;
			const named = namedBy(roles, match.slice(1));
			const jump = isBare ? undefined : naming.jumpNamed(named);
			found.push({line, text: match[0], at: match.index, named, jump});
		}
		return found;
	};
}
