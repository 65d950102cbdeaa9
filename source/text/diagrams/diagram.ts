// One board, drawn in black, white and one grey.
import {holesOf, type Board, type Hole, type Jump} from '../../rules/board.js';
import {boundsOf} from '../../rules/lattice.js';
import type {Position} from '../../rules/position.js';
import type {Step} from '../../rules/steps.js';
import {widthOf} from './lettering.js';
import {element, escaped, group, ink, paper, rounded, type Graphic} from './svg.js';

export type DiagramContent = {
	readonly pegs: Position;
	/** What to write in each hole. */
	readonly labels: readonly string[];
	/** Drawn as arrows. The holes that they cross lose their labels, and the other labels fade. */
	readonly move?: readonly Jump[];
	/** Its pegs are black, and its helpers have a heavy rim. */
	readonly pack?: Pick<Step, 'clears' | 'helpers'>;
};

type Point = {readonly x: number; readonly y: number};

/** From the middle of one hole to that of the next. */
const pitch = 24;
const radius = 10;
const largestLabel = 10.5;
const headLength = 8.5;
const headHalfWidth = 4;

const pegGrey = '#c8c8c8';
const rimGrey = '#999';
const faintInk = '#555';

function centresOf({lattice, cells}: Board): Point[] {
	const [across, down] = lattice === 'triangular' ? [1 / 2, Math.sqrt(3) / 2] : [1, 1];
	return cells.map(({x, y}) => ({x: (x * across + 0.5) * pitch, y: (y * down + 0.5) * pitch}));
}

/** The size of type at which the widest of the labels fits in a hole. */
function labelSize(labels: readonly string[]): number {
	const ems = Math.max(...labels.map(label => widthOf(label, {size: 1})));
	return Math.min(largestLabel, (1.85 * radius) / ems);
}

const pathThrough = (points: readonly Point[]): string =>
	`M${points.map(({x, y}) => `${rounded(x)} ${rounded(y)}`).join('L')}`;

/** From rim to rim. A peg never crosses one hole twice in a move, so no two arrows overlap. */
function arrow(from: Point, into: Point): string {
	const length = Math.hypot(into.x - from.x, into.y - from.y);
	const dx = (into.x - from.x) / length;
	const dy = (into.y - from.y) / length;
	const at = (along: number, aside: number): Point => ({
		x: from.x + along * dx - aside * dy,
		y: from.y + along * dy + aside * dx,
	});
	const tip = length - radius - 0.5;
	const side = (sign: number): Point[] => [
		at(radius, sign),
		at(tip - headLength + 1, sign),
		at(tip - headLength, sign * headHalfWidth),
	];
	return element('path', {d: `${pathThrough([...side(1), at(tip, 0), ...side(-1).reverse()])}Z`});
}

/** Joins the holes that a jump can join: nothing else tells a diagonal lattice from a square one. */
function latticeLines({jumps}: Board, centres: readonly Point[]): string {
	const lines = jumps
		.filter(({from, into}) => from < into)
		.map(({from, into}) => pathThrough([centres[from], centres[into]]));
	return element('path', {d: lines.join(''), stroke: rimGrey, 'stroke-width': 0.5});
}

export function diagram(board: Board, {pegs, labels, move, pack}: DiagramContent): Graphic {
	const jumps = move ?? [];
	const centres = centresOf(board);
	const isPeg = (hole: Hole): boolean => pegs.includes(hole);
	const isEmpty = (hole: Hole): boolean => !isPeg(hole);
	const black = pack?.clears ?? jumps.slice(0, 1).map(({from}) => from);
	const rimmed = pack?.helpers ?? jumps.map(({into}) => into).filter(hole => !black.includes(hole));
	const crossed = jumps.map(({over}) => over);
	const others = holesOf(board).filter(hole => !black.includes(hole) && !rimmed.includes(hole));
	const untouched = others.filter(hole => !crossed.includes(hole));
	const size = labelSize(labels);

	const discs = (holes: readonly Hole[], fill: string, stroke: string, line: number): string =>
		group(
			{fill, stroke, 'stroke-width': line},
			[...new Set(holes)].map(hole =>
				element('circle', {cx: centres[hole].x, cy: centres[hole].y, r: radius}),
			),
		);
	const lettered = (holes: readonly Hole[], fill: string): string =>
		group(
			{fill, 'font-size': size, 'text-anchor': 'middle'},
			[...new Set(holes)].map(hole => {
				const {x, y} = centres[hole];
				// Not every viewer knows dominant-baseline.
				return element('text', {x, y: y + 0.35 * size}, escaped(labels[hole]));
			}),
		);
	const {max} = boundsOf(centres);
	return {
		width: max.x + pitch / 2,
		height: max.y + pitch / 2,
		svg: [
			board.lattice === 'diagonal' ? latticeLines(board, centres) : '',
			discs(others.filter(isEmpty), paper, rimGrey, 0.75),
			discs(others.filter(isPeg), pegGrey, ink, 0.75),
			discs(rimmed.filter(isEmpty), paper, ink, 1.75),
			discs(rimmed.filter(isPeg), pegGrey, ink, 1.75),
			discs(black, ink, ink, 1.75),
			lettered(untouched, move || pack ? faintInk : ink),
			lettered(rimmed, ink),
			lettered(black, paper),
			...jumps.map(({from, into}) => arrow(centres[from], centres[into])),
		].join(''),
	};
}
