// Words around a picture may change the question. Those that do are read or refused, never dropped.
import {centerOf, makeBoard, type Board} from '../../rules/board.js';
import type {Lattice} from '../../rules/lattice.js';
import {onePegAnywhere, type Goal} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {pegWord as peg} from './legend.js';
import type {Line} from './lines.js';
import {quoted} from './quoted.js';

/** A clause that speaks of the goal or the lattice, and what it says if that is beyond doubt. */
export type Statement = {readonly text: string; readonly line: number} & (
	| {readonly topic: 'goal'; readonly says?: 'center' | number}
	| {readonly topic: 'lattice'; readonly says?: Lattice}
);

const anyOf = (words: string): RegExp => new RegExp(String.raw`\b(?:${words})\b`, 'i');

const onePeg = `(?:one|1|single) (?:remaining )?${peg}|(?:only|just|all (?:${peg} )?but) one(?: ${peg})?`;

const goalCue = anyOf(
	[
		String.raw`goals?|objective|aim|destination|survivor|complement|win(?:ning)? (?:condition|by|if|when)`,
		String.raw`target(?=\W*\w|\W{0,2}[:=]\s*[[({])|(?<=[=:] | is (?:the )?)target`,
		String.raw`finish(?:es|ing)?(?! (?:this|it|line))|(?:finished|end(?:s|ed|ing)?) (?:up|in|at|on|with|where)`,
		String.raw`end(?:s|ing| (?:row|col|column|x|y))?(?=\W{0,2}[:=](?:\W*\w|\s*[[({]))`,
		String.raw`leav(?:e|ing) \w+|(?:reduce[\w ]{0,12}|down) to|max ${peg}|${peg} (?:left|remain(?:s|ing)?)(?!\W*\d)`,
		`(?:last|final|remaining|end(?:ing)?) (?:${peg}|one in|hole|pos|position|cell|square)`,
		String.raw`(?:(?:in)?to|(?:one|single) ${peg} (?:in|at|on)) (?:the )?(?:cent(?:er|re)|middle|[a-i]\d)`,
	].join('|'),
);

const latticeCue = anyOf(
	[
		String.raw`diag(?:s|onal\w*)?|(?:8|eight)[ -](?:way|directions?)|triangular|hex(?:agonal)?`,
		'torus|toroidal|wraps? ?around|edges wrap',
		String.raw`(?:king|knight|(?:only|no) (?:horizontal|vertical|\w+wards?)) (?:jump|move)s`,
	].join('|'),
);

/** The words that a goal can hold without meaning anything but one peg at the end. */
const goalFiller = new RegExp(
	anyOf(
		`${onePeg}|(?:last|final|the) ${peg}|last one|get|into|remove|goal|target|aim|objective|is|it|to|the|an?|your?|only|just|exactly|` +
			'must|should|try|finish(?:es|ing)?|end(?:s|ing)?|up|leav(?:e|ing)|left|remain(?:s|ing)?|in|at|on|of|be|with|hole|board|position',
	),
	'gi',
);

const wordsOf = (text: string): string => (text.match(/[\p{L}\d?]+/gu) ?? []).join(' ');

/** Any word that is not known leaves the goal in doubt: it may be "not", "or" or "corner". */
function goalSaidIn(text: string): 'center' | number | undefined {
	const rest = wordsOf(text.replaceAll(goalFiller, ''));
	if (/^(?:center|centre|central|middle)$/i.test(rest)) return 'center';
	if (anyOf(`${onePeg}|anywhere`).test(text) && /^(?:anywhere)?$/i.test(rest)) return 1;
	const most = new RegExp(`^most ([1-9]\\d{0,2})(?: ${peg})?$`, 'i').exec(rest);
	return most ? Number(most[1]) : undefined;
}

const diagonals = 'diagonal(?:s|ly| (?:jump|move|capture)s?)?(?: are| is)?';
const yes = '(?:allowed|permitted|legal|ok|on|enabled|true|yes)';
const no =
	'(?:(?:not|never) (?:allowed|permitted)|disallowed|forbidden|illegal|off|disabled|false|no)';

const latticeClauses: readonly (readonly [Lattice, RegExp])[] = (
	[
		['square', `(?:no|without) ${diagonals}(?: ${yes})?|(?:allow )?${diagonals}(?: ${yes})? ${no}`],
		['diagonal', `with ${diagonals}|(?:allow )?${diagonals}(?: ${yes})+|lattice diagonal`],
	] as const
).map(([lattice, clause]) => [lattice, new RegExp(`^(?:${clause})$`, 'i')]);

