import {joints, type Mention} from './mentions.js';
import {has, isWord, type Token} from './tokens.js';

/** Holes that are written together: a pair, a triple, a chain, or one hole with its direction. */
export type Group = readonly Mention[];

export const isLinked = (group: Group): boolean => group[1]?.joint === 'link';

function splitBefore(
	mentions: Group,
	starts: (mention: Mention, at: number) => boolean,
): Mention[][] {
	const runs: Mention[][] = [];
	for (const [at, mention] of mentions.entries()) {
		if (at === 0 || starts(mention, at)) runs.push([mention]);
		else runs[runs.length - 1].push(mention);
	}
	return runs;
}

/** `3,1,0 5,4,3` parts at its space, and `3 1 0, 5 4 3` at its comma: at the widest of its joints. */
function splitAtWidest(run: Group): Group[] {
	if (run.length < 4) return [run];
	const widest = joints.findLast(joint =>
		run.some((mention, at) => at > 0 && mention.joint === joint),
	);
	const parts = splitBefore(run, ({joint}) => joint === widest);
	return parts.length > 1 && parts.every(part => part.length > 1)
		? parts.flatMap(splitAtWidest)
		: [run];
}

/** Roles link holes in any order, until the role that opened a jump opens the next. */
function linkByRoles(mentions: Group): void {
	let opener: Mention | undefined;
	for (const mention of mentions) {
		const {role} = mention;
		const opens = !opener || role === opener.role || (role === 'from' && !opener.role);
		if (role) mention.joint = opens ? 'stop' : 'link';
		if (mention.joint !== 'link') opener = mention;
	}
}

/** Whether words alone lie between the holes of one jump: `von 3 nach 0`, `3 vaults 1 to 0`. */
function isSentence(groups: readonly Group[]): boolean {
	const holes = groups.flat();
	if (holes.length > 3 || holes.some(({heading}) => heading)) return false;
	if (groups.length === holes.length)
		return holes.slice(1).every(({before}) => before.some(({text}) => !/[.:]/.test(text)));
	const [first, second, third] = holes;
	const isCount = first.before.at(-1)?.kind === 'move' || second.before.length === 0;
	return groups[0].length === 1 && !isCount && !second.role && third.role === 'into';
}

/** A number by itself beside a jump counts or measures something, if a word or its place says so. */
function isRemark(groups: readonly Group[], at: number, tokens: readonly Token[]): boolean {
	const [{name, before, role, heading, end}, second] = groups[at];
	if (second || role === 'from') return false;
	if (heading)
		return (
			groups.some(group => group.length > 1) &&
			has(before, 'open', 'pause') &&
			at === groups.length - 1
		);
	const after =
		groups[at + 1]?.[0].before[0] ??
		tokens.findLast((token, index) => token.index >= end && tokens[index - 1].index < end);
	const counts =
		at % 2 === 0 &&
		groups[0].length === 1 &&
		(at === 0 || Number(name) === Number(groups[0][0].name) + at / 2);
	if (counts && !has(before, 'count')) return true;
	const last = before.findLast(({text}) => text !== ':');
	return (
		isWord(last) ||
		isWord(after) ||
		after?.kind === 'over' ||
		(last?.kind === 'open' && after?.kind === 'close' && at === groups.length - 1)
	);
}

/** The groups of holes, in order. */
export function groupsOf(mentions: Group, tokens: readonly Token[]): Group[] {
	linkByRoles(mentions);
	// Any joint next to linked holes parts them from their neighbours.
	const starts = ({joint}: Mention, at: number): boolean =>
		joint === 'stop' ||
		(joint !== 'link' &&
			[mentions[at - 1], mentions[at + 1]].some(other => other?.joint === 'link'));
	const groups = splitBefore(mentions, starts).flatMap(splitAtWidest);
	if (groups.length < 2) return groups;
	if (isSentence(groups)) return [groups.flat()];
	const hasJumps = groups.some(([first, second]) => second ?? first.heading);
	return hasJumps ? groups.filter((_, at) => !isRemark(groups, at, tokens)) : groups;
}
