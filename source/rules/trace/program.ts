// How a backtracking program treats its board, rightly or with a slip. A board is a bit for each hole.
import type {Board, Hole, Jump} from '../board.js';
import type {Position} from '../position.js';
import type {TraceFault} from './steps.js';

export type Slip = `${'undo' | 'unchecked'}-${keyof Jump}` | 'first-option-only' | 'missing-jump';

/** These are told only in words: scripts rely on the list above. */
export type OtherSlip = `make-${keyof Jump}` | 'undo-all';

export type AnySlip = Slip | OtherSlip;

export type Program = {
	readonly slip?: AnySlip;
	/** A call lists its options as it begins, where others test each jump when the loop comes to it. */
	readonly listsOptions?: boolean;
	/** Each call has its own copy of the board, which no undo can spoil. */
	readonly copiesBoard?: boolean;
	/** It remembers no position. */
	readonly forgets?: boolean;
	/** Whether it may leave this jump untried on purpose. */
	readonly prunes?: (skip: TraceFault) => boolean;
};

export const bitsOf = (holes: readonly Hole[]): bigint =>
	holes.reduce((bits, hole) => bits | (1n << BigInt(hole)), 0n);

export function pegsIn(bits: bigint): Position {
	const digits = bits.toString(2);
	const pegs: Hole[] = [];
	for (let hole = 0; hole < digits.length; hole++)
		if (digits[digits.length - 1 - hole] === '1') pegs.push(hole);
	return pegs;
}

const parts = ['from', 'over', 'into'] as const;

/** The holes of a jump that the slip leaves out of this piece of work. */
export const partsLeftOut = (
	slip: AnySlip | undefined,
	work: 'unchecked' | 'make' | 'undo',
): Array<keyof Jump> =>
	parts.filter(part => [`${work}-${part}`, `${work}-all`].includes(slip ?? ''));

/** A row of a program's table of jumps. */
export type TableRow = {
	readonly jump: Jump;
	isAllowed(pegs: bigint): boolean;
	make(pegs: bigint): bigint;
	undo(pegs: bigint): bigint;
};

function rowFor(jump: Jump, slip: AnySlip | undefined): TableRow {
	const [tested, changed, restored] = (['unchecked', 'make', 'undo'] as const).map(work =>
		bitsOf(parts.filter(part => !partsLeftOut(slip, work).includes(part)).map(part => jump[part])),
	);
	const before = bitsOf([jump.from, jump.over]);
	const after = bitsOf([jump.into]);
	const wanted = before & tested;
	return {
		jump,
		isAllowed: pegs => (pegs & tested) === wanted,
		make: pegs => (pegs & ~changed) | (after & changed),
		undo: pegs => (pegs & ~restored) | (before & restored),
	};
}

const keyOf = ({from, over, into}: Jump): number => (from << 16) | (over << 8) | into;

export class JumpTable {
	readonly rows: readonly TableRow[];
	private readonly byKey: ReadonlyMap<number, TableRow>;

	constructor(board: Board, slip?: AnySlip) {
		this.rows = board.jumps.map(jump => rowFor(jump, slip));
		this.byKey = new Map(this.rows.map(row => [keyOf(row.jump), row]));
	}

	/** Nothing, if the holes are not three in a line. */
	rowOf(jump: Jump): TableRow | undefined {
		return this.byKey.get(keyOf(jump));
	}
}

const tables = new WeakMap<Board, Map<AnySlip | undefined, JumpTable>>();

/** Kept, since finding out how to read a trace takes hundreds of short replays. */
export function tableFor(board: Board, slip?: AnySlip): JumpTable {
	const bySlip = tables.get(board) ?? new Map<AnySlip | undefined, JumpTable>();
	const table = bySlip.get(slip) ?? new JumpTable(board, slip);
	tables.set(board, bySlip.set(slip, table));
	return table;
}

/** Once a slip has spoilt the board, how the program is written changes what it does. */
const waysToWrite = (slip: AnySlip): Program[] => [
	{slip},
	{slip, listsOptions: true},
	...(slip.startsWith('undo') ? [] : [{slip, copiesBoard: true}]),
];

export const programsWithSlips: readonly Program[] = [
	...parts.flatMap(part => waysToWrite(`undo-${part}`)),
	...parts.flatMap(part => waysToWrite(`unchecked-${part}`)),
	{slip: 'first-option-only'},
	{slip: 'missing-jump'},
];

export const programsWithOtherSlips: readonly Program[] = [
	...parts.flatMap(part => waysToWrite(`make-${part}`)),
	...waysToWrite('undo-all'),
];

export const isListed = (slip: AnySlip): slip is Slip =>
	programsWithSlips.some(program => program.slip === slip);
