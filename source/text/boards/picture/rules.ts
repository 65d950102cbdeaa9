// The rules that choose among the readings of a picture. Each in turn keeps the readings that it
// holds for, and is passed over if it holds for none. What is left at the end is all that we know.
import {isFinished} from '../../../rules/position.js';
import {isOwn, meaningOf} from '../legend.js';
import {blank, usualMeanings, type Meaning} from '../symbols.js';
import type {PictureReading} from './readings.js';

/** What is known of a picture from outside it. */
export type Setting = {
	/** The caller will place the pegs, so the picture need only show the holes. */
	readonly hasOwnStart?: boolean;
	/** The cells of the goal picture, if there is one. */
	readonly goalSymbols?: readonly string[];
};

type Rule = (reading: PictureReading, rivals: readonly PictureReading[]) => unknown;

/** On a smaller board, a lone peg is nothing unusual. */
const smallestFullGame = 10;

export const emptyCount = ({holes, pegs}: PictureReading): number => holes.length - pegs.length;

const isGame = (reading: PictureReading): boolean =>
	reading.pegs.length > 0 && emptyCount(reading) > 0;

const canJump = ({board, pegs}: PictureReading): boolean =>
	board !== undefined && !isFinished(board, pegs);

const haveSameHoles = (one: PictureReading, other: PictureReading): boolean =>
	one.holes.length === other.holes.length &&
	one.holes.every((hole, at) => hole.mark === other.holes[at].mark);

const symbolFor = (meaning: Meaning, {legend}: PictureReading): string | undefined =>
	[...legend.keys()].find(symbol => legend.get(symbol) === meaning);

/** What people mean by the symbol to which the reading gives this meaning, the commonest first. */
const customOf = (meaning: Meaning, reading: PictureReading): readonly Meaning[] =>
	usualMeanings(symbolFor(meaning, reading) ?? blank) ?? [];

/** The symbol that is drawn in all four corners of the picture, if one is. */
function cornerSymbol({grid: {cells}}: PictureReading): string | undefined {
	const last = cells[cells.length - 1];
	const corners = [cells[0], cells.findLast(({y}) => y === 0), cells.find(({y}) => y === last.y)];
	const isSquare = cells[0].x === corners[2]?.x && corners[1]?.x === last.x && last.y > 0;
	return isSquare && corners.every(cell => cell?.symbol === last.symbol) ? last.symbol : undefined;
}

/** How many stretches of wall are drawn between two holes of a row. */
function innerWalls({grid: {cells}, legend, holes}: PictureReading): number {
	const lasts = new Map(holes.map(({x, y}) => [y, x]));
	const isWall = (at: number): boolean => legend.get(cells[at]?.symbol) === 'wall';
	return cells.filter(({x, y}, at) => x < (lasts.get(y) ?? x) && !isWall(at) && isWall(at + 1))
		.length;
}

/** Whether the walls take the four corners, and stand nowhere inside. */
const isRoundedOff = (reading: PictureReading): boolean =>
	reading.legend.get(cornerSymbol(reading) ?? '') === 'wall' && innerWalls(reading) === 0;

const hasPlainOutline = (reading: PictureReading): boolean =>
	!symbolFor('wall', reading) || isRoundedOff(reading);

/** `O`, `.` and `X` are our own, unless `X`s for pegs have hemmed in what would be the pegs. */
function isOwnFormat(reading: PictureReading): boolean {
	const {legend, pegs} = reading;
	const isHemmedIn = !canJump(reading) && (pegs.length === 1 || cornerSymbol(reading) === '.');
	return isOwn(legend) && (hasPlainOutline(reading) || (isGame(reading) && !isHemmedIn));
}

/** Walls that round off a symmetric board are walls whatever their symbol. */
function isSymmetricOutline(reading: PictureReading): boolean {
	const {holes} = reading;
	const twiceMiddle = (y: number): number =>
		(holes.find(hole => hole.y === y)?.x ?? 0) + (holes.findLast(hole => hole.y === y)?.x ?? 0);
	if (!reading.board?.jumps.length || !isRoundedOff(reading)) return false;
	return new Set(holes.map(({y}) => twiceMiddle(y))).size === 1;
}

