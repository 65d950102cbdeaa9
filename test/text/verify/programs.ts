// Makes up programs: a wording, a counter, a naming, and the prompts, boards and remarks round them.
import {legalJumps, makeJump} from '../../../source/rules/position.js';
import {withEmptyHoles} from '../../../source/rules/puzzle.js';
import {pick} from '../../../source/search/random.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';
import {holeNames} from '../../../source/text/notation.js';

/** F, O and T stand for the holes that a peg jumps from, over and to. */
const wordings = `F to T
F -> T
T <- F
F-O-T
(F, O, T)
F O T
Move{start=F, end=T, jumped=O}
Peg O is removed as F goes to T
Hole T is filled from F
The marble on F leapfrogs O, finishing on T
{"from": F, "over": O, "to": T},
von F über O nach T
nach T von F
Salto: origen F, comida O, destino T
Ход: из F через O в T
從F跳過O到T
hyppy(F,O,T).`.split('\n');

const counters = [
	line => line,
	line => line,
	(line, n) => `${n}. ${line}`,
	(line, n, all) => `${n}/${all} ${line}`,
	(line, n) => `Schritt ${n}: ${line}`,
	(line, n) => `${'| '.repeat(n)}${line}`,
	(line, n, all) => `${line}  (quedan ${all + 1 - n})`,
	(line, n) => `12:03:${10 + n} DEBUG thread-1 calls=${n * n * 37} ${line}`,
];

const remarks = `=== CS 101 Assignment 3: Peg Solitaire v1.2 ===
Author: A. Student (ID 20231234), 12/03/2024
Holes are numbered 0 to 14.
Legend: 1 -> peg, 0 -> empty
Pegs: 14 -> 1
Pegs remaining: [3, 4, 5]
Explored 1,234 states in 12 ms (cache 45%)
Time: 0:00:01.250
Lösung gefunden!
Größe 5 x 5
------------`.split('\n');

const prompts = ['', '', 'Which hole should be empty (0-14)? ', 'Most pegs left: '];

const notations = 'index0 index0 index0 rowcol0 colrow1 cell0 grid grid-up rowletter'.split(' ');

const puzzles = ['triangle', 'triangle', 'english', 'french'].map(name => cataloguePuzzle(name));

function drawn({cells}, position, [peg, empty]) {
	const rows = [];
	for (const [hole, {y}] of cells.entries())
		rows[y] = `${rows[y] ?? ''} ${position.includes(hole) ? peg : empty}`;
	return rows.join('\n');
}

/** A puzzle, a game of it played at random, and a program that prints any jumps. */
export function program(random) {
	const any = list => list[random(list.length)];
	const whole = any(puzzles);
	const {board} = whole;
	const puzzle = withEmptyHoles(whole, [any([...board.cells.keys()])]);
	const game = [];
	let finish = puzzle.start;
	for (let jump; (jump = any(legalJumps(board, finish))); finish = makeJump(finish, jump))
		game.push(jump);

	const names = holeNames(board, any(notations));
	const wording = any(wordings);
	const counter = any(counters);
	const before = `${any(remarks)}\n${any(prompts)}`;
	const after = any(remarks);
	const between = any([undefined, undefined, 'remark', '10', '*.']);

	function print(jumps) {
		let position = puzzle.start;
		const lines = jumps.map((jump, at) => {
			const holes = {F: jump.from, O: jump.over, T: jump.into};
			const text = wording.replaceAll(/(?<![A-Za-z])[FOT](?![a-z])/g, slot => names[holes[slot]]);
			position = makeJump(position, jump);
			const noise = between === 'remark' ? after : between && drawn(board, position, between);
			return [counter(text, at + 1, jumps.length), noise].filter(Boolean).join('\n');
		});
		return `${before}${lines.join('\n')}\n${after}\n`;
	}

	return {puzzle: {...puzzle, goal: {maxPegs: any([1, finish.length])}}, game, print};
}

/** The game with a jump left out, turned round, bent or taken from later on; or cut short. */
export function spoilt(game, random) {
	const at = 3 + random(game.length - 4);
	const {from, over, into} = game[at];
	const ways = [
		game.toSpliced(at, 1),
		game.with(at, {from: into, over, into: from}),
		game.with(at, {from, over, into: over}),
		game.with(at, game.at(-1)),
		game.slice(0, at),
	];
	return pick(ways, random);
}
