import {maxHoles, type Board} from '../../../rules/board.js';
import type {Lattice} from '../../../rules/lattice.js';
import type {Position} from '../../../rules/position.js';
import {InputError} from '../../input-error.js';
import {listed} from '../../phrases.js';
import {pictureRows} from '../format-puzzle.js';
import {isOwn, legendOption, legendPhrase, meaningOf, noLegend, type Legend} from '../legend.js';
import {errorAt, placeIn} from '../lines.js';
import type {Block} from '../outline/sections.js';
import {blank, leaningOf} from '../symbols.js';
import {candidateLegends} from './candidate-legends.js';
import {draw, maxSpan, noHoles, type Drawing} from './drawing.js';
import {cluesFor, hangsTogether, type Clue} from './evidence.js';
import {crookedMark, gridsOf, type MarkRows} from './grids.js';
import {bySymbol, marksOf} from './marks.js';
import {repairsOf} from './repairs.js';
import * as slips from './slips.js';
import {withoutTrimmings} from './trimmings.js';

/** What is known before the picture is looked at. */
export type Givens = {
	readonly lattice?: Lattice;
	readonly legend?: Legend;
	/** What the text around the picture says of its symbols. */
	readonly key: Legend;
	/** Whether to take the picture just as it is drawn, neither mending nor doubting it. */
	readonly isExact: boolean;
};

export type Picture = {
	readonly board: Board;
	readonly pegs: Position;
	readonly legend: Legend;
	readonly knownShape?: string;
	readonly isRepaired: boolean;
	readonly notes: readonly string[];
};

type Candidate = Drawing & {readonly clues: readonly Clue[]; readonly score: number};

/** A reading must lead by this much to be taken at all. */
const leastLead = 2;

/** A reading in our own symbols that leads by this much goes without saying. */
const clearLead = 6;

/** The box around the longest diagonal board, with room to spare. */
const mostCharacters = 2 * maxHoles * maxHoles;

const noPegs = 'the picture seems to have no pegs; draw them as O, or name them with --legend';

const inPieces =
	'The holes lie in separate pieces; if one is the goal, draw it below, after a goal: line.';

function marksIn({rows, neighbours}: Block, legend: Legend = noLegend): MarkRows {
	const characters = rows.reduce((sum, row) => sum + row.text.length, 0);
	if (rows.length > maxSpan || characters > mostCharacters) {
		const message = `the picture is too large; draw a board of at most ${maxHoles} holes`;
		throw new InputError(message, placeIn(rows[0]));
	}
	const marks = marksOf(withoutTrimmings(rows, legend), legend).filter(row => row.length > 0);
	if (marks.length === 0) throw new InputError(noHoles, placeIn(rows[0]));
	slips.refuseCrowdedFields(marks);
	slips.refuseRowsInProse(neighbours, marks.flat());
	return marks;
}

/** The picture under every grid and legend that could be meant, the likeliest first. */
function candidatesFor(rows: MarkRows, {lattice, legend, key, isExact}: Givens): Candidate[] {
	const marks = rows.flat();
	if (legend) slips.refuseUnlisted(marks, legend);
	else slips.refuseStrays(marks, key);
	const legends = legend ? [legend] : candidateLegends(bySymbol(marks).keys());
	const grids = gridsOf(rows);
	const usesItsGaps = (drawing: Drawing): boolean =>
		!drawing.legend.has(blank) || drawing.holes.some(hole => !hole.mark);
	return [...grids, ...(isExact ? [] : repairsOf(rows, grids))]
		.flatMap(grid => legends.map(each => draw(grid, each, lattice)))
		.filter(
			drawing => (!drawing.grid.repair || drawing.knownShape) && (legend ?? usesItsGaps(drawing)),
		)
		.map(drawing => {
			const clues = cluesFor(drawing, key);
			return {...drawing, clues, score: clues.reduce((sum, {weight}) => sum + weight, 0)};
		})
		.sort((a, b) => b.score - a.score);
}

const outcomeOf = ({board, pegs}: Drawing): string | undefined =>
	board && [board.lattice, ...pictureRows(board, pegs)].join('\n');

/** With no custom to go by, only a full game on a known board tells pegs from empty holes. */
function isBlindGuess({legend, knownShape, holes, pegs}: Drawing, key: Legend): boolean {
	const isUnknown = [...legend].every(
		([symbol, meaning]) => meaning === 'wall' || !(leaningOf(symbol) ?? meaningOf(key, symbol)),
	);
	return isUnknown && !(knownShape && holes.length - pegs.length === 1);
}

function tieMessage(best: Drawing, rival: Drawing): string {
	const [first, second] = [best, rival].map(({legend}) => legendOption(legend));
	return first === second
		? 'the rows line up in more than one way; indent them with plain spaces, and write X for no hole'
		: `cannot tell what the symbols mean; say so, as in --legend ${first} or --legend ${second}`;
}

function symbolNote({legend, clues}: Candidate): string {
	const reasons = clues.flatMap(({weight, reason}) => (reason && weight > 0 ? [reason] : []));
	const why = listed(reasons) || 'is nearest to their usual meanings';
	return `Read ${legendPhrase(legend)}, since that ${why}.`;
}

/** Takes the one reading of the picture that clearly beats all others, or refuses it. */
export function readPicture(block: Block, givens: Givens): Picture {
	const rows = marksIn(block, givens.legend);
	const refusal = (message: string): InputError => errorAt(rows[0][0], message);
	const [best, ...others] = candidatesFor(rows, givens);
	if (!best) {
		const mend = 'put each hole in its column, or stagger every row';
		throw errorAt(crookedMark(rows), `this row does not line up with the others; ${mend}`);
	}
	const {board, pegs, legend, grid, knownShape, flaw} = best;
	if (!board || flaw) throw refusal(flaw ?? noHoles);

	const isGuess = !givens.legend;
	if (isGuess && pegs.length === 0) throw refusal(noPegs);
	if (isGuess) slips.refuseOddWalls(best);
	if (!givens.isExact && !knownShape) slips.refuseRaggedRow(best);
	const outcome = outcomeOf(best);
	const rival = others.find(other => !other.flaw && outcomeOf(other) !== outcome);
	const lead = best.score - (rival?.score ?? -Infinity);
	if (rival && (lead < leastLead || (isGuess && isBlindGuess(best, givens.key)))) {
		throw refusal(tieMessage(best, rival));
	}

	const notes = [
		isGuess && (!isOwn(legend) || lead < clearLead) ? symbolNote(best) : undefined,
		grid.repair && `${grid.repair}, since that gives the ${knownShape}.`,
		best.latticeNote,
		givens.isExact || hangsTogether(board) ? undefined : inPieces,
	].filter(note => note !== undefined);
	return {board, pegs, legend, knownShape, isRepaired: grid.repair !== undefined, notes};
}
