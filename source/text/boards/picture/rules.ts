// The rules that choose among the readings of a picture. Each in turn keeps the readings that it
// holds for, and is passed over if it holds for none. What is left at the end is all that we know.
import {isFinished} from '../../../rules/position.js';
import {isOwn, meaningOf} from '../legend.js';
import {blank, usualMeanings} from '../symbols.js';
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

const wallsOf = ({legend}: PictureReading): string[] =>
	[...legend.keys()].filter(symbol => legend.get(symbol) === 'wall');

/** The symbol that is drawn in all four corners of the picture, if one is. */
function cornerSymbol({grid: {cells}}: PictureReading): string | undefined {
	const last = cells[cells.length - 1];
	const corners = [cells[0], cells.findLast(({y}) => y === 0), cells.find(({y}) => y === last.y)];
	const isSquare = cells[0].x === corners[2]?.x && corners[1]?.x === last.x && last.y > 0;
	return isSquare && corners.every(cell => cell?.symbol === last.symbol) ? last.symbol : undefined;
}

/** Whether a wall is drawn between two holes of a row. */
function hasInnerWalls({grid, legend, holes}: PictureReading): boolean {
	const firsts = new Map(holes.toReversed().map(({x, y}) => [y, x]));
	const lasts = new Map(holes.map(({x, y}) => [y, x]));
	return grid.cells.some(
		({x, y, symbol}) =>
			legend.get(symbol) === 'wall' && x > (firsts.get(y) ?? x) && x < (lasts.get(y) ?? x),
	);
}

/** Whether the walls take the four corners, and stand nowhere inside. */
const isRoundedOff = (reading: PictureReading): boolean =>
	wallsOf(reading).includes(cornerSymbol(reading) ?? blank) && !hasInnerWalls(reading);

const hasPlainOutline = (reading: PictureReading): boolean =>
	wallsOf(reading).length === 0 || isRoundedOff(reading);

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
	if (!reading.board || !isRoundedOff(reading)) return false;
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

/** Custom that leaves no jump to make is no reason to pass over a game on another, tidy board. */
const isStuckBeside = (rival: PictureReading, reading: PictureReading): boolean =>
	isGame(rival) &&
	!canJump(rival) &&
	!haveSameHoles(rival, reading) &&
	canJump(reading) &&
	!hasInnerWalls(reading);

/** No rival goes against custom in only some of the symbols in which this reading does. */
const isAsUsualAsAny: Rule = (reading, rivals) => {
	const unusual = unusualSymbols(reading);
	return !rivals
		.filter(rival => !isStuckBeside(rival, reading))
		.map(unusualSymbols)
		.some(other => other.length < unusual.length && other.every(each => unusual.includes(each)));
};

/** A picture that does not draw both pegs and empty holes has to show its board plainly. */
const isPlausible: Rule = reading => {
	const {legend, knownShape} = reading;
	if (knownShape || isOwn(legend) || (isGame(reading) && !legend.has(blank))) return true;
	const drawsEmptyHoles = wallsOf(reading).some(wall => usualMeanings(wall)?.[0] === 'empty');
	return hasPlainOutline(reading) && !(legend.has(blank) && drawsEmptyHoles);
};

const hasWallsOutside: Rule = reading =>
	canJump(reading) &&
	(isSymmetricOutline(reading) ||
		(meaningOf(reading.legend, 'x') === 'wall' && !hasInnerWalls(reading)));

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
	isAsUsualAsAny,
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
