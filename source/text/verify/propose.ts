// Propose: the one step that guesses. A program prints every jump with one format string, and the
// board knows which holes make a jump. So look for runs of holes that recur, and are nearly always jumps.
import {makeBoard} from '../../rules/board.js';
import type {Line} from '../input/lines.js';
import type {Form} from '../notation.js';
import {namedBy, type Role} from './format.js';
import {direction, directionInWords, isPlausible, Naming, tokens, type Named} from './namings.js';

/** Just what a user could have typed as `--format` and `--notation`. */
export type Proposal = {readonly format: string; readonly naming: Naming};

/** A format whose holes have no roles yet, and the different names that were seen in its places. */
type Shape = {
	readonly text: string;
	readonly seen: Map<string, string[]>;
	/** Where it was last seen. */
	line?: Line;
	end?: number;
};

/** Stands for a hole in a shape. No text has it. */
const hole = '\0';
const place = /\0|\{direction\}/g;

/** No more is needed to see how a program writes, and junk must not take long. */
const most = {holesInRun: 6, gap: 60, alike: 60, tokens: 10_000, shapes: 1500, proposals: 200};

export const leastShare = 0.75;

const anyNumbers = (text: string): string => text.replaceAll(/\d+/g, '{}');

/** A line with `{}` for its numbers, and without what indents it. */
export const wordingOf = (text: string): string =>
	anyNumbers(text.replaceAll(/\s+/g, ' '))
		.replace(/^[^\p{L}([{]+(?=.*[\p{L}{])/u, '')
		.trim();

/** The last word before a run, a sign such as `+`, or a count. What parts a list would drop its ends. */
const leads = [/\p{L}+[^\p{L}]*$/u, /[^\p{L}\d\s,;([{][\s([{]*$|\d+\s+$/u];
const tail = /^[^\p{L}]*\p{L}+|^[\s)\]}]*[^\d\s,;.)\]}]$/u;

/** A run by itself, and with the text round it that may tell it from the runs in other lines. */
function inContexts(run: string, before: string, after: string): Set<string> {
	const opening = /[([{](?= *$)/.exec(before)?.[0];
	const closing = /(?<=^ *)[)\]}]/.exec(after)?.[0];
	const closed = opening && closing ? run + closing : run;
	const head = before.length < most.gap ? wordingOf(before + hole).slice(0, -1) : undefined;
	const contexts = new Set([opening && closing ? opening + closed : run]);
	for (const lead of [...leads.map(pattern => pattern.exec(before)?.[0]), head])
		if (lead && /[^\s,;([{]/.test(lead)) contexts.add(anyNumbers(lead) + closed);
	const word = tail.exec(after)?.[0];
	return word ? contexts.add(run + anyNumbers(word)) : contexts;
}

const inWords = new RegExp(directionInWords, 'u');
const directionAfter = new RegExp(String.raw`^(\D{0,30}?)(${direction})`, 'u');
const directionBefore = new RegExp(String.raw`(${direction})(\D{0,30})$`, 'u');

type Run = {text: string; names: string[]; start: number; end: number};

/** Every few holes in a row, and every hole with a direction beside it. */
function* runsIn(line: string, holes: readonly RegExpExecArray[]): Generator<Run> {
	for (const [first, {index: start}] of holes.entries()) {
		let run: Run = {text: '', names: [], start, end: start};
		for (const {0: name, index} of holes.slice(first, first + most.holesInRun)) {
			const gap = line.slice(run.end, index);
			if (gap.length > most.gap) break;
			const ways = inWords.exec(gap)?.slice(0, 1) ?? [];
			const text = run.text + gap.replace(inWords, '{direction}').replaceAll(/\s+/g, ' ') + hole;
			run = {text, names: [...run.names, ...ways, name], start, end: index + name.length};
			yield run;
			if (run.names.length > 2) continue;
			const after = directionAfter.exec(line.slice(run.end, run.end + most.gap));
			const before = directionBefore.exec(line.slice(Math.max(0, start - most.gap), start));
			if (after) {
				const names = [...run.names, after[2]];
				yield {text: `${text}${after[1]}{direction}`, names, start, end: run.end + after[0].length};
			}
			if (before) {
				const names = [before[1], ...run.names];
				yield {
					...run,
					text: `{direction}${before[2]}${text}`,
					names,
					start: start - before[0].length,
				};
			}
		}
	}
}

/** The shapes in which holes of this form are printed, the most varied first. */
function shapesIn(lines: readonly Line[], form: Form): Shape[] {
	const token = new RegExp(tokens[form], 'gu');
	const shapes = new Map<string, Shape>();
	const alike = new Map<string, Set<string>>();
	let room = most.tokens;
	for (const line of lines) {
		const key = line.text.replaceAll(token, hole).replaceAll(/[\d\s]+/g, '');
		const texts = alike.get(key) ?? new Set();
		if (room <= 0 || texts.size === most.alike || texts.has(line.text)) continue;
		alike.set(key, texts.add(line.text));
		const holes = [...line.text.matchAll(token)].slice(0, room / 4 + most.holesInRun);
		room -= holes.length;
		for (const {text: run, names, start, end} of runsIn(line.text, holes)) {
			if (names.length < 2) continue;
			const before = line.text.slice(Math.max(0, start - most.gap), start);
			for (const text of inContexts(run, before, line.text.slice(end, end + most.gap))) {
				const shape: Shape = shapes.get(text) ?? {text, seen: new Map()};
				// The matches of a format do not overlap.
				if (shape.line === line && start < shape.end!) continue;
				if (shape.seen.size < most.alike) shape.seen.set(names.join(), names);
				shapes.set(text, Object.assign(shape, {line, end}));
			}
		}
	}
	return [...shapes.values()].sort((a, b) => b.seen.size - a.seen.size).slice(0, most.shapes);
}

/** The roles that one, two or three holes may have, the usual order first. */
const orders: Readonly<Record<number, string[]>> = {
	1: ['from'],
	2: ['from into', 'into from'],
	3: [
		'from over into',
		'from into over',
		'over from into',
		'into over from',
		'into from over',
		'over into from',
	],
};

/** Whether nearly all that were seen are jumps, if their names have these roles. */
function areJumps(seen: Shape['seen'], roles: readonly Role[], naming: Naming): boolean {
	const jumps: Named[] = [];
	let spare = seen.size * (1 - leastShare);
	for (const names of seen.values()) {
		const named = namedBy(roles, names);
		if (naming.jumpNamed(named)) jumps.push(named);
		else if (--spare < 0) return false;
	}
	return isPlausible(naming, jumps);
}

/** The formats of a shape, with so many numbers for a hole, under which it is nearly always a jump. */
function* formatsOf({text, seen}: Shape, naming: Naming, size: number): Generator<string> {
	const places = text.match(place)!;
	const count = places.filter(each => each === hole).length / size;
	const ways = places.length - count * size;
	if (ways > 1 || (count === 1 && ways === 0)) return;
	for (const order of orders[count] ?? []) {
		const holes = order.split(' ').flatMap(role => Array<Role>(size).fill(role as Role));
		const roles = places.map((each): Role => (each === hole ? holes.shift()! : 'direction'));
		if (!areJumps(seen, roles, naming)) continue;
		const times = naming.form === 'pair' ? 2 / size : 1;
		yield text.replaceAll(place, each => `{${roles.shift()}}`.repeat(each === hole ? times : 1));
	}
}

/** Whether `from`, `to` or an arrow says that the ends of the jump are the other way round. */
export function isTurned(format: string): boolean {
	const isFromLater = format.indexOf('{from}') > format.indexOf('{into}');
	const lead = format.split(isFromLater ? '{from}' : '{into}')[0].split(/\{\w+\}/);
	const sign = isFromLater ? /\b(?:[Ii]n)?[Tt]o(?![a-z])|>|[→⇒➔➜➡⟶↦]/ : /\b[Ff]rom(?![a-z])|<|←/;
	return format.includes('{into}') && sign.test(lead.at(-1)!);
}

/** The formats that at least so many different jumps of the text bear out, in the order of the namings. */
export function propose(
	lines: readonly Line[],
	namings: readonly Naming[],
	least: number,
): Proposal[] {
	const shapes = new Map<string, Shape[]>();
	const found: Array<Proposal & {evidence: number}> = [];
	for (const naming of namings) {
		const {board, form, notation} = naming;
		if (!shapes.has(tokens[form])) shapes.set(tokens[form], shapesIn(lines, form));
		// A game with slanting jumps is read too, so that the judge can say what is wrong with it.
		const widest =
			board.lattice === 'square'
				? new Naming(makeBoard('diagonal', board.cells), notation)
				: naming;
		for (const shape of shapes.get(tokens[form])!.filter(({seen}) => seen.size >= least))
			for (const size of form === 'pair' ? [2, 1] : [1])
				for (const format of formatsOf(shape, widest, size))
					found.push({format, naming, evidence: shape.seen.size});
	}
	const best = new Set(found.toSorted((a, b) => b.evidence - a.evidence).slice(0, most.proposals));
	return found.filter(each => best.has(each));
}
