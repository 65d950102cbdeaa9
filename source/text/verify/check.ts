// From a program's output to a verdict that is right, or else a refusal. `propose` guesses formats,
// each reading finds its jumps with no choices, and `judge` and `doubts` decide what is sure.
import {meetsGoal, type Puzzle} from '../../rules/puzzle.js';
import {verify} from '../../rules/solution.js';
import {InputError} from '../input-error.js';
import {linesIn, sampleOf, unfolded, type Line} from '../input/lines.js';
import {excerpt, quoted} from '../printable.js';
import {doubtAbout} from './doubts.js';
import {mostJunk} from './games.js';
import {namingPhrase} from './in-words.js';
import {bestOf, formatOf, refusal} from './judge.js';
import type {Naming} from './namings.js';
import {ownStatement} from './own.js';
import {byFormat, guessedTrials, ownTrials} from './readings.js';
import {replay, type Reading, type Replay, type SolutionCheck} from './replay.js';
import {taskFor, type ReadOptions, type Task} from './task.js';

export type Checks = Pick<Replay, 'solutions' | 'hints' | 'passedOver' | 'fromElsewhere'> & {
	/** The first illegal solution; else the first that stops with a jump left; else the last. */
	readonly deciding: SolutionCheck;
	readonly naming: Naming;
	/** The format, if pegwise found it. */
	readonly format?: string;
	/** How the jumps were read, unless as names in the notation in use. */
	readonly reading?: string;
};

/** The whole text under one reading. `format` is one that pegwise found for it. */
function checkedBy(task: Task, reading: Reading, lines: Iterable<Line>, format?: string): Checks {
	const {naming, by} = reading;
	const whole = replay(task, reading, lines);
	if (!whole)
		throw new InputError(
			`no line matches the format ${quoted(reading.format ?? '')}, with holes such as ${naming.names[0]}`,
		);
	const doubt = doubtAbout(task, whole);
	if (doubt) throw refusal(task, whole, doubt, format);
	const how = namingPhrase(naming, task.inUse);
	return {
		...whole,
		deciding: whole.solutions.find(({verdict}) => verdict === whole.deciding.verdict)!,
		naming,
		format,
		reading: by === 'pictures' ? 'jumps were read from the differences between boards' : how,
	};
}

/** Our own output for a puzzle that is solved as it starts. */
function withNoJumps({puzzle, inUse}: Task, statement: Line): Checks {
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

/** Finds the solutions in a text, and replays each. Throws unless the verdict is sure. */
export function checkSolutions(puzzle: Puzzle, text: string, options: ReadOptions = {}): Checks {
	const task = taskFor(puzzle, options);
	const {inUse, meter} = task;
	const lines = (): Iterable<Line> => unfolded(linesIn(text, meter));
	if (options.format !== undefined)
		return checkedBy(task, byFormat('given', options.format, inUse), lines());

	const sample = sampleOf(lines(), mostJunk.lines);
	const statement = ownStatement(sample);
	const trials = statement ? ownTrials(task, statement, lines) : guessedTrials(task, sample);
	if (trials.length > 0) {
		const best = bestOf(task, trials);
		return checkedBy(task, best.reading, lines(), formatOf(best, trials));
	}
	if (!statement)
		throw new InputError(
			'found no game, as jumps or as a series of boards. Write jumps like 3-1-0, 3-0 or d2-d4, or give their format',
		);
	if (meetsGoal(puzzle, puzzle.start)) return withNoJumps(task, statement);
	throw new InputError(
		`this output of pegwise has no solution of this puzzle. It is for "${excerpt(statement.text, 100)}"`,
		{line: statement.number},
	);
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
