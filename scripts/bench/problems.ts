import {holesOf, makeBoard, type Board} from '../../source/rules/board.js';
import {lattices, rowStep, type Cell, type Lattice} from '../../source/rules/lattice.js';
import {
	complement,
	legalJumps,
	makeJump,
	makePosition,
	type Position,
} from '../../source/rules/position.js';
import {onePegAnywhere, type Puzzle} from '../../source/rules/puzzle.js';
import {everyFinish, everyStart} from '../../source/rules/variations.js';
import {pick, seededRandom, shuffled, type Random} from '../../source/search/random.js';
import {parsePuzzle} from '../../source/text/boards/parse-puzzle.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';

export type Problem = {readonly label: string; readonly puzzle: Puzzle};

function builtIn(name: string): Puzzle {
	const puzzle = cataloguePuzzle(name);
	if (!puzzle) throw new Error(`There is no built-in puzzle called ${name}.`);
	return puzzle;
}

/** Every (empty, finish) pair that the position class allows, up to symmetry. */
export function singleVacancyPairs(boardName: string): Problem[] {
	const {board} = builtIn(boardName);
	return everyStart({board, start: [], goal: onePegAnywhere})
		.flatMap(everyFinish)
		.map(puzzle => {
			const [empty] = complement(board, puzzle.start);
			const [finish] = 'finish' in puzzle.goal ? puzzle.goal.finish : [];
			return {label: `${boardName} ${empty} → ${finish}`, puzzle};
		});
}

const namedBoards = ['english', 'french', 'diamond', 'wiegleb', 'hexagon', 'triangle-10'];

export function block(lattice: Lattice, columns: number, rows: number): Board {
	const cells = Array.from({length: rows * columns}, (_, index): Cell => {
		const y = Math.floor(index / columns);
		const stagger = lattice === 'triangular' ? y % 2 : 0;
		return {x: (index % columns) * rowStep(lattice) + stagger, y};
	});
	return makeBoard(lattice, cells);
}

/** A named board, or up to 64 holes on any lattice with a few knocked out. */
function drawBoard(random: Random): Board {
	if (random(3) === 0) return builtIn(pick(namedBoards, random)).board;
	const lattice = pick(lattices, random);
	const columns = 5 + random(6);
	const rows = Math.floor(64 / columns) - random(3);
	const {cells} = block(lattice, columns, rows);
	return makeBoard(lattice, shuffled(cells, random).slice(random(8)));
}

/** Takes back up to so many jumps, which is to make them with pegs and gaps swapped. */
const grow = (board: Board, finish: Position, jumps: number, random: Random): Position =>
	complement(board, playAtRandom(board, complement(board, finish), jumps, random));

/** Positions grown backwards from a goal: one peg anywhere, one given hole, or a pattern. */
export function grownPositions(count: number, seed: number): Problem[] {
	const random = seededRandom(seed);
	return Array.from({length: count}, (_, index) => {
		const board = drawBoard(random);
		const kind = pick(['anywhere', 'hole', 'pattern'], random);
		const pegs = kind === 'pattern' ? 2 + random(11) : 1;
		const finish = makePosition(shuffled(holesOf(board), random).slice(0, pegs));
		const start = grow(board, finish, 5 + random(board.cells.length), random);
		return {
			label: `grown ${index}: ${start.length} pegs in ${board.cells.length} ${board.lattice} holes, to ${kind}`,
			puzzle: {board, start, goal: kind === 'anywhere' ? onePegAnywhere : {finish}},
		};
	});
}

/** Reads a picture whose rows are parted by spaces: `O` a peg, `.` an empty hole, `X` a wall. */
const drawn = (rows: string): Puzzle =>
	parsePuzzle(['lattice: square', ...rows.split(' ')].join('\n')).puzzle;

/** Figures, each to be played down to one peg. */
const figures = {
	tree: '....O.... ...OOO... ..OOOOO.. ...OOO... ..OOOOO.. .OOOOOOO. ....O.... ...OOO... .........',
	heart:
		'......... .OOO.OOO. OOOOOOOOO OOOOOOOOO .OOOOOOO. ..OOOOO.. ...OOO... ....O.... .........',
	anchor:
		'XXX.O.XXX XXXOOOXXX XXX.O.XXX ..OOOOO.. ....O.... .OO.O.OO. XXXOOOXXX XXXOOOXXX XXX...XXX',
	house: 'XX.O.XX X.OOO.X .OOOOO. OOOOOOO .OO.OO. XOO.OOX XX...XX',
	windmill: 'XXOO.XX XXOO.XX ..OOOOO OOOOOOO OOOOO.. XX.OOXX XX.OOXX',
	kite: '....O.... ...OOO... ..OOOOO.. .OOOOOOO. OOOOOOOOO .OOOOOOO. ..OOOOO.. ...OOO... ....O....',
};

