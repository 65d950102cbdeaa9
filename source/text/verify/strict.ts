// The grammar of jumps that are typed by hand, or are too few to be evidence of anything.
import {quoted} from '../printable.js';
import {countsIn, mentionsIn, type Mention} from './mentions.js';
import {fits, type Named, type Naming} from './namings.js';
import type {Scanned} from './scan.js';
import {arrow, backArrow, isPlain, wordsIn, type Role} from './words.js';

/** What can stand between two holes, from the one that binds closest to the one that parts them. */
const joints = {link: 0, wideLink: 1, comma: 2, space: 3, list: 4, line: 5, stop: 6} as const;

/** A hole, with what joins it to the one before. */
type Joined = Mention & {joint: number};
type Group = readonly Joined[];
type Columns = readonly Role[];

/** A jump, or what is wrong with the slots from `first` to `last`. */
export type Parsed = {
	readonly first: number;
	readonly last: number;
	readonly named?: Named;
	readonly flaw?: string;
	/** Whether only their order says which hole is which. */
	readonly isUnbound?: boolean;
};

/** What must be guessed before a line can be parsed. */
export type Style = {
	readonly naming: Naming;
	/** Whether it starts with a count that no full stop marks. */
	readonly isCounted: boolean;
	/** Whether three holes are a triple even if they would make a chain. */
	readonly isAmongTriples?: boolean;
};

export const oneHole = (name: string): string => `${quoted(name)} is one hole, not a jump`;

const link = /[-–—−×/>→⇒➔➜➡⟶↦←]|^ ?x ?$|^$/i;

