// What the words round a picture say of the goal, the lattice and the start. Closed tables turn the
// words into a gist. A known gist that is a whole line or a whole bracket is read; a line that only
// touches on a goal or on diagonals is refused; all else is a title.
import {centerOf, makeBoard, type Board} from '../../rules/board.js';
import {onePegAnywhere, type Goal} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {quoted} from '../printable.js';
import type {Line} from './lines.js';
import {isProse, withoutComment} from './outline/prose.js';

export type Condition = {
	readonly topic: 'goal' | 'lattice';
	/** A number is the most pegs to leave. */
	readonly says: 'center' | number | 'square' | 'diagonal' | 'unclear';
	readonly line: Line;
};

/** Each word stands for the first of its row. Those of a row that starts with a space add nothing. */
const vocabulary = (...rows: string[]): ReadonlyMap<string, string> =>
	new Map(rows.flatMap(row => row.split(' ').map(word => [word, row.split(' ')[0]])));

const goalWords = vocabulary(
	'finish finishes finishing end ends ending leave leaving goal target aim objective destination',
	'finish last final remaining survivor reduce until down solve',
	'in at on to into with up than is are : = ( [ { hole position pos cell row col column x y index',
	'center centre central middle',
	'place corner apex top bottom edge same complement',
	'where',
	'anywhere',
	'start starts starting original initial initially empty vacant vacancy vacated',
	'peg pegs marble marbles ball balls pin pins piece pieces stone stones',
	'number one single two three four five six seven eight nine ten many',
	'most max',
	'moves move jump jumps steps minutes seconds',
	' the a an as it that was you your only just exactly must should has try be of get remove all',
	' but left remain remains true',
);

const latticeWords = vocabulary(
	'diagonal diagonals diagonally diag diags',
	'allow enable may can with',
	'allowed permitted legal ok on enabled true yes',
	'no without disallowed forbidden illegal off disabled false 0',
	'not never cannot t',
	'is are aren isn : =',
	'lattice grid',
	'square',
	'triangular hex hexagonal',
	'8 eight',
	'way directions',
	' jump jumps jumping move moves capture captures also too you pegs const',
);

const gists = (...rows: string[]): string[] => rows.flatMap(row => row.split(', '));

/** The gists that are read. One peg is the goal anyway. */
const known = {
	center: gists('finish in center, center finish'),
	most: gists('finish in most number, finish in most number peg'),
	one: gists('finish anywhere, finish'),
	diagonal: gists(
		'diagonal allowed, diagonal is allowed, diagonal allowed is allowed',
		'allow diagonal, allow diagonal is allowed, lattice is diagonal',
	),
	square: gists(
		'no diagonal, no diagonal allowed, no diagonal is allowed, not diagonal',
		'diagonal no, diagonal is no, diagonal not allowed, diagonal is not allowed',
		'diagonal allowed is no, allow diagonal is no, allow not diagonal, lattice is square',
	),
};

/** Matches a gist that has one of these. `…` is any words, or none. */
const anyOf = (...rows: string[]): RegExp =>
	new RegExp(`\\b(?:${rows.join('|').replaceAll(', ', '|').replaceAll('… ', '(?:.* )?')})\\b`);

/** What shows that a gist touches on each topic. */
const signs = {
	goal: anyOf(
		'finish … in center, finish … in place, finish in start, finish where, symbol in finish',
		'center finish, place finish, peg in center, peg in place',
		'finish in number, finish number number, finish … in number number',
		'finish … number peg, finish … most number, most number peg, most peg in number',
	),
	lattice: anyOf('diagonal, 8 way, triangular lattice, lattice is triangular'),
};