function latticeSaidIn(text: string, line: string): Lattice | undefined {
	const words = wordsOf(text.replace(/n['’]t\b/, ' not'));
	const lattice = latticeClauses.find(([, clause]) => clause.test(words))?.[0];
	const isQualified = anyOf('no|not|only|except|but|if').test(line);
	return lattice === 'diagonal' && isQualified ? undefined : lattice;
}

/** More than a puzzle could use; a longer line is a whole collection. */
const mostClauses = 1000;

const mostStatements = 4;

const clauseEnd = /(?<=[,;()[{|·#]|[.!] | [-–—] |\/\/)/;

/** `finalPeg` and `final_peg` are words too. */
const spelledOut = (text: string): string =>
	text.replaceAll(/(?<=[a-zA-Z])_|(?<=[a-z])(?=[A-Z])/g, ' ');

export function statementsIn({text: whole, number: line}: Line): Statement[] {
	const text = spelledOut(whole);
	const hasCue = (clause: string): boolean => goalCue.test(clause) || latticeCue.test(clause);
	if (!hasCue(text)) return [];
	const clauses: string[] = [];
	for (const clause of text.split(clauseEnd, mostClauses)) {
		// What follows a goal may narrow it, as in "leave one peg (in a corner)".
		const last = clauses.at(-1) ?? '';
		const isApart =
			/(?:[.!] |\))$/.test(last) && !anyOf(`cent\\w+|middle|corner|hole|${peg}`).test(clause);
		if (goalCue.test(last) && !isApart && !latticeCue.test(clause) && last.length < 400)
			clauses[clauses.length - 1] += clause;
		else clauses.push(clause.replace(/^[^:]*: /, title => (hasCue(title) ? title : '')));
	}
	const cued = clauses.filter(hasCue);
	// A line that says too much, or says it across clauses, is one statement.
	return (cued.length > 0 && cued.length <= mostStatements ? cued : [text]).flatMap(
		(clause): Statement[] => {
			const about = {
				text: clause
					.replace(/^\W+/, '')
					.slice(0, 400)
					.replace(/[\s,;)·-]+$/, ''),
				line,
			};
			return [
				{...about, topic: 'goal', says: goalSaidIn(about.text)} as const,
				{...about, topic: 'lattice', says: latticeSaidIn(about.text, text)} as const,
			].filter(({topic}) => (topic === 'goal' ? goalCue : latticeCue).test(clause));
		},
	);
}

/** The first statement that is in doubt, or that another contradicts. */
const doubtful = (statements: readonly Statement[]): Statement | undefined =>
	statements.find(({says}) => says === undefined || says !== statements[0].says);

/** The board under the rules that the words give. Every jump on a triangular board may be called diagonal. */
export function statedBoard(board: Board, statements: readonly Statement[]): [Board, string[]] {
	const rules = statements.filter(each => each.topic === 'lattice');
	if (rules.length === 0 || board.lattice === 'triangular') return [board, []];
	const unclear = doubtful(rules);
	if (unclear) {
		throw new InputError(
			`${quoted(unclear.text)} may change which jumps are legal, and no lattice: line says how`,
			{line: unclear.line},
			{
				code: 'unclear-lattice',
				choices: [/tri|hex/i.test(unclear.text) ? 'triangular' : 'diagonal', 'square'],
			},
		);
	}
	const [{says = board.lattice, line}] = rules;
	return [makeBoard(says, board.cells), [`Took the lattice to be ${says}, as line ${line} says.`]];
}

export const unclearGoal = (what: string, line: number): InputError =>
	new InputError(
		`${what}, and no finish: or max-pegs: line says what the goal is`,
		{line},
		{code: 'unclear-goal'},
	);

/** The goal that the words set, and a note on where they are. */
export function statedGoal(board: Board, statements: readonly Statement[]): [Goal, string[]] {
	const goals = statements.filter(each => each.topic === 'goal');
	if (goals.length === 0) return [onePegAnywhere, []];
	const [{says, line, text}] = goals;
	const notes = [`Took the goal from line ${line}, ${quoted(text)}.`];
	const center = centerOf(board);
	const unclear = doubtful(goals);
	if (!unclear && typeof says === 'number') return [{maxPegs: says}, notes];
	if (!unclear && center !== undefined) return [{finish: [center]}, notes];
	throw unclearGoal(`${quoted(unclear?.text ?? text)} may set a goal`, unclear?.line ?? line);
}
