// From a program's output to a verdict that is right, or else a refusal. `propose` guesses formats,
// each reading finds its jumps with no choices, and `judge` and `doubts` decide what is sure.
import {meetsGoal, type Puzzle} from '../../rules/puzzle.js';
import {verify} from '../../rules/solution.js';
import {InputError} from '../input-error.js';
import {linesIn, sampleOf, unfolded, type Line} from '../input/lines.js';
import {excerpt, quoted} from '../printable.js';
import {doubtAbout} from './doubts.js';
import {mostJunk} from './games.js';
import {notationPhrase} from './in-words.js';
import {bestOf, formatOf, refusal} from './judge.js';
import type {Naming} from './namings.js';
import {ownStatement} from './own.js';
import {byFormat, guessedTrials, ownTrials} from './readings.js';
import {replay, type Replay, type SolutionCheck} from './replay.js';
import {taskFor, type ReadOptions} from './task.js';

export type {SolutionCheck};

export type Checks = Pick<Replay, 'solutions' | 'hints' | 'passedOver' | 'fromElsewhere'> & {
	/** The first illegal solution; else the first that stops with a jump left; else the last. */
	readonly deciding: SolutionCheck;
	readonly naming: Naming;
	/** The format, if pegwise found it. */
	readonly format?: string;
	/** How the jumps were read, unless as names in the notation in use. */
	readonly reading?: string;
};

function noJumps(inUse: Naming, format?: string, statement?: Line): InputError {
	if (statement)
		return new InputError(
			`this output of pegwise has no solution of this puzzle. It is for "${excerpt(statement.text, 100)}"`,
			{line: statement.number},
		);
	return new InputError(
		format === undefined
			? 'found no game, as jumps or as a series of boards. Write jumps like 3-1-0, 3-0 or d2-d4, or give their format'
			: `no line matches the format ${quoted(format)}, with holes such as ${inUse.names[0]}`,
	);
}

/** Finds the solutions in a text, and replays each. Throws unless the verdict is sure. */
export function checkSolutions(puzzle: Puzzle, text: string, options: ReadOptions = {}): Checks {
	const task = taskFor(puzzle, options);
	const {inUse, meter} = task;
	const lines = (): Iterable<Line> => unfolded(linesIn(text, meter));
	let reading = options.format === undefined ? undefined : byFormat('given', options.format, inUse);
	let format: string | undefined;
	if (!reading) {
		const sample = sampleOf(lines(), mostJunk.lines);
		const statement = ownStatement(sample);
		const trials = statement ? ownTrials(task, statement, lines) : guessedTrials(task, sample);
		if (trials.length === 0 && statement && meetsGoal(puzzle, puzzle.start)) {
			const deciding = {verdict: verify(puzzle, []), line: statement.number};
			return {
				solutions: [deciding],
				deciding,
				hints: [],
				passedOver: 0,
				fromElsewhere: 0,
				naming: inUse,
			};
		}
		if (trials.length === 0) throw noJumps(inUse, undefined, statement);
		const best = bestOf(task, trials);
		reading = best.reading;
		format = formatOf(best, trials);
	}

	const whole = replay(task, reading, lines());
	if (!whole) throw noJumps(inUse, options.format);
	const doubt = doubtAbout(task, whole);
	if (doubt) throw refusal(task, whole, doubt, format);
	const {naming, by} = reading;
	const how = naming.notation === inUse.notation ? undefined : notationPhrase(naming.notation);
	return {
		...whole,
		deciding: whole.solutions.find(({verdict}) => verdict === whole.deciding.verdict)!,
		naming,
		format,
		reading: by === 'pictures' ? 'jumps were read from the differences between boards' : how,
	};
}

/**
 * The game that a pasted text or a file tells of. Nothing if most of it is no jump of this board, so
 * that it may be a board itself. Throws if it has jumps that cannot be read for sure.
 */
export function gameIn(
	puzzle: Puzzle,
	text: string,
	options: ReadOptions = {},
): SolutionCheck | undefined {
	const task = taskFor(puzzle, options);
	const sample = sampleOf(unfolded(linesIn(text, task.meter)), mostJunk.lines);
	const hasJumps = ({opening}: Replay): boolean =>
		2 * opening.filter(({jump}) => jump).length >= opening.length;
	const isGame =
		options.format ?? ownStatement(sample) ?? guessedTrials(task, sample).some(hasJumps);
	return isGame ? checkSolutions(puzzle, text, options).deciding : undefined;
}
