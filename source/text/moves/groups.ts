import {errorAt} from '../boards/lines.js';
import {quoted} from '../boards/quoted.js';
import {depthAfter, examples, isLink, type Token} from './tokens.js';

/** Holes that are written together: a pair, a triple or a chain. */
export type Group = {
	readonly holes: readonly Token[];
	/** Whether dashes or words join the holes, not just spaces and commas. */
	readonly isLinked: boolean;
	/** Which of the holes is said to be jumped over. */
	readonly over?: number;
};

/** What can stand between two holes, from the one that binds closest to the one that parts them. */
const gaps = [
	'link',
	'comma',
	'space',
	'comma and space',
	'semicolon',
	'line end',
	'stop',
] as const;

type Gap = (typeof gaps)[number];

/** A hole, and what stands between it and the one before. */
type Step = {readonly hole: Token; readonly gap: Gap; readonly isOver: boolean};

function gapBetween(before: Token, between: readonly Token[], hole: Token, depth: number): Gap {
	if (between.some(isLink)) return 'link';
	if (between.some(({kind}) => kind !== 'pause')) return 'stop';
	// An array may be printed with one hole on each line.
	if (before.line !== hole.line) return depth > 0 ? 'line end' : 'stop';
	const last = between.at(-1) ?? before;
	const touches = last.index + last.text.length === hole.index;
	if (last === before) return touches ? 'link' : 'space';
	if (last.text === ';') return 'semicolon';
	return touches ? 'comma' : 'comma and space';
}

function stepsOf(tokens: readonly Token[]): Step[] {
	const steps: Step[] = [];
	let [lastHole, depth] = [-1, 0];
	for (const [at, token] of tokens.entries()) {
		depth = depthAfter(token, depth);
		const joins = (side?: Token): boolean =>
			side?.kind === 'hole' && (side.line === token.line || depth > 0);
		if (isLink(token) && !(joins(tokens[at - 1]) && joins(tokens[at + 1]))) {
			throw errorAt(token, `${quoted(token.text)} needs a hole on each side; ${examples}`);
		}
		if (token.kind !== 'hole') continue;
		const between = tokens.slice(lastHole + 1, at);
		const gap = lastHole < 0 ? 'stop' : gapBetween(tokens[lastHole], between, token, depth);
		steps.push({hole: token, gap, isOver: tokens[at - 1]?.kind === 'over'});
		lastHole = at;
	}
	return steps;
}

function splitBefore(
	steps: readonly Step[],
	starts: (step: Step, at: number) => boolean,
): Step[][] {
	const runs: Step[][] = [];
	for (const [at, step] of steps.entries()) {
		if (at === 0 || starts(step, at)) runs.push([step]);
		else runs[runs.length - 1].push(step);
	}
	return runs;
}

/** `3,1,0 5,4,3` parts at its space, and `3 1 0, 5 4 3` at its comma: at the widest of its gaps. */
function splitAtWidest(run: readonly Step[]): (readonly Step[])[] {
	const widest = gaps.findLast(gap => run.some((step, at) => at > 0 && step.gap === gap));
	const parts = splitBefore(run, step => step.gap === widest);
	const isSplit = parts.length > 1 && parts.every(part => part.length > 1);
	return isSplit ? parts.flatMap(splitAtWidest) : [run];
}

/** The groups of holes among the tokens, in order. */
export function groupsOf(tokens: readonly Token[]): Group[] {
	const steps = stepsOf(tokens);
	// Any gap next to linked holes parts them from their neighbours.
	const starts = ({gap}: Step, at: number): boolean =>
		gap === 'stop' ||
		(gap !== 'link' && [steps[at - 1], steps[at + 1]].some(step => step?.gap === 'link'));
	return splitBefore(steps, starts)
		.flatMap(splitAtWidest)
		.map(run => {
			const over = run.findIndex(step => step.isOver);
			return {
				holes: run.map(step => step.hole),
				isLinked: run[1]?.gap === 'link',
				over: over < 0 ? undefined : over,
			};
		});
}
