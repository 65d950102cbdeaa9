// Lays the packs on a board.
import {holeFinder, type Board, type Hole, type Jump} from '../../rules/board.js';
import {atOrigin, cellKey, type Lattice} from '../../rules/lattice.js';
import {makePosition} from '../../rules/position.js';
import {lineKey} from '../../rules/solution.js';
import type {Step} from '../../rules/steps.js';
import {orientations} from '../../rules/symmetry.js';
import {formsOf, type Form} from './forms.js';

/** For each hole, 1 if it holds a peg. */
export type Pegs = Uint8Array;

/** A step, with the pegs and the empty holes that it needs. */
export type Placed = Step & {
	/** Packs that are one another turned, mirrored or shifted share a number. */
	readonly form?: number;
	readonly pegs: readonly Hole[];
	readonly empty: readonly Hole[];
};

/** Every form in every orientation. One that is an earlier form turned takes that form's jumps. */
function turnedForms(lattice: Lattice): Array<Form & {form: number}> {
	const turned = new Map<string, Form & {form: number}>();
	for (const [form, each] of formsOf(lattice).entries()) {
		const roleOf = (hole: Hole): string => `${hole < each.jumps.length} ${each.hasPeg[hole]}`;
		for (const cells of orientations(lattice, each.cells).map(atOrigin)) {
			const key = cells
				.map((cell, hole) => cellKey(cell) + roleOf(hole))
				.sort()
				.join();
			if (!turned.has(key)) turned.set(key, {...each, cells, form});
		}
	}
	return [...turned.values()];
}

function packsOn({lattice, cells: places}: Board): Placed[] {
	const holeAt = holeFinder(places);
	return turnedForms(lattice).flatMap(({kind, form, cells, hasPeg, jumps}) =>
		places
			.map(place => ({x: place.x - cells[0].x, y: place.y - cells[0].y}))
			.map(shift => cells.map(({x, y}) => holeAt({x: x + shift.x, y: y + shift.y})))
			.filter(holes => holes.every(hole => hole !== undefined))
			.map(holes => ({
				kind,
				jumps: jumps.map(({from, over, into}) => ({
					from: holes[from],
					over: holes[over],
					into: holes[into],
				})),
				clears: makePosition(holes.slice(0, jumps.length)),
				helpers: makePosition(holes.slice(jumps.length)),
				form,
				pegs: holes.filter((_, index) => hasPeg[index]),
				empty: holes.filter((_, index) => !hasPeg[index]),
			})),
	);
}

export function single(jump: Jump): Placed {
	const pegs = makePosition([jump.from, jump.over]);
	return {kind: 'jump', jumps: [jump], clears: pegs, helpers: [], pegs, empty: [jump.into]};
}

/** Makes a look-up from a position to the steps that can be made there. */
export function stepFinder(board: Board): (pegs: Pegs) => Placed[] {
	// A pack is looked at only where its first jump can be made.
	const openings = board.jumps.map(jump => ({jump, steps: [single(jump)]}));
	const byJump = new Map(openings.map(({jump, steps}) => [lineKey([jump]), steps]));
	for (const pack of packsOn(board)) byJump.get(lineKey([pack.jumps[0]]))?.push(pack);
	return pegs =>
		openings
			.filter(({jump: {from, over, into}}) => pegs[from] && pegs[over] && !pegs[into])
			.flatMap(({steps}) =>
				steps.filter(
					step => step.pegs.every(hole => pegs[hole]) && !step.empty.some(hole => pegs[hole]),
				),
			);
}
