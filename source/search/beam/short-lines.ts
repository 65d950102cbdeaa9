import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf} from '../../rules/solution.js';
import type {Budget} from '../budget.js';
import {seededRandom} from '../random.js';
import {approachesTo} from './approach.js';
import type {Round} from './find.js';
import {MoveScoring, type MoveMix} from './move-scoring.js';
import type {RowPacking} from './row-packing.js';
import {RegionTally} from './region-tally.js';
import {regionsOf, type Region} from '../bounds/regions.js';
import {Scoring, type ScoreMix} from './scoring.js';
import {BeamRunner} from './runner.js';
import {Adjacency} from './adjacency.js';

const firstWidth = 32;
const widening = 1.4;
/** Positions generated in all. Each takes longer on a large board, so there they are fewer. */
const workCapFor = (holes: number): number => 4e9 / (24 + holes);

/** Short lines are ragged: they leave stray pegs for a long move to sweep up. */
const mixes: readonly (ScoreMix & MoveMix)[] = [
	{stray: 48, price: 20, distance: 1, rim: 2, noise: 1, owed: 16, run: 16},
	{stray: 40, price: 14, distance: 1, rim: 2, noise: 1, owed: 0, run: 12},
	{stray: 20, price: 16, distance: 0, rim: 2, noise: 1, owed: 12, run: 10},
];

/** Until there is a line to beat, arriving matters most. On a large board ragged beams seldom do. */
const firmMix = {stray: 52, price: 24, distance: 2, rim: 3, noise: 2, owed: 8, run: 18};

/**
 * With at most one move to spare over those that the regions ask, the bound leaves so few
 * positions that a wide beam holds most of them, and to judge their shape only misleads.
 */
const tight = {
	spareMoves: 1,
	widening: 6,
	mix: {stray: 0, price: 0, distance: 0, rim: 0, noise: 1, owed: 0, run: 6},
};

/** Looks for solutions with ever fewer moves, and gives each that beats all before it. */
export function* shortLineRounds(puzzle: Puzzle, budget: Budget): Generator<Round, void, void> {
	const {board, start} = puzzle;
	const adjacency = new Adjacency(board);
	const runner = new BeamRunner(board, budget, 'Looking for fewer moves');
	const random = seededRandom(0);
	const tallies = talliesFor(puzzle, runner.packing);
	const leastMoves = tallies.forwards.owedIn(runner.packing.pack(start), 0);
	let toBeat = Infinity;
	let width = firstWidth;
	let round = 0;
	for (const approach of approachesTo(puzzle, random)) {
		const isTight = toBeat - 1 - leastMoves <= tight.spareMoves;
		if (isTight && approach.isDual) continue;
		if (!runner.hasRoomFor(approach, width)) return;
		const looseMix = toBeat === Infinity ? firmMix : mixes[round++ % mixes.length];
		const mix = isTight ? tight.mix : looseMix;
		const tally = approach.isDual ? tallies.dual : tallies.forwards;
		const shape = new Scoring(adjacency, approach, mix, random);
		const scoring = new MoveScoring(runner.packing, approach, {mix, toBeat, tally}, shape);
		const {line, arrived, keptAll, work} = runner.run(approach, width, scoring);
		const moves = arrived ? movesOf(line).length : Infinity;
		yield moves < toBeat ? {jumps: line, work} : {work};
		toBeat = Math.min(toBeat, moves);
		// The last round is cut to fit.
		const affordable = (workCapFor(board.cells.length) - runner.positions) / (work + 1);
		if ((keptAll && approach.isWhole) || affordable < 1) return;
		width = Math.ceil(width * Math.min(affordable, isTight ? tight.widening : widening));
	}
}

const isFullIn = (position: Position, region: Region): boolean =>
	region.every(hole => position.includes(hole));

/** A region owes a move only if it is full at one time and open at a later one. */
function talliesFor(
	{board, start, goal}: Puzzle,
	packing: RowPacking,
): Record<'forwards' | 'dual', RegionTally> {
	const regions = regionsOf(board);
	const openAtEnd = regions.filter(region => !('finish' in goal && isFullIn(goal.finish, region)));
	const fullAtStart = regions.filter(region => isFullIn(start, region));
	return {
		forwards: new RegionTally(packing, openAtEnd, false),
		dual: new RegionTally(packing, fullAtStart, true),
	};
}