/** The symbols that go against custom. On a large board, a lone `o` or `x` is no peg. */
function unusualSymbols(reading: PictureReading): string[] {
	const {legend, holes, pegs} = reading;
	const symbols = [...legend.keys()];
	const isLonePeg = pegs.length === 1 && holes.length >= smallestFullGame;
	return symbols.filter(symbol => {
		const meaning = legend.get(symbol) ?? 'wall';
		if (meaning === 'peg' && isLonePeg && /^[ox]$/i.test(symbol)) return true;
		if (usualMeanings(symbol, symbols)?.includes(meaning) ?? true) return false;
		return meaning !== 'wall' || !isSymmetricOutline(reading);
	});
}

/** So many more stretches of wall inside a board are no longer its design. */
const scatteredWalls = 3;

/** Whether the picture itself speaks against a reading, and for a game on another board. */
function isDoubtful(reading: PictureReading, other: PictureReading): boolean {
	if (!isGame(reading) || !canJump(other) || haveSameHoles(reading, other)) return false;
	const moreWalls = innerWalls(reading) - innerWalls(other);
	if (moreWalls >= 0 && !canJump(reading)) return true;
	if (emptyCount(reading) === 1 || hasPlainOutline(reading)) return false;
	// `*o.` is a peg, a hole and a wall; but with `*` for the wall, `o` and `.` are at their commonest.
	const isShifted =
		symbolFor('peg', other) === symbolFor('empty', reading) &&
		customOf('peg', other)[0] === 'peg' &&
		customOf('empty', other)[0] === 'empty';
	if (isShifted) return moreWalls >= 0 || emptyCount(other) === 1;
	const isTidier = moreWalls >= (isRoundedOff(other) ? 1 : scatteredWalls);
	return isTidier && customOf('wall', other).includes('wall');
}

/** The rivals that go against custom in only some of the symbols in which this reading does. */
function moreUsual(reading: PictureReading, rivals: readonly PictureReading[]): PictureReading[] {
	const unusual = unusualSymbols(reading);
	const isFewer = (symbols: readonly string[]): boolean =>
		symbols.length < unusual.length && symbols.every(each => unusual.includes(each));
	return rivals.filter(rival => isFewer(unusualSymbols(rival)));
}

/** A picture that does not draw both pegs and empty holes has to show its board plainly. */
const isPlausible: Rule = reading => {
	const {legend, knownShape} = reading;
	if (knownShape || isOwn(legend) || (isGame(reading) && !legend.has(blank))) return true;
	const drawsEmptyHoles = customOf('wall', reading)[0] === 'empty';
	return hasPlainOutline(reading) && !(legend.has(blank) && drawsEmptyHoles);
};

/** Against a usual reading that can be played, this only raises a doubt. */
const hasWallsOutside: Rule = (reading, rivals) =>
	canJump(reading) &&
	!moreUsual(reading, rivals).some(canJump) &&
	(isSymmetricOutline(reading) ||
		(meaningOf(reading.legend, 'x') === 'wall' && innerWalls(reading) === 0));

/** A symbol that is drawn once may as well be a wall, so this only tells pegs from empty holes. */
const hasOneEmptyHole: Rule = (reading, rivals) =>
	emptyCount(reading) === 1 && rivals.every(rival => haveSameHoles(rival, reading));

const pegsAmong = (symbols: readonly string[], {legend}: PictureReading): number =>
	symbols.filter(symbol => meaningOf(legend, symbol) === 'peg').length;

/** A key comes before them all: no reading that goes against it is proposed. */
const rulesFor = ({hasOwnStart, goalSymbols}: Setting): Rule[] => [
	// What could be a puzzle at all.
	({holes}) => holes.length > 0,
	reading => hasOwnStart || isGame(reading) || reading.knownShape,
	isPlausible,
	// A built-in shape, and the usual meanings. A bare mask yields to our own format.
	reading => reading.knownShape && isGame(reading),
	isOwnFormat,
	reading => reading.knownShape && hasOwnStart,
	(reading, rivals) => moreUsual(reading, rivals).every(usual => isDoubtful(usual, reading)),
	// Where custom is silent: what makes a game, and then what makes an ordinary one.
	({board}) => board?.jumps.length,
	({pegs}) => pegs.length > 0,
	reading => goalSymbols && pegsAmong(goalSymbols, reading) < reading.pegs.length,
	hasWallsOutside,
	hasOneEmptyHole,
];

/** The readings that the rules leave. */
export function narrow(readings: PictureReading[], setting: Setting): PictureReading[] {
	let left = readings;
	for (const holds of rulesFor(setting)) {
		if (left.length < 2) break;
		const kept = left.filter((reading, _, rivals) => holds(reading, rivals));
		if (kept.length > 0) left = kept;
	}
	return left;
}
