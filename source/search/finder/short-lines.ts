import {holesOf} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf} from '../../rules/solution.js';
import type {Budget} from '../budget.js';
import {seededRandom, shuffled, type Random} from '../random.js';
import {coursesOf} from './course.js';
import type {Round} from './find.js';
import {MoveScoring} from './move-scoring.js';
import {regionsAmong, type Region} from './regions.js';
import {Scoring, type Taste} from './scoring.js';
import {Scout} from './scout.js';
import {Terrain} from './terrain.js';

const firstWidth = 32;
const widening = 1.3;
/** No round starts once so many positions have been generated. */
const workCap = 9e7;
/** Regions are packed greedily, so a few orders are tried. */
const packingsTried = 4;

/** Short lines are ragged: they leave stray pegs for a long move to sweep up. */
export const tastes: readonly Taste[] = [
	{stray: 24, price: 16, distance: 0, rim: 0, noise: 1, outline: -0.5},
	{stray: 16, price: 24, distance: 0, rim: 2, noise: 1, outline: -0.5},
	{stray: 40, price: 32, distance: 1, rim: 0, noise: 1, outline: -0.5},
];

/** Looks for solutions with ever fewer moves, and gives each that beats all before it. */
export function* shortLineRounds(puzzle: Puzzle, budget: Budget): Generator<Round, void, void> {
	const {board} = puzzle;
	const terrain = new Terrain(board);
	const scout = new Scout(board, budget, 'Looking for fewer moves');
	const random = seededRandom(0);
	let toBeat = Infinity;
	let round = 0;
	for (const course of coursesOf(puzzle, random)) {
		const width = Math.round(firstWidth * widening ** round);
		if (scout.positions > workCap || !scout.hasRoomFor(course, width)) return;
		const shape = new Scoring(terrain, course, tastes[round++ % tastes.length], random);
		const regions = regionsToOpen(puzzle, course.isDual, random);
		const scoring = new MoveScoring(board, course, {toBeat, regions}, shape);
		const {line, arrived, keptAll, work} = scout.follow(course, width, scoring);
		const moves = arrived ? movesOf(line).length : Infinity;
		yield moves < toBeat ? {jumps: line, work} : {work};
		toBeat = Math.min(toBeat, moves);
		if (keptAll && course.isWhole) return;
	}
}

/** As many regions as can be found that may be full on the way but are not full at the end. */
function regionsToOpen({board, start, goal}: Puzzle, isDual: boolean, random: Random): Region[] {
	const holes = isDual ? start : holesOf(board);
	const staysFull = (region: Region): boolean =>
		'finish' in goal && region.every(hole => goal.finish.includes(hole));
	const orders = [holes, ...Array.from({length: packingsTried - 1}, () => shuffled(holes, random))];
	return orders
		.map(order => regionsAmong(board, order).filter(region => isDual || !staysFull(region)))
		.reduce((best, regions) => (regions.length > best.length ? regions : best));
}
