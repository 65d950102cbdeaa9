import {lattices} from '../rules/lattice.js';
import {refuseTooManyBytes} from '../text/limits.js';
import {parsePuzzle as parse, type Reading, type ReadOptions} from '../text/boards/parse-puzzle.js';
import {decode} from '../text/decode.js';
import {InputError} from '../text/input-error.js';
import {checkedOptions, choiceOption, numberOption, wholeFrom} from './options.js';

export type ParseOptions = Pick<ReadOptions, 'lattice' | 'legend' | 'pick'> & {
	/** False takes only a `finish:`, `max-pegs:` or `goal:` for the goal; else it is one peg anywhere. */
	readonly inferGoal?: boolean;
};

/** Reads a puzzle in any notation, from text or a file's bytes. The notes say what had to be inferred. */
export function parsePuzzle(input: string | Uint8Array, options?: ParseOptions): Reading {
	if (typeof input !== 'string' && !(input instanceof Uint8Array))
		throw new InputError('a puzzle is read from text or bytes');
	refuseTooManyBytes(input);
	const {lattice, legend, pick, inferGoal} = checkedOptions(options);
	if (legend !== undefined && typeof legend !== 'string')
		throw new InputError("legend must be text, as in 'peg=*,empty=o,wall=.'");
	if (inferGoal !== undefined && typeof inferGoal !== 'boolean')
		throw new InputError('inferGoal must be true or false');
	return parse(typeof input === 'string' ? input : decode(input), {
		lattice: choiceOption('lattice', lattice, lattices),
		legend,
		pick: numberOption('pick', pick, wholeFrom(1)),
		hasOwnGoal: inferGoal === false,
	});
}
