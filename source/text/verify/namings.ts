// The ways in which programs name holes and directions, and the jump that such names stand for.
import {centerOf, jumpsByOrigin, type Board, type Hole, type Jump} from '../../rules/board.js';
import {formOf, holeNames, notations, unbracketed, type Form, type Notation} from '../notation.js';

/** A jump as it was written: `from`, and at least one of the rest. A row and column are `2,3`. */
export type Named = {from: string; over?: string; into?: string; direction?: string};

/** A minus sign, unless it is a dash after a hole. */
const number = String.raw`(?:(?<![\w)\]>-])-)?(?<!\d)\d+(?!\d)`;

const alone = (pattern: string): string => String.raw`(?<![\p{L}\d])(?:${pattern})(?![\p{L}\d])`;

/** The pattern of a hole's name, or of one of its two numbers. */
export const tokens: Readonly<Record<Form, string>> = {
	number,
	pair: number,
	square: String.raw`(?<![A-Za-z])[A-Za-z]{1,2}\d\d?(?!\d)`,
	letter: alone('[A-Za-z]|[Aa][A-Za-z]'),
	hex: alone(String.raw`[\dA-Fa-f]{1,2}`),
};

const inAnyCase = (pattern: string): string =>
	pattern.replaceAll(/[a-z]/g, letter => `[${letter}${letter.toUpperCase()}]`);

const way = '(?:up|down|left|right|north|south|east|west|upper|lower)(?:wards?)?';

export const directionInWords = alone(inAnyCase(`${way}(?:[ _-]?${way})?`));
export const direction = `${directionInWords}|${alone(inAnyCase('(?:n|s)?(?:e|w)|(?:u|d)?(?:l|r)|n|s|u|d'))}|[←↑→↓↖↗↘↙]`;

const upAndDown = [/up|north|^[un].?$|[↑↖↗]/i, /down|lower|south|^[ds].?$|[↓↙↘]/i];
const leftAndRight = [/left|west|^.?[lw]$|[←↖↙]/i, /right|east|^.?[re]$|[→↗↘]/i];

/** Whether a jump goes in that direction, as on a screen. */
function goes({lattice, cells}: Board, {from, over}: Jump, words: string): boolean {
	const [x, y] = [leftAndRight, upAndDown].map(
		([less, more]) => Number(more.test(words)) - Number(less.test(words)),
	);
	// Programs keep a triangle with its rows flush left, so that their "up" leans to the right.
	const across = lattice === 'triangular' && x === 0 ? -y : x;
	return Math.sign(cells[over].x - cells[from].x) === across && cells[over].y - cells[from].y === y;
}

/** A notation, applied to a board. */
export class Naming {
	readonly form: Form;
	readonly names: readonly string[];
	private readonly holes = new Map<string, Hole | undefined>();
	private readonly jumpsFrom: readonly Jump[][];

	constructor(
		readonly board: Board,
		readonly notation: Notation,
	) {
		this.form = formOf(notation);
		this.names = holeNames(board, notation);
		this.jumpsFrom = jumpsByOrigin(board);
		for (const name of ['center', 'centre']) this.holes.set(name, centerOf(board));
		const spellings = [
			(name: string) => name.toLowerCase(),
			(name: string) => name.replace(/^\((\d),(\d)\)$/, '$1$2').replace(/^0(?=\d)/, ''),
			unbracketed,
		];
		for (const spell of spellings)
			for (const [hole, name] of this.names.entries()) this.holes.set(spell(name), hole);
	}

	holeNamed(name: string): Hole | undefined {
		return this.holes.get(name) ?? this.holes.get(name.toLowerCase().replaceAll(/\b0+(?=\d)/g, ''));
	}

	/** The first of the names that is no hole. */
	strangerIn({from, over, into}: Named): string | undefined {
		return [from, over, into].find(name => name && this.holeNamed(name) === undefined);
	}

	/** The jump of the board's table that the names stand for, if there is one. */
	jumpNamed({from, over, into, direction}: Named): Jump | undefined {
		return this.jumpsFrom[this.holeNamed(from) ?? -1]?.find(
			jump =>
				(into === undefined || this.holeNamed(into) === jump.into) &&
				(over === undefined || this.holeNamed(over) === jump.over) &&
				(direction === undefined || goes(this.board, jump, direction)),
		);
	}

	/** Holes in no line still make a jump, to be called illegal. */
	attemptNamed(named: Named): Jump {
		const {from, over = named.into ?? from, into = over} = named;
		const holeOf = (name: string): Hole => this.holeNamed(name) ?? 0;
		return this.jumpNamed(named) ?? {from: holeOf(from), over: holeOf(over), into: holeOf(into)};
	}
}

/** The namings to try, the commoner first. A chosen notation rules out the others of its form. */
export function namingsFor(inUse: Naming, chosen?: Notation): Naming[] {
	const others = notations.filter(notation => !chosen || formOf(notation) !== formOf(chosen));
	const namings = [inUse, ...others.map(each => new Naming(inUse.board, each))];
	const keys = namings.map(({names}) => names.join(' '));
	return namings.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/** Digits alone are no sign of hexadecimal: they would pass numbers from 1 off as `hex1`. */
export const isPlausible = ({form}: Naming, jumps: readonly Named[]): boolean =>
	form !== 'hex' || jumps.some(({from, over, into}) => /[a-f]/i.test([from, over, into].join('')));