/** In lower case. `finalPeg` and `final_peg` are two words, and the signs of code are words too. */
const wordsOf = (text: string): string[] =>
	text.match(/[A-Z]?[a-z\d]+|[A-Z\d]+|\p{L}+|[?:=[({]/gu)?.map(word => word.toLowerCase()) ?? [];

const latticeGist = (text: string): string =>
	wordsOf(text)
		.flatMap(word => (latticeWords.get(word) ?? 'other') || [])
		.join(' ');

function goalKinds(word: string, at: number, words: readonly string[]): string[] {
	const after = goalWords.get(words[at + 1]);
	if (goalWords.get(word) === 'number' || /^\d+$/.test(word)) {
		// "Leave 1" and "one peg" are the usual goal; "in 1" is a hole, and "in 18 moves" is neither.
		const isCount = after === 'peg' || ['leave', 'last', 'but'].includes(words[at - 1]);
		if (isCount && ['1', 'one', 'single'].includes(word)) return ['finish'];
		if (after === 'moves') return ['other'];
		return isCount ? ['number', 'peg'] : ['number'];
	}
	// A bracket that ends the line opens a value.
	if ('[{'.includes(word) && at === words.length - 1) return ['number'];
	if (/^[a-i]\d$/.test(word)) return ['in', 'place'];
	return [goalWords.get(word) ?? (word.length === 1 ? 'symbol' : 'other')].filter(Boolean);
}

/** "Goal: the last marble must end up in the centre hole" is `finish in center`. */
function goalGist(text: string): string {
	const gist: string[] = [];
	for (const kind of wordsOf(text).flatMap(goalKinds)) {
		if (kind === 'finish' && gist.at(-1) === 'in' && gist.at(-2) === 'finish') gist.pop();
		const isEcho = kind === gist.at(-1) || (kind === 'peg' && gist.at(-1) === 'finish');
		if (!isEcho || kind === 'number') gist.push(kind);
	}
	if (gist.at(-1) === 'in') gist.pop();
	return gist.join(' ').replace('start in center', 'start');
}

/** What the text says, if all of it is one known phrase. */
function knownPhrase(text: string, line: Line): Condition | undefined {
	const lattice = latticeGist(text);
	if (known.diagonal.includes(lattice)) return {topic: 'lattice', says: 'diagonal', line};
	if (known.square.includes(lattice)) return {topic: 'lattice', says: 'square', line};
	const goal = goalGist(text);
	if (known.center.includes(goal)) return {topic: 'goal', says: 'center', line};
	if (known.one.includes(goal)) return {topic: 'goal', says: 1, line};
	const most = known.most.includes(goal) && Number(wordsOf(text).findLast(Number));
	return most ? {topic: 'goal', says: most, line} : undefined;
}

/** What the text says, if it is nothing but known phrases. */
function knownPhrases(text: string, line: Line): Condition[] | undefined {
	const clauses = text.split(/[,;.·]| and /).filter(clause => /\w/.test(clause));
	return [[text], clauses]
		.map(parts => parts.map(part => knownPhrase(part, line)))
		.find((said): said is Condition[] => said.length > 0 && !said.includes(undefined));
}

function conditionsOn(line: Line): Condition[] {
	const whole = knownPhrases(line.text, line);
	if (whole) return whole;
	const conditions: Condition[] = [];
	const rest = line.text.replaceAll(/\(([^()]*)\)|\[([^[\]]*)\]/g, (bracket, round, square) => {
		const phrases = knownPhrases(round ?? square, line);
		conditions.push(...(phrases ?? []));
		return phrases ? '' : bracket;
	});
	if (signs.goal.test(goalGist(rest))) conditions.push({topic: 'goal', says: 'unclear', line});
	if (signs.lattice.test(latticeGist(rest)))
		conditions.push({topic: 'lattice', says: 'unclear', line});
	return conditions;
}

/** More than a puzzle could use; a longer line is a whole collection. */
const mostFields = 1000;
const longestField = 400;

/** Each field of JSON counts as a line, and so does a comment beside a row. */
function fieldsOf({text}: Line): string[] {
	const code = withoutComment(text);
	const parts = isProse(code) ? [text] : [code, text.slice(code.length)];
	return parts.flatMap(part => part.split(/[{,]\s*(?="\w+":)/, mostFields));
}

/** A name may be or hold a known phrase, but is never refused. */
export const conditionsIn = (line: Line): Condition[] =>
	fieldsOf(line).flatMap(field => {
		const [label = ''] = /^\W*name"?\s*[:=]/i.exec(field) ?? [];
		const conditions = conditionsOn({...line, text: field.slice(label.length, longestField)});
		return conditions.filter(({says}) => !label || says !== 'unclear');
	});

/** The first condition that is unclear, or that another contradicts. */
const doubtful = (conditions: readonly Condition[]): Condition | undefined =>
	conditions.find(({says}) => says === 'unclear' || says !== conditions[0].says);

const shown = ({line}: Condition): string => quoted(line.text.trim());

/** The board under the rules that the words give. Every jump on a triangular board may be called diagonal. */
export function statedBoard(board: Board, conditions: readonly Condition[]): [Board, string?] {
	const rules = conditions.filter(({topic}) => topic === 'lattice');
	if (rules.length === 0 || board.lattice === 'triangular') return [board];
	const unclear = doubtful(rules);
	if (unclear) {
		const other = latticeGist(unclear.line.text).includes('triangular') ? 'triangular' : 'diagonal';
		throw new InputError(
			`${shown(unclear)} may change which jumps are legal, and no lattice: line says how`,
			{line: unclear.line.number},
			{code: 'unclear-lattice', choices: [other, 'square']},
		);
	}
	const [{says, line}] = rules;
	const note = `Took the lattice to be ${says}, as line ${line.number} says.`;
	return [says === 'diagonal' ? makeBoard(says, board.cells) : board, note];
}

export function unclearGoal(what: string, line: number): InputError {
	const message = `${what}, and no finish: or max-pegs: line says what the goal is`;
	return new InputError(message, {line}, {code: 'unclear-goal'});
}

/** The goal that the words set, and a note on where they are. */
export function statedGoal(board: Board, conditions: readonly Condition[]): [Goal, string?] {
	const goals = conditions.filter(({topic, says}) => topic === 'goal' && says !== 1);
	if (goals.length === 0) return [onePegAnywhere];
	const unclear = doubtful(goals);
	const goal = unclear ?? goals[0];
	const note = `Took the goal from line ${goal.line.number}, ${shown(goal)}.`;
	const center = centerOf(board);
	if (!unclear && typeof goal.says === 'number') return [{maxPegs: goal.says}, note];
	if (!unclear && center !== undefined) return [{finish: [center]}, note];
	throw unclearGoal(`${shown(goal)} may set a goal`, goal.line.number);
}

const coordinate = String.raw`\s*(?:"?\w{1,6}"?\s?[:=]\s?)?\d{1,3}\s*`;

/** A name, and then a row and a column, a list of such, or a single hole. */
const placeField = new RegExp(
	String.raw`\b(?<name>[a-z]\w{0,40})["']? ?[:=] {0,9}(?:(?<pair>[[({]${coordinate},${coordinate}[\])}])|[[({\s"']{0,40}(?<hole>\d{1,3}|[a-i]\d|cent(?:er|re))\b(?!(?:,\s*-?\d+){2}))`,
	'gi',
);

const vacancyWords = 'empty empties vacant vacancy hole gap missing remove removed'.split(' ');
const sizeWords = 'size shape dim dims dimensions version count'.split(' ');

const speaksOfVacancy = (text: string): boolean =>
	wordsOf(text).some(word => vacancyWords.includes(word));

function unclearStart(what: string, line: number): InputError {
	const message = `${quoted(what.trim())} may change the start, which only the picture can give; draw the start and remove those words`;
	return new InputError(message, {line}, {code: 'unclear-start'});
}

/** Refuses a field of code that gives a place, unless it is a goal's. */
export function refuseStartField(
	lines: readonly Line[],
	rows: ReadonlyArray<readonly string[]>,
): void {
	const span = Math.max(rows.length, ...rows.map(({length}) => length));
	const code = lines.map(({text}) => text).join('\n');
	for (const {0: field, index, groups: {name, pair, hole} = {}} of code.matchAll(placeField)) {
		const words = wordsOf(name);
		// `EMPTY = 0` is a key, "Empty: 3" a count, and `row1 = [1, 1]` a row.
		const isKey = /^(?:empty|hole)\W+\d$/i.test(field) && rows.flat().includes(hole);
		const isCode = !/^[A-Z][a-z]+$|\d$/.test(name) && !words.some(it => sizeWords.includes(it));
		const isHole = words.includes('start') ? /\D/.test(hole) : speaksOfVacancy(name) && !isKey;
		const isOnBoard = pair?.match(/\d+/g)?.every(each => Number(each) <= span);
		if (isCode && (isOnBoard ?? isHole) && !goalGist(name).includes('finish'))
			throw unclearStart(name, lines[code.slice(0, index).split('\n').length - 1].number);
	}
}

/** Refuses a picture that the words show to be half of the story: a full board, or a list with a width. */
export function refuseUnfinished(lines: readonly Line[], board: Board, isFull: boolean): void {
	const {cells} = board;
	for (const {text, number} of lines) {
		if (isFull && speaksOfVacancy(text)) throw unclearStart(text, number);
		const width = Number(/\b(?:width|cols|columns)\W{1,4}(\d+)/i.exec(text)?.[1]);
		if (cells.at(-1)?.y === 0 && width < cells.length)
			throw new InputError(`break the list of cells into rows of ${width}`, {line: number});
	}
}
