// The readings that are tried on a text: proposed formats, typed jumps, pictures and our own output.
import {complement, samePosition} from '../../rules/position.js';
import {InputError, orRefusal} from '../input-error.js';
import type {Line} from '../input/lines.js';
import {quoted} from '../printable.js';
import {formatReader, type LineReader, type Written} from './format.js';
import {isPlausible, Naming, namingsFor} from './namings.js';
import {asTyped, statedNotations} from './own.js';
import {jumpsBetween, legendsOf, withPictures, type Picture} from './pictures.js';
import {isTurned, propose} from './propose.js';
import {replay, type Reading, type Replay} from './replay.js';
import type {Task} from './task.js';
import {typedReader} from './typed.js';

type Items = Iterable<Line | Picture>;

/** The jumps of each line, or else the line. The rows of a picture have none. */
function* lineByLine(items: Items, read: LineReader): Generator<Line | Written> {
	for (const item of items) {
		const found = 'symbols' in item ? item.lines : read(item);
		yield* found.length > 0 ? found : [item as Line];
	}
}

export function byFormat(by: 'given' | 'proposed', format: string, naming: Naming): Reading {
	const reader = formatReader(format, naming);
	return {by, naming, format, read: lines => lineByLine(lines, reader)};
}

/** A trial reads only the first games. A reading that meets endless junk drops out. */
function trials(task: Task, readings: readonly Reading[], lines: () => Iterable<Line>): Replay[] {
	return readings.flatMap(reading => {
		task.meter.checkLimits();
		const trial = orRefusal(() => replay(task, reading, lines(), true));
		if (!trial || trial instanceof InputError) return [];
		const jumps = trial.opening.map(({named}) => named);
		return reading.naming === task.inUse || isPlausible(reading.naming, jumps) ? [trial] : [];
	});
}

export function ownTrials(task: Task, statement: Line, lines: () => Iterable<Line>): Replay[] {
	const {puzzle, inUse} = task;
	const stated = statedNotations(statement).map(each => new Naming(puzzle.board, each));
	const readings = [inUse, ...stated].map((naming): Reading => ({
		by: 'own',
		naming,
		read: all => lineByLine(asTyped(puzzle, naming, all), typedReader(naming)),
	}));
	return trials(task, readings, lines);
}

/** With pegs and holes exchanged, a game that is printed last board first is its own dual. */
function refuseIfBackwards({puzzle}: Task, {deciding}: Replay, [first]: readonly Picture[]): void {
	const {board, start} = puzzle;
	const peg = first.symbols[start[0]];
	if (!'.0-_'.includes(peg) || !samePosition(deciding.verdict.finish, complement(board, start)))
		return;
	throw new InputError(
		`these boards make a game only if ${quoted(peg)} is a peg; if it is not, they are in reverse order`,
		{line: first.lines[0].number},
	);
}

export function guessedTrials(task: Task, sample: readonly Line[]): Replay[] {
	const {puzzle, inUse, chosen} = task;
	const drawn = [...withPictures(puzzle.board, sample)];
	const pictures = drawn.filter(item => 'symbols' in item);
	const itemsIn = (lines: Iterable<Line>): Items => {
		if (lines === sample) return drawn;
		return pictures.length > 0 ? withPictures(puzzle.board, lines) : lines;
	};
	const tried = (readings: Reading[]): Replay[] => trials(task, readings, () => sample);
	const byTyping = (naming: Naming): Reading => ({
		by: 'typed',
		naming,
		read: lines => lineByLine(itemsIn(lines), typedReader(naming)),
	});

	const [typed] = tried([byTyping(inUse)]);
	if (typed?.isAllTyped && typed.deciding.verdict.status !== 'illegal') return [typed];

	const namings = namingsFor(inUse, chosen);
	const words = drawn.filter(item => 'text' in item);
	const proposals = propose(words, namings, 2).filter(({format}) => !isTurned(format));
	const written = namings.flatMap(naming => [
		byTyping(naming),
		...proposals
			.filter(each => each.naming === naming)
			.map(({format}) => byFormat('proposed', format, naming)),
	]);
	const shown = tried(
		legendsOf(pictures).map(legend => ({
			by: 'pictures',
			naming: inUse,
			read: lines => jumpsBetween(puzzle, inUse, legend, itemsIn(lines)),
		})),
	).filter(
		({solutions, hints}) =>
			hints.length > 0 || solutions.some(({verdict}) => verdict.jumps.length > 0),
	);
	const replays = tried(written);
	if (replays.length === 0) for (const each of shown) refuseIfBackwards(task, each, pictures);
	return [...replays, ...shown];
}
