// From groups of holes to jumps, under one naming.
import {maxHoles, type Board, type Hole, type Jump} from '../../../rules/board.js';
import type {Cell} from '../../../rules/lattice.js';
import {placeIn, type Line} from '../../boards/lines.js';
import {quoted} from '../../boards/quoted.js';
import {InputError} from '../../input-error.js';
import type {Naming} from '../namings.js';
import {examples, type Flaw, type WrittenJump} from '../written-jump.js';
import {isLinked, type Group} from './groups.js';
import type {Role} from './vocabulary.js';

/** What is needed to read the groups of one statement. */
export type Context = {
	readonly board: Board;
	readonly naming: Naming;
	readonly line: Line;
	/** The order that a heading has given to bare holes. */
	readonly columns?: readonly Role[];
	/** Whether three holes that are written like these are usually a triple, hereabouts. */
	readonly isAmongTriples: (isLinked: boolean) => boolean;
};

/** A jump or a flaw, and where in its statement it starts. */
export type Entry = (WrittenJump | Flaw) & {readonly start: number};

export function flawAt(line: Line, start: number, written: string, cause: string): Flaw & Entry {
	const error = (): InputError => {
		const lines = line.text.slice(0, start).split('\n');
		const last = {...line, text: lines[lines.length - 1], number: line.number + lines.length - 1};
		return new InputError(cause, placeIn(last, last.text.length));
	};
	return {start, written, cause, error};
}

function writtenAs({text}: Line, group: Group): string {
	const words = text.slice(group[0].start, group[group.length - 1].end);
	return words.includes('\n')
		? group.map(({name}) => name).join(' ')
		: words.replaceAll(/\s+/g, ' ');
}

const jumpLike = ({jumpsFrom}: Naming, from?: Hole, over?: Hole, into?: Hole): Jump | undefined =>
	jumpsFrom[from ?? -1]?.find(
		jump => jump.over === (over ?? jump.over) && jump.into === (into ?? jump.into),
	);

/** Whether the holes are a jump of the board, as a pair or as a triple. */
export function isJump(naming: Naming, group: Group): boolean {
	const [from, second, third] = group.map(({name}) => naming.holeNamed(name) ?? -1);
	if (group.length === 2) return jumpLike(naming, from, undefined, second) !== undefined;
	const [over, into] = naming.hasOverLast ? [third, second] : [second, third];
	return group.length === 3 && jumpLike(naming, from, over, into) !== undefined;
}

/** Whether the entry is a jump of the board, legal or not. */
export const isLine = (naming: Naming, entry: Entry): entry is Entry & WrittenJump =>
	'jump' in entry && naming.jumpsFrom[entry.jump.from].includes(entry.jump);

/** Programs keep a triangle with its rows flush left, so that their "up" leans to the right. */
function jumpTowards({board, naming}: Context, from: Hole, {x, y}: Cell): Jump | undefined {
	const across = board.lattice === 'triangular' && x === 0 ? -y : x;
	const {cells} = board;
	return naming.jumpsFrom[from].find(
		({over}) =>
			Math.sign(cells[over].x - cells[from].x) === across && cells[over].y - cells[from].y === y,
	);
}

/** Roles that are named stand, and the other holes take what is left, in order. */
function rolesOf(group: Group, {columns, naming}: Context): Role[] {
	const named = group.map(({role}, at) => (role === group[at + 1]?.role ? undefined : role));
	const isOver = group.length === 3 || named.includes('over');
	const usual: Role[] =
		naming.hasOverLast || !isOver ? ['from', 'into', 'over'] : ['from', 'over', 'into'];
	const free = (columns?.length === group.length ? columns : usual).filter(
		role => !named.includes(role),
	);
	return named.map(role => role ?? free.shift()!);
}

function jumpOf(group: Group, context: Context): Entry {
	const {naming, line} = context;
	const [{start, heading}] = group;
	const written = writtenAs(line, group);
	const unknown = group.find(({name}) => naming.holeNamed(name) === undefined);
	if (unknown) {
		const shown = /^-?\d{1,9}$/.test(unknown.name)
			? unknown.name
			: quoted(line.text.slice(unknown.start, unknown.end));
		const cause = `there is no hole ${shown} on this board; its holes are ${naming.names[0]} to ${naming.names.at(-1)}`;
		return {
			...flawAt(line, unknown.start, written, cause),
			start,
			isOffBoard: naming.form.names !== 'pairs' || group.every(({name}) => name.includes(',')),
		};
	}
	const roles = rolesOf(group, context);
	const [from, over, into] = (['from', 'over', 'into'] as const).map(role =>
		naming.holeNamed(group[roles.indexOf(role)]?.name ?? ''),
	);
	if (group.length === 1 && heading) {
		const hole = naming.holeNamed(group[0].name)!;
		return {
			start,
			written,
			jump: jumpTowards(context, hole, heading) ?? {from: hole, over: hole, into: hole},
			unsaid: 'direction',
		};
	}
	if (from === undefined || new Set(roles).size < group.length)
		return flawAt(
			line,
			start,
			written,
			`${quoted(written)} does not say which peg jumps; ${examples}`,
		);
	const second = over ?? into ?? from;
	const jump = jumpLike(naming, from, over, into) ?? {from, over: second, into: into ?? second};
	if (group.length === 3) return {start, written, jump};
	return {start, written, jump, unsaid: over === undefined ? 'over' : 'into'};
}

const windows = (group: Group, size: number, step: number): Group[] =>
	Array.from({length: Math.floor((group.length - size) / step) + 1}, (_, at) =>
		group.slice(at * step, at * step + size),
	);

/** In a chain, the hole that one jump lands in is where the next starts. */
const links = (group: Group, size: number): Group[] =>
	windows(group, size, size - 1).map(([first, ...rest]) => [{...first, role: undefined}, ...rest]);

/** Cuts a group into the pairs and triples that are its jumps; or says why it has none. */
function cut(group: Group, context: Context): Group[] | string {
	const {naming, columns, line} = context;
	const fits = (holes: Group): boolean => isJump(naming, holes);
	if (group.length === 1)
		return group[0].heading ? [group] : `${quoted(writtenAs(line, group))} is one hole, not a jump`;
	if (group.length === 2) return [group];
	if (group.length > 3 * maxHoles) return 'this is more jumps than any game has';
	if (group.some(({role}) => role === 'over')) {
		const isChain =
			group.length % 2 === 1 && group.every(({role}, at) => (role === 'over') === (at % 2 === 1));
		if (group.length === 3) return [group];
		return isChain ? links(group, 3) : 'this jump has too many holes';
	}
	const chain = links(group, 2);
	if (group.length === 3) {
		if (columns?.length === 3 || !fits(chain[0]) || fits(group)) return [group];
		const {isAmongTriples} = context;
		const isTriple =
			isAmongTriples(isLinked(group)) || (!fits(chain[1]) && isAmongTriples(!isLinked(group)));
		return isTriple ? [group] : chain;
	}
	if (isLinked(group) || chain.every(fits)) return chain;
	// A flat list is cut as its first jump suggests.
	const size = [3, 2].find(each => group.length % each === 0 && fits(group.slice(0, each)));
	return size ? windows(group, size, size) : 'cannot tell where one jump ends and the next begins';
}

export function entriesOf(group: Group, context: Context): Entry[] {
	const jumps = cut(group, context);
	if (typeof jumps !== 'string') return jumps.map(holes => jumpOf(holes, context));
	return [flawAt(context.line, group[0].start, group[0].name, `${jumps}; ${examples}`)];
}