/** Goals, each to be reached from a full board with the middle hole empty. */
const patterns = {
	wall: 'XXOOOXX XXO.OXX OOO.OOO O.....O OOO.OOO XXO.OXX XXOOOXX',
	court: 'XX...XX XX...XX ..OOO.. ..O.O.. ..OOO.. XX...XX XX...XX',
	apostles: 'XXOOOXX XO...OX O.....O O..O..O O.....O XO...OX XXOOOXX',
	corners: 'XXO.OXX XX...XX O.....O ...O... O.....O XX...XX XXO.OXX',
	ring: '......... ......... ..OOOOO.. ..O...O.. ..O...O.. ..O...O.. ..OOOOO.. ......... .........',
	tips: 'XXXOOOXXX XXX...XXX XXX...XXX O.......O O...O...O O.......O XXX...XXX XXX...XXX XXXOOOXXX',
};

/** Boards with inner walls and narrow necks, each to be played down to one peg. */
const oddShapes = {
	dumbbell:
		'OOOOOOXXXOOOOOO OOOOOOXXXOOOOOO OOOOOOOOOOOOOOO .OOOOOOOOOOOOOO OOOOOOXXXOOOOOO OOOOOOXXXOOOOOO',
	cloister:
		'OOOOOOOOOOO OOOOOOOOOOO OOOOOOOOOOO OOOXXXXXOOO OOOXXXXXOOO OOOXXXXX.OO OOOXXXXXOOO OOOXXXXXOOO OOOOOOOOOOO OOOOOOOOOOO OOOOOOOOOOO',
	pillars:
		'OOOOOOOOOOO OOOOOOOOOOO OOXXOOOXXOO OOXXOOOXXOO OOOOOOOOOOO OOOOO.OOOOO OOOOOOOOOOO OOXXOOOXXOO OOXXOOOXXOO OOOOOOOOOOO OOOOOOOOOOO',
	rooms:
		'OOOOOXOOOOO OOOOOXOOOOO OOOOOOOOOOO OOOOOXOOOOO OOOOOXOOOOO XXOXXXXX.XX OOOOOXOOOOO OOOOOXOOOOO OOOOOOOOOOO OOOOOXOOOOO OOOOOXOOOOO',
	comb: 'OOOXOOOXOOO OOOXOOOXOOO OOOXOOOXOOO OOOXOOOXOOO OOOO.OOOOOO OOOOOOOOOOO OOOOOOOOOOO OOOOOOOOOOO',
	snake:
		'OOOOOOOOOO OOOOOOOOOO OOOOOOOOOO OOOXXXXXXX OOOOOOOOOO OOOOO.OOOO OOOOOOOOOO XXXXXXXOOO OOOOOOOOOO OOOOOOOOOO OOOOOOOOOO',
	stairs:
		'OOOOXXXXXX OOOOXXXXXX OOOOOOXXXX OOOOOOXXXX XXOOOOOOXX XXO.OOOOXX XXXXOOOOOO XXXXOOOOOO XXXXXXOOOO XXXXXXOOOO',
	keyhole:
		'XXOOOOOXX XOOOOOOOX OOOOOOOOO OOOOXOOOO OOOOOOO.O XOOOOOOOX XXXOOOXXX XXXOOOXXX XXOOOOOXX XOOOOOOOX XOOOOOOOX',
};

function fromFullBoard({board, start: finish}: Puzzle): Puzzle {
	return {board, start: complement(board, [board.cells.length >> 1]), goal: {finish}};
}

/** Puzzles of the kinds that games and books set. All have solutions. */
export function bookPuzzles(): Problem[] {
	const square = drawn(Array.from({length: 9}, () => 'O'.repeat(9)).join(' '));
	return [
		...Object.entries({...figures, ...oddShapes}).map(([label, rows]) => ({
			label,
			puzzle: drawn(rows),
		})),
		...Object.entries(patterns).map(([label, rows]) => ({
			label,
			puzzle: fromFullBoard(drawn(rows)),
		})),
		{label: 'triangle-15', puzzle: builtIn('triangle-15')},
		{label: 'square-9', puzzle: fromFullBoard({...square, start: [40]})},
	];
}

/** Makes up to so many jumps, each drawn at random. */
export function playAtRandom(
	board: Board,
	start: Position,
	jumps: number,
	random: Random,
): Position {
	let position = start;
	for (let made = 0; made < jumps; made++) {
		const choices = legalJumps(board, position);
		if (choices.length === 0) break;
		position = makeJump(position, pick(choices, random));
	}
	return position;
}

const mostPatternPegs = 24;

/** Goal patterns that random games leave on the boards of the book puzzles: no solver chose them. */
export function playedPatterns(count: number, seed: number): Problem[] {
	const random = seededRandom(seed);
	const books = bookPuzzles();
	const problems: Problem[] = [];
	while (problems.length < count) {
		const {
			label,
			puzzle: {board},
		} = pick(books, random);
		const start = complement(board, [random(board.cells.length)]);
		const finish = playAtRandom(
			board,
			start,
			start.length - 2 - random(mostPatternPegs - 1),
			random,
		);
		if (finish.length > mostPatternPegs) continue;
		problems.push({
			label: `${finish.length} pegs on ${label}`,
			puzzle: {board, start, goal: {finish}},
		});
	}
	return problems;
}
