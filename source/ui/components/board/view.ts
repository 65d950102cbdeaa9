// What a board shows: pegs, empty holes, arrows and a few marks. Each means the same on every screen.
import type {Hole, Jump} from '../../../rules/board.js';
import type {Cell, Lattice} from '../../../rules/lattice.js';
import type {Position} from '../../../rules/position.js';
import type {Proof} from '../../../rules/proof.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {movesOf} from '../../../rules/solution.js';
import type {Step} from '../../../rules/steps.js';
import type {Names} from '../../../text/phrases.js';
import type {Drawing} from '../../../text/proofs/page.js';
import type {Tone} from '../text.js';

/** A pair of characters that go round a peg, or round an empty hole's name. */
export type Mark = {readonly brackets: string; readonly meaning: string; readonly tone: Tone};

export const cursor: Mark = {brackets: '[]', meaning: 'cursor', tone: 'focus'};
export const finish: Mark = {brackets: '<>', meaning: 'finish', tone: 'good'};
/** For the holes that a screen is speaking of. Its legend gives the meaning. */
export const star = (meaning: string, tone: Tone): Mark => ({brackets: '**', meaning, tone});

/** A mark, explained for a legend. */
export const keyTo = ({brackets, meaning}: Mark, words = meaning): string =>
	`${brackets[0]} ${brackets[1]} ${words}`;

/** How one cell looks. */
export type Spot = {
	readonly holds: 'peg' | 'empty' | 'wall';
	/** From the inside out. */
	readonly marks: readonly Mark[];
	/** Lights the peg, or the name. It only adds to what arrows and marks say. */
	readonly tone?: Tone;
	/** Stands in place of the name. */
	readonly label?: string;
};

/** Neighbouring holes, in the order in which a peg passes them. */
type Arrow = {readonly path: readonly Hole[]; readonly tone: Tone};

export type BoardView = {
	readonly board: {readonly lattice: Lattice; readonly cells: readonly Cell[]};
	readonly spots: readonly Spot[];
	readonly names: Names;
	readonly arrows?: readonly Arrow[];
	/** For the pane's title: what has happened, since an arrow alone may be past, future or undone. */
	readonly caption?: string;
	/** A peg in the air, and the share of its jump that is behind it. */
	readonly flight?: {readonly jump: Jump; readonly share: number};
	/** The cell to keep in view when the board must scroll. */
	readonly focus?: number;
	/** Rows of words under the board. The last stays longest when room is short. */
	readonly legend?: readonly string[];
	/** The labels and their legend are the point, as in a proof: the board scrolls rather than lose them. */
	readonly needsLabels?: boolean;
};

/** A position, with the holes of an exact goal marked. */
export function viewOf({board, goal}: Puzzle, names: Names, position: Position): BoardView {
	const spots = board.cells.map((_, hole): Spot => ({
		holds: position.includes(hole) ? 'peg' : 'empty',
		marks: 'finish' in goal && goal.finish.includes(hole) ? [finish] : [],
	}));
	return {board, names, spots, focus: position[0]};
}

/** A peg takes the mark's colour too. */
export const withMark = (view: BoardView, mark: Mark, holes: readonly Hole[]): BoardView => ({
	...view,
	spots: view.spots.map((spot, hole) =>
		holes.includes(hole) ? {...spot, tone: mark.tone, marks: [...spot.marks, mark]} : spot,
	),
});

export const withCursor = (view: BoardView, hole: Hole): BoardView => ({
	...view,
	spots: view.spots.with(hole, {...view.spots[hole], marks: [...view.spots[hole].marks, cursor]}),
	focus: hole,
});

/** No mark goes round it, which could hide the arrow that leads to it. */
const litPeg = (tone: Tone): Spot => ({holds: 'peg', marks: [], tone});

export const arrowOf = ({from, over, into}: Jump, tone: Tone): Arrow => ({
	path: [from, over, into],
	tone,
});

/**
 * For a view of the position after these jumps: lights their last move, as one path. With a `share`
 * below 1, the peg is still on its way.
 */
