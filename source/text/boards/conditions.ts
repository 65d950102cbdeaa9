// What the words round a picture say of the goal and the lattice. A known phrase is read, a goal
// that cannot be read is refused, and anything else is a title.
import {centerOf, makeBoard, type Board} from '../../rules/board.js';
import {onePegAnywhere, type Goal} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import type {Line} from './lines.js';
import {excerpt, quoted} from '../printable.js';
import {gistOf, ruleWords, wordsOf} from './vocabulary.js';

export type Condition = {
	readonly topic: 'goal' | 'lattice';
	/** A number is the most pegs to leave. Nothing, if the topic is only mentioned. */
	readonly says?: 'center' | number | 'square' | 'diagonal' | 'unclear';
	readonly text: string;
	readonly line: number;
};

// These are matched against the gist of the words.
const verb =
	'finish|end (in|is|place|hole)|leave(?! place| center)|goal (is|place|hole|[(])|last (peg|one|hole)|one peg (left |last )?in';
const count = 'number(?! move)';
const startHole =
	'in start( empty| hole|$)|in hole( other){0,2} (start|empty)|(finish|end|last peg) in empty';
const field = '(goal|finish|end|(last|most) (peg|hole))( (hole|peg|left|last))* is';
const speaksOfGoal = new RegExp(`${verb}|goal .|leave|peg (left|last)`);
const setsGoal = new RegExp(
	[
		`(?=${verb}).*(center|place|${startHole}|(in|most|leave|hole)( [(])? ${count})|(center|place) finish`,
		`until (in )?number peg|goal [(] number number|${field} (${count}|center|place|[(])|^(symbol )?is goal`,
	].join('|'),
);

