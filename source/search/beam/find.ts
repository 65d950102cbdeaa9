import type {Jump} from '../../rules/board.js';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {seededRandom} from '../random.js';
import {coursesOf} from './course.js';
import {Scoring, type Taste} from './scoring.js';
import {Scout} from './scout.js';
import {Terrain} from './terrain.js';

export type Round = {
	/** A solution, when the round found one. */
	readonly jumps?: readonly Jump[];
	/** Positions generated in this round. */
	readonly work: number;
};

const firstWidth = 8;
/** Gentle, because a fresh taste or course is as likely to succeed as a wider beam. */
const widening = 1.3;

/** No one taste suits every puzzle, so rounds take these in turn. With three, both courses get each. */
const lonePegTastes: readonly Taste[] = [
	{stray: 64, price: 24, distance: 3, rim: 4, noise: 4},
	{stray: 64, price: 20, distance: 6, rim: 8, noise: 8},
	{stray: 64, price: 16, distance: 1, rim: 4, noise: 4},
];

/** A pattern's pegs lie all over the board, so nearness to them tells more and the flow less. */
const patternTastes: readonly Taste[] = [
	{stray: 64, price: 12, distance: 8, rim: 2, noise: 2},
	{stray: 64, price: 12, distance: 16, rim: 4, noise: 4},
	{stray: 64, price: 8, distance: 4, rim: 2, noise: 2},
];

const tastesFor = (goal: Goal): readonly Taste[] =>
	'finish' in goal && goal.finish.length > 1 ? patternTastes : lonePegTastes;

/** Looks for a solution with ever wider beams. It proves nothing, and the caller stops it. */
export function* findRounds(puzzle: Puzzle, budget: Budget): Generator<Round, void, void> {
	const terrain = new Terrain(puzzle.board);
	const scout = new Scout(puzzle.board, budget, 'Looking for a solution');
	const random = seededRandom(0);
	const tastes = tastesFor(puzzle.goal);
	let round = 0;
	for (const course of coursesOf(puzzle, random)) {
		const width = Math.round(firstWidth * widening ** round);
		if (!scout.hasRoomFor(course, width)) return;
		const scoring = new Scoring(terrain, course, tastes[round++ % tastes.length], random);
		const {line, arrived, keptAll, work} = scout.follow(course, width, scoring);
		yield arrived ? {jumps: line, work} : {work};
		if (keptAll && course.isWhole) return;
	}
}