function jointOf(text: string, {size}: Naming, isSentence: boolean): number {
	const gap = size === 2 ? text.replace(/^\s*[)\]}]/, '').replace(/[([{]\s*$/, '') : text;
	const word = wordsIn(gap).at(-1);
	if (word) {
		if (!isSentence) return /\b(?:then|and)\b/.test(gap) ? joints.line : joints.stop;
		return isPlain(word) || /^\W*[.:]/.test(gap) ? joints.stop : joints.wideLink;
	}
	if (link.test(gap) && !/[,;.\n]|:(?!-)|>.*</s.test(gap)) {
		if (/[)\]}].*[([{]/.test(gap) && size === 1) return joints.line;
		return gap.includes(' ') ? joints.wideLink : joints.link;
	}
	if (/[.:!?()[\]{}<>]/.test(gap)) return joints.stop;
	if (/[;\n]/.test(gap)) return joints.line;
	return gap.includes(',') ? (/\s/.test(gap) ? joints.list : joints.comma) : joints.space;
}

function splitBefore(run: Group, starts: (mention: Joined, at: number) => boolean): Group[] {
	const parts: Joined[][] = [];
	for (const [at, mention] of run.entries()) {
		if (at === 0 || starts(mention, at)) parts.push([]);
		parts[parts.length - 1].push(mention);
	}
	return parts;
}

/** `3,1,0 5,4,3` parts at its space, and `3-0 >> 5-3` at its arrow: at the widest of its joints. */
function splitAtWidest(run: Group): Group[] {
	const widest = run.slice(1).reduce((most, {joint}) => Math.max(most, joint), 0);
	const parts = splitBefore(run, ({joint}) => joint === widest);
	const isCounted = widest === joints.wideLink && parts[1]?.at(-1)?.role !== 'over';
	const isSplit = parts.length > 1 && parts.slice(isCounted ? 1 : 0).every(part => part.length > 1);
	return isSplit ? parts.flatMap(splitAtWidest) : [run];
}

const isLink = (mention?: Joined): boolean => (mention?.joint ?? joints.stop) <= joints.wideLink;

/** Roles link holes in any order, until the role that opened a jump opens the next. */
function joinedUp(mentions: readonly Mention[], naming: Naming): Group {
	const all = mentions.map((each): Joined => ({...each, joint: joints.stop}));
	let opener = all[0];
	for (const [at, mention] of all.slice(1).entries()) {
		const [last, {role, gap, way}] = [all[at], mention];
		const isNewObject = naming.size === 1 && /\},\s*\{/.test(gap);
		const opens = role ? isNewObject || role === (opener.role ?? 'from') : way && last.way;
		if (!opens) mention.joint = jointOf(gap, naming, all.length <= 3);
		if (!opens && role && isLink(last)) mention.joint = last.joint;
		else if (!opens && role && mention.joint !== joints.wideLink) mention.joint = joints.link;
		// In `to 3-0` the word is none of the jump's.
		if (!role && mention.joint === joints.link) last.role = undefined;
		if (backArrow.test(gap)) [last.role, mention.role] = ['into', 'from'];
		if (!isLink(mention)) opener = mention;
	}
	return all;
}

function groupsOf(record: Scanned, {naming, isCounted}: Style): Group[] {
	const counts = countsIn(record, naming, isCounted);
	const mentions = joinedUp(mentionsIn(record, naming, counts), naming);
	// Any other joint next to linked holes parts them from their neighbours.
	const starts = (mention: Joined, at: number): boolean =>
		mention.joint === joints.stop ||
		(!isLink(mention) && (isLink(mentions[at - 1]) || isLink(mentions[at + 1])));
	const groups = splitBefore(mentions, starts).flatMap(splitAtWidest);
	if (groups.every(([first, second]) => !second && !first.way)) return groups;
	// A number by itself counts the jumps, or is a remark if a word or brackets say so.
	let count = counts.length > 0 ? Number.NaN : Number(groups[0][0].name) - 1;
	return groups.filter(([{name, gap, last, role, way}, second], at) => {
		if (second || role === 'from') return true;
		if (way) return at === 0 || groups.every(group => group.length === 1);
		const isRemark = /\p{L}|[([]$/u.test(gap) || /^ *\p{L}/u.test(record.gaps[last + 1]);
		if (Number(name) !== count + 1) return !isRemark;
		count++;
		return false;
	});
}

/** Roles that are named stand, and the other holes take what is left, in order. */
function parsed(group: Group, columns?: Columns): Parsed {
	const [{first, way}, {last}] = [group[0], group[group.length - 1]];
	const hasOver = group.length === 3 || group.some(({role}) => role === 'over');
	const usual: Columns = hasOver ? ['from', 'over', 'into'] : ['from', 'into'];
	const free = (columns?.length === group.length ? columns : usual).filter(
		role => !group.some(each => each.role === role),
	);
	const names = Object.fromEntries(group.map(({role, name}) => [role ?? free.shift(), name]));
	if (group.length === 1 && way && (group[0].role ?? 'from') !== 'over')
		return {first, last, named: {from: group[0].name, way}};
	if (group.length === 1) return {first, last, flaw: oneHole(group[0].name)};
	if (!names.from || Object.keys(names).length < group.length)
		return {first, last, flaw: 'this jump does not say which peg jumps'};
	const isUnbound = !columns && !isLink(group[1]) && !group[0].role;
	return {first, last, named: names as Named, isUnbound};
}

/** In a chain, the hole that one jump lands in is where the next starts. */
const pieces = (group: Group, size: number, step: number): Parsed[] =>
	Array.from({length: Math.floor((group.length - size) / step) + 1}, (_, at) =>
		group.slice(at * step, at * step + size),
	).map(([first, ...rest]) => parsed([{...first, role: undefined}, ...rest]));

function jumpsIn(group: Group, {naming, isAmongTriples}: Style, columns?: Columns): Parsed[] {
	const isJump = ({named}: Parsed): boolean => named !== undefined && fits(naming, named);
	const flawed = (flaw: string): Parsed[] => [{first: group[0].first, last: group[0].last, flaw}];
	if (naming.size === 2 && group.some(({name}) => !/^-?\d+,-?\d+$/.test(name)))
		return flawed('a hole here lacks its row or its column');
	if (group.length < 3) return [parsed(group, columns)];
	const hasOver = group.some(({role}) => role === 'over');
	const chain = pieces(group, 2, 1);
	if (group.length === 3) {
		const triple = parsed(group, columns);
		const isTriple = hasOver || columns?.length === 3 || isAmongTriples || isJump(triple);
		const isChain = isJump(chain[0]) && (isLink(group[1]) || isJump(chain[1]));
		return isChain && !isTriple ? chain : [triple];
	}
	if (hasOver && group.length % 2 === 1) return pieces(group, 3, 2);
	if (!hasOver && (isLink(group[1]) || chain.every(isJump))) return chain;
	// A flat list is cut into triples or pairs, if that makes jumps of it.
	const cuts = [3, 2].filter(size => group.length % size === 0 && !hasOver);
	return (
		cuts
			.map(size => pieces(group, size, size))
			.find(cut => isJump(cut[0]) && cut.filter(isJump).length >= cut.length / 2) ??
		flawed('cannot tell where one jump ends and the next begins')
	);
}

/** Namings of one form group a line alike. */
const grouped = new WeakMap<Scanned, Record<string, Group[]>>();

/** The jumps of a line. */
export function parse(record: Scanned & {readonly columns?: Columns}, style: Style): Parsed[] {
	const {size, holeNamed} = style.naming;
	const known = grouped.get(record) ?? {};
	grouped.set(record, known);
	const form = [size, holeNamed('b') === undefined, style.isCounted].join();
	const groups = (known[form] ??= groupsOf(record, style));
	return groups.flatMap(group => jumpsIn(group, style, record.columns));
}

const afterOneHole = /^[)\]]? *([-–=]*[>→]|to\b|over\b|[-–]\s*$)(?! *(?:peg|empty|hole))/;
const afterHoles = /^ *([-=]+>|→|-\s*$|(?:in)?to\b)(?=\W*$)/;

/** The flaw of a hole that is left hanging by a link: `5 ->`, `3 over 1 into ?`. */
export function hangingLink({slots, gaps}: Scanned): Parsed[] {
	const [lead, tail, end] = [gaps[0], gaps[slots.length], slots.length];
	const isAlone = end === 1 && /\d/.test(slots[0]) && wordsIn(lead).length === 0;
	const [, found] =
		(isAlone
			? !link.test(lead.trim() || ' ') && afterOneHole.exec(tail)
			: end > 1 && wordsIn(tail).length < 2 && !arrow.test(lead) && afterHoles.exec(tail)) || [];
	return found ? [{first: end, last: end, flaw: `"${found}" needs a hole on each side`}] : [];
}
