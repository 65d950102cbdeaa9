// Boards and jumps that come as text: from a file, or in a paste.
import {nameOfFile} from '../../files/read.js';
import {lattices} from '../../rules/lattice.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {
	parsePuzzle,
	parsePuzzles,
	type Reading,
	type ReadOptions,
} from '../../text/boards/parse-puzzle.js';
import {InputError, orRefusal, type ErrorCode} from '../../text/input-error.js';
import {refuseTooManyBytes} from '../../text/limits.js';
import {listed, sentence} from '../../text/phrases.js';
import {gameIn} from '../../text/verify/check.js';
import {redraw} from './drafts.js';
import {gameAsTold, toPlay} from './game.js';
import {open} from './opening.js';
import {sketchOf} from './sketch.js';
import type {Store} from './store.js';

const addLine = (key: string, values: readonly string[]): string => {
	const lines = values.map(value => `"${key}: ${value}"`);
	return `a line such as ${listed(lines, 'or')} above the picture settles it`;
};

/** The app has no flags to offer, so a doubt is settled in the text. */
const advice: Partial<Record<ErrorCode, (choices: readonly string[]) => string>> = {
	'unclear-symbols': legends => addLine('legend', legends),
	'unclear-lattice': lattices => addLine('lattice', lattices),
	'unclear-goal': () => addLine('finish', ['any', 'center', 'c3']),
};

export const withLineToAdd = ({message, code, choices}: InputError): string =>
	[message, advice[code]?.(choices)].filter(Boolean).join('; ');

/** Reading them all could take minutes, and nobody would look through them. */
const mostListed = 500;

/** A line of the menu. One without a reading only says why. */
type Offer = {readonly label: string; readonly note: string; readonly reading?: Reading};

const namedOr = (name: string, {puzzle, notes}: Reading): Reading => ({
	puzzle: {...puzzle, name: puzzle.name ?? name},
	notes,
});

function boardOffers(readings: ReadonlyArray<Reading | InputError>, title: string): Offer[] {
	const count = readings.length > mostListed ? `the first ${mostListed}` : readings.length;
	return readings.slice(0, mostListed).map((each, index) => {
		const number = `Board ${index + 1} of ${count}.`;
		if (each instanceof InputError)
			return {
				label: `${index + 1}. cannot be read`,
				note: `${number} ${sentence(withLineToAdd(each))}`,
			};
		const reading = namedOr(`${title} ${index + 1}`, each);
		return {
			label: `${index + 1}. ${reading.puzzle.name}`,
			note: [number, ...each.notes.map(sentence)].join(' '),
			reading,
		};
	});
}

/** The ways to settle the reader's doubt. A lone legend is only an example. */
function waysOut({code, choices}: InputError): Array<[label: string, options: ReadOptions]> {
	const fitting = lattices.filter(each => choices.includes(each));
	switch (code) {
		case 'unclear-goal':
			return [['one peg anywhere, for now', {hasOwnGoal: true}]];
		case 'unclear-start':
			return [['the picture alone', {changesStart: () => false}]];
		case 'unclear-lattice':
			return fitting.map(lattice => [`${lattice} lattice`, {lattice}]);
		case 'several-boards':
			return fitting.map(lattice => ['all the rows as one board', {lattice}]);
		case 'unclear-symbols':
			return choices.length > 1 ? choices.map(legend => [legend, {legend}]) : [];
		default:
			return [];
	}
}

/** Each reading of the text. To settle one doubt may bring the next to light. */
function readingOffers(text: string, title: string, settled: ReadOptions = {}): Offer[] {
	const outcome = orRefusal(() => parsePuzzle(text, settled));
	if (!(outcome instanceof InputError))
		return [{label: '', note: '', reading: namedOr(title, outcome)}];
	return waysOut(outcome)
		.filter(([, option]) => !Object.keys(option).some(name => name in settled))
		.flatMap(([label, option]) =>
			readingOffers(text, title, {...settled, ...option}).map(next => ({
				...next,
				label: next.label ? `${label}; ${next.label}` : label,
				note: sentence(outcome.message),
			})),
		);
}

/** `isWhole` if the reading is all that the text holds. */
type Take = (reading: Reading, isWhole: boolean) => void;

/** Takes the text's one board, or offers its boards or readings in a menu. Throws if it has none. */
function read(app: Store, text: string, name: string, take: Take): void {
	function offer(title: string, offers: readonly Offer[]): void {
		const items = offers.map(({label, note, reading}) => ({
			label,
			note,
			puzzle: reading && (() => reading.puzzle),
			choose: () => reading && take(reading, false),
		}));
		app.popAll('help', 'menu');
		app.push({kind: 'menu', title, items});
	}
	const readings: Array<Reading | InputError> = [];
	for (const reading of parsePuzzles(text)) if (readings.push(reading) > mostListed) break;
	const [first] = readings;
	// Prose that is no board at all may well be taken for several bad ones.
	if (readings.length > 1 && readings.every(each => each instanceof InputError)) throw first;
	if (readings.length === 1 && !(first instanceof InputError))
		return take(namedOr(name, first), true);
	const offers = readingOffers(text, name);
	if (readings.length > 1)
		return offer('Which board?', [...offers, ...boardOffers(readings, name)]);
	if (offers.length === 0) throw first;
	offer('Read it as', offers);
}

export function openFile(app: Store, file: string, text: string): void {
	// With a slash in it, a file cannot be taken for a catalogue name.
	const source = /[/\\]/.test(file) ? file : `./${file}`;
	read(app, text, nameOfFile(file), (reading, isWhole) =>
		// The editor would offer to save one board over them all.
		open(app, {...reading, source: isWhole ? source : undefined}),
	);
}

const pasteTitle = 'Pasted board';

/**
 * Pasted jumps open as a game on the screen's puzzle. A pasted board replaces the drawing in the
 * editor, and the puzzle anywhere else.
 */
export function paste(app: Store, shown: Puzzle, text: string): void {
	// The terminal's reader has cut it short, so it must not be read even as jumps.
	const tooLong = orRefusal(() => refuseTooManyBytes(text));
	if (tooLong) return app.notify(sentence(tooLong.message));
	const notation = app.state.notation === 'index0' ? undefined : app.state.notation;
	const game =
		app.top === 'editor' ? undefined : orRefusal(() => gameIn(toPlay(shown), text, {notation}));
	if (game && !(game instanceof InputError)) {
		app.popAll('help', 'play');
		return app.push({kind: 'play', game: gameAsTold(shown, game)});
	}
	const refusal = orRefusal(() =>
		read(app, text, pasteTitle, ({puzzle, notes}) => {
			app.popAll('help', 'menu');
			if (app.top !== 'editor') return open(app, {puzzle, notes});
			redraw(app, sketchOf(puzzle, puzzle.name?.startsWith(pasteTitle) ? undefined : puzzle.name));
			app.notify([...notes, 'u undoes the paste'].map(sentence).join(' '));
		}),
	);
	if (refusal && game) app.notify(sentence(`the pasted jumps cannot be read: ${game.message}`));
	else if (refusal) app.notify(sentence(`the paste is not a board: ${withLineToAdd(refusal)}`));
}
