import type {Line} from '../boards/lines.js';
import type {Group} from './groups.js';
import type {Token} from './tokens.js';

/** The holes that a heading row such as `no. from over into` names; nothing for any other line. */
export function columnsOf({text}: Line): string[] | undefined {
	const words = text.toLowerCase().match(/[^\s,;|"]+/g) ?? [];
	const columns = words.filter(word => /^(?:from|over|into|to)$/.test(word));
	const others = words.filter(word => /^(?:#|n|no\.?|step|move|jump)$/.test(word));
	const isHeading =
		columns[0] === 'from' && columns.length > 1 && columns.length + others.length === words.length;
	return isHeading ? columns : undefined;
}

/** Whether the groups start with 1, 2, 3 and so on, or 0, 1, 2. */
const areCounted = (groups: readonly Group[]): boolean =>
	[0, 1].some(first => groups.every(({holes}, at) => holes[0].text === String(first + at)));

/** Drops the numbers that count the jumps with no full stop to say so: `1 3-0` and `1 3 1 0`. */
export function withoutCounts(
	groups: readonly Group[],
	columns: readonly string[] | undefined,
	isJump: (holes: readonly Token[]) => boolean,
): readonly Group[] {
	const [counts, counted] = [0, 1].map(parity => groups.filter((_, at) => at % 2 === parity));
	const standsBefore = ({holes}: Group, at: number): boolean =>
		holes.length === 1 && holes[0].line === counted[at]?.holes[0].line;
	if (counts.every(standsBefore) && areCounted(counts)) return counted;

	const widths = columns ? [columns.length + 1] : [3, 4];
	const isTable = widths.some(width =>
		groups.every(({holes, isLinked}) => !isLinked && holes.length === width),
	);
	if (!isTable || !areCounted(groups)) return groups;
	// With no heading, `1 3 6` may as well be a jump, and one such row proves no count.
	const isTriples = !columns && groups[0].holes.length === 3;
	if (isTriples && (groups.length === 1 || isJump(groups[0].holes))) return groups;
	return groups.map(group => ({...group, holes: group.holes.slice(1)}));
}