/** Without these a known goal has nothing left but its place or its number. */
const plainWords = /(?<!center )peg|finish|end|leave|until|goal|last|\bin|is|hole|one|left|[( ]/g;

function knownGoal(text: string): 'center' | number | undefined {
	const gist = gistOf(text);
	const isAboutGoal = speaksOfGoal.test(gist) || /goal|to (the )?(cent|middle)/i.test(text);
	const rest = isAboutGoal ? gist.replaceAll(plainWords, '') : undefined;
	if (rest === 'mostnumber') return Number(wordsOf(text).findLast(Number)) || undefined;
	if (rest === 'center') return 'center';
	return (rest === '' && !setsGoal.test(gist)) || rest === 'anywhere' ? 1 : undefined;
}

const isGoal = (text: string): boolean => Boolean(knownGoal(text)) || setsGoal.test(gistOf(text));

const otherJumps =
	/\bdiag(?:s?\b|onal)|\b(?:8|eight) (?:way|direction)|triangular|\bhex(?:agonal)?\b/;
const speaksOfLattice = (text: string): boolean => otherJumps.test(wordsOf(text).join(' '));

function knownLattice(text: string, isLimited = false): Condition['says'] {
	const {yes, no, plain} = ruleWords;
	const words = wordsOf(text).filter(word => !plain.includes(word));
	const rest = words.filter(word => !word.startsWith('diag'));
	if (rest.length > 0 && rest.length < words.length && rest.every(word => yes.includes(word)))
		return isLimited ? 'unclear' : 'diagonal';
	if (words[0] === 'lattice') return 'unclear';
	return words.some(word => no.includes(word)) ? 'square' : undefined;
}

/** More than a puzzle could use; a longer line is a whole collection. */
const [mostClauses, longestClause] = [1000, 400];

/** A known phrase may follow a title, as in "Cross: end in the middle". */
function withoutTitle(clause: string): string {
	const [title] = clause.split(': ', 1);
	const rest = clause.slice(title.length + 2);
	const isKnown = knownGoal(rest) ?? knownLattice(rest) === 'diagonal';
	return isKnown && !setsGoal.test(gistOf(title)) ? rest : clause;
}

/** What follows a goal may narrow it, as in "leave one peg (in a corner)". */
function narrows(goal: string, clause: string): boolean {
	const gist = gistOf(clause);
	const isOfStart = /^(?!in |finish|end).*(start|empty)/.test(gist) && !isGoal(clause);
	const isNewSentence = ['. ', '! ', ')'].some(end => goal.endsWith(end));
	const isApart = isNewSentence && !/center|place|peg|finish|leave/.test(gist);
	return !isOfStart && !isApart && !speaksOfLattice(clause) && goal.length < longestClause;
}

export function conditionsIn({text: whole, number: line}: Line): Condition[] {
	const clauses = whole
		.split(/(?<=[,;()[{|·#]|[.!] | [-–—] |\/\/)/, mostClauses)
		.map(clause => withoutTitle(clause.slice(0, longestClause)))
		.filter(clause => wordsOf(clause)[0] !== 'name');
	const said = (topic: Condition['topic'], text: string, says: Condition['says']): Condition => ({
		topic,
		says,
		line,
		text: excerpt(text, 80).replaceAll(/^\W+|[\s,;()·-]+$/g, ''),
	});
	const isLimited = wordsOf(whole).some(word => ruleWords.limit.includes(word));
	const rules = clauses
		.filter(speaksOfLattice)
		.map(text => said('lattice', text, knownLattice(text, isLimited)));
	let goal = '';
	for (const clause of clauses) if (goal ? narrows(goal, clause) : isGoal(clause)) goal += clause;
	return isGoal(goal) ? [said('goal', goal, knownGoal(goal) ?? 'unclear'), ...rules] : rules;
}

/** The first condition that is unclear, or that another contradicts. */
const doubtful = (conditions: readonly Condition[]): Condition | undefined =>
	conditions.find(({says}) => says === 'unclear' || says !== conditions[0].says);

/** The board under the rules that the words give. Every jump on a triangular board may be called diagonal. */
export function statedBoard(board: Board, conditions: readonly Condition[]): [Board, string?] {
	const mentions = conditions.filter(each => each.topic === 'lattice');
	if (mentions.length === 0 || board.lattice === 'triangular') return [board];
	const rules = mentions.filter(({says}) => says);
	const unclear = doubtful(rules);
	const {says, text, line} = unclear ?? rules[0] ?? mentions[0];
	if (unclear) {
		const choices = [/tri|hex/i.test(text) ? 'triangular' : 'diagonal', 'square'] as const;
		const message = `${quoted(text)} may change which jumps are legal, and no lattice: line says how`;
		throw new InputError(message, {line}, {code: 'unclear-lattice', choices});
	}
	if (says === 'square' || says === 'diagonal')
		return [makeBoard(says, board.cells), `Took the lattice to be ${says}, as line ${line} says.`];
	return [board, `Took ${quoted(text)} for no rule; set the lattice to allow other jumps.`];
}

export function unclearGoal(what: string, line: number): InputError {
	const message = `${what}, and no finish: or max-pegs: line says what the goal is`;
	return new InputError(message, {line}, {code: 'unclear-goal'});
}

/** The goal that the words set, and a note on where they are. */
export function statedGoal(board: Board, conditions: readonly Condition[]): [Goal, string?] {
	// One peg is the goal anyway, and agrees with a finish in the centre.
	const goals = conditions.filter(({topic, says}) => topic === 'goal' && says !== 1);
	if (goals.length === 0) return [onePegAnywhere];
	const unclear = doubtful(goals);
	const {says, text, line} = unclear ?? goals[0];
	const note = `Took the goal from line ${line}, ${quoted(text)}.`;
	const hole = centerOf(board);
	if (!unclear && typeof says === 'number') return [{maxPegs: says}, note];
	if (!unclear && hole !== undefined) return [{finish: [hole]}, note];
	throw unclearGoal(`${quoted(text)} may set a goal`, line);
}
