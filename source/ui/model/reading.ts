// Boards that come as text: from a file, or in a paste.
import {nameOfFile} from '../../jobs/files.js';
import {lattices} from '../../rules/lattice.js';
import {
	parsePuzzle,
	parsePuzzles,
	type Reading,
	type ReadOptions,
} from '../../text/boards/parse-puzzle.js';
import {InputError, orRefusal, type ErrorCode} from '../../text/input-error.js';
import {listed, sentence} from '../../text/phrases.js';
import {editorIn, withSketch} from './drafts.js';
import {inserted} from './entry.js';
import {open, puttingAside} from './navigation.js';
import {sketchOf} from './sketch.js';
import {amend, behindMenu, show, type App, type Row} from './state.js';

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

export const advised = ({message, code, choices}: InputError): string =>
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
				note: `${number} ${sentence(advised(each))}`,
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
	if (code === 'unclear-goal') return [['one peg anywhere, for now', {hasOwnGoal: true}]];
	if (code === 'unclear-lattice')
		return lattices
			.filter(each => choices.includes(each))
			.map(lattice => [`${lattice} lattice`, {lattice}]);
	return code === 'unclear-symbols' && choices.length > 1
		? choices.map(legend => [legend, {legend}])
		: [];
}

const readingOffers = (text: string, doubt: InputError, title: string): Offer[] =>
	waysOut(doubt).flatMap(([label, options]) => {
		const reading = orRefusal(() => parsePuzzle(text, options));
		if (reading instanceof InputError) return [];
		return {label, note: sentence(doubt.message), reading: namedOr(title, reading)};
	});

/** `isWhole` if the reading is all that the text holds. */
type Take = (app: App, reading: Reading, isWhole: boolean) => App;

function offering(app: App, title: string, offers: readonly Offer[], take: Take): App {
	const {screen} = app;
	const back = behindMenu(screen);
	// A menu that is already showing keeps its pointer.
	const isShowing = screen.kind === 'boards' && screen.title === title;
	const highlighted = isShowing ? Math.min(screen.highlighted, offers.length - 1) : 0;
	const rows = offers.map(({label, note, reading}): Row => ({
		label,
		note,
		puzzle: reading && (() => reading.puzzle),
		choose: current => (reading ? take(show(current, back), reading, false) : current),
	}));
	return show(app, {kind: 'boards', title, rows, back, highlighted});
}

/** Takes the text's one board, or offers its boards or readings in a menu. Throws if it has none. */
function taking(text: string, title: string, take: Take): (app: App) => App {
	const readings: Array<Reading | InputError> = [];
	for (const reading of parsePuzzles(text)) if (readings.push(reading) > mostListed) break;
	const [first] = readings;
	// Prose that is no board at all may well be taken for several bad ones.
	if (readings.length > 1 && readings.every(each => each instanceof InputError)) throw first;
	if (readings.length > 1)
		return app => offering(app, 'Which board?', boardOffers(readings, title), take);
	if (!(first instanceof InputError)) return app => take(app, namedOr(title, first), true);
	const offers = readingOffers(text, first, title);
	if (offers.length === 0) throw first;
	return app => offering(app, 'Read it as', offers, take);
}

export function openingFile(file: string, text: string): (app: App) => App {
	// With a slash in it, a file cannot be taken for a catalogue name.
	const source = /[/\\]/.test(file) ? file : `./${file}`;
	const change = taking(text, nameOfFile(file), (app, reading, isWhole) =>
		// The editor would offer to save one board over them all.
		open(app, {...reading, source: isWhole ? source : undefined}),
	);
	return app => change('line' in app.screen ? amend(app, {isSubmitted: false}) : app);
}

const pasteTitle = 'Pasted board';

const takePasted: Take = (app, {puzzle, notes}) => {
	const editor = editorIn(app.screen);
	if (!editor) return open(app, {puzzle, notes});
	const name = puzzle.name?.startsWith(pasteTitle) ? undefined : puzzle.name;
	const notice = [...notes, 'u undoes the paste'].map(sentence).join(' ');
	return {...show(app, withSketch(editor, sketchOf(puzzle, name))), notice};
};

/** In a prompt a paste is text. Anywhere else it is a board, and never keys. */
export function pasted(covered: App, text: string): App {
	const app = {...covered, helpPage: undefined};
	const {screen} = app;
	if ('line' in screen) return inserted({...app, screen}, text.replace(/[\r\n]+$/, ''));

	const change = orRefusal(() => taking(text, pasteTitle, takePasted));
	if (change instanceof InputError)
		return {...app, notice: sentence(`the paste is not a board: ${advised(change)}`)};
	return change(screen.kind === 'play' ? puttingAside({...app, screen}) : app);
}