export function withMove(view: BoardView, jumps: readonly Jump[], share = 1): BoardView {
	const move = movesOf(jumps).at(-1);
	if (!move) return view;
	const jump = move[move.length - 1];
	const spots = view.spots.map((spot, hole): Spot => {
		if (hole === jump.into) return share < 1 ? {...spot, holds: 'empty'} : litPeg('good');
		if (hole === jump.over && share <= 0.5) return {...spot, holds: 'peg'};
		return move.some(({over}) => over === hole) ? {...spot, tone: 'peg'} : spot;
	});
	const arrows = move.map(each => arrowOf(each, 'good'));
	const flight = share < 1 ? {jump, share} : undefined;
	return {...view, spots, arrows, flight, focus: jump.over, caption: 'a jump made'};
}

/** For a view of the position before this move: lights its peg, and the path that it will take. */
export function withMoveAhead(view: BoardView, move: readonly Jump[]): BoardView {
	if (move.length === 0) return view;
	const spots = view.spots.with(move[0].from, litPeg('good'));
	const arrows = move.map(each => arrowOf(each, 'good'));
	return {...view, spots, arrows, focus: move[0].over, caption: 'a jump to come'};
}

const helper: Mark = {brackets: '~~', meaning: 'helper', tone: 'focus'};
const packed: Mark = star('this pack', 'peg');

/** Lights a pack, and fades the rest. Its pegs and helpers have marks, unless those would hide an arrow. */
export function withPack(view: BoardView, step?: Step): BoardView {
	// An empty row keeps the board from moving.
	if (!step || step.kind === 'jump') return {...view, legend: [' ']};
	const crossed = view.arrows?.flatMap(({path}) => path) ?? [];
	const spots = view.spots.map((spot, hole): Spot => {
		const isInPack = step.clears.includes(hole);
		if (!isInPack && !step.helpers.includes(hole)) return {...spot, tone: spot.tone ?? 'faint'};
		if (isInPack && spot.holds === 'empty') return {...spot, tone: spot.tone ?? 'plain'};
		const mark = isInPack ? packed : helper;
		return {
			...spot,
			tone: spot.tone ?? mark.tone,
			marks: crossed.includes(hole) ? spot.marks : [mark],
		};
	});
	return {...view, spots, legend: [`${keyTo(packed)}   ${keyTo(helper)}`]};
}

/** For a view of the position before this jump: the peg has come back, and so has the one it took. */
export const withUndo = (view: BoardView, {from, over, into}: Jump): BoardView => ({
	...view,
	spots: view.spots.with(from, litPeg('notable')).with(over, litPeg('notable')),
	arrows: [{path: [into, over, from], tone: 'notable'}],
	focus: over,
	caption: 'a jump undone',
});

/** A position with the proof's letters or weights in its holes, and the finishes that remain possible. */
export function proofView(
	names: Names,
	puzzle: Puzzle,
	proof: Proof,
	drawing?: Drawing,
): BoardView {
	const view = viewOf(puzzle, names, puzzle.start);
	const finishes = proof.reason === 'position-class' ? proof.finishes : [];
	if (!drawing && finishes.length === 0) return view;
	const spots = puzzle.board.cells.map((_, hole): Spot => {
		const holds = (drawing?.pegs ?? puzzle.start).includes(hole) ? 'peg' : 'empty';
		const written = drawing?.marks[hole];
		return {
			holds,
			marks: finishes.includes(hole) || written?.startsWith('<') ? [finish] : [],
			tone: holds === 'peg' ? undefined : 'plain',
			label: written?.replaceAll(/[()<>]/g, ''),
		};
	});
	const legend = [
		...(finishes.length > 0 ? [keyTo(finish, 'possible finish')] : []),
		// A clause a row, since a legend does not wrap.
		...(drawing?.key.split(/(?<=,) /) ?? []),
	];
	return {...view, spots, legend, needsLabels: drawing !== undefined};
}
