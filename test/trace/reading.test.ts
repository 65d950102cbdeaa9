import {describe, expect, test} from 'vitest';
import {checkSteps} from '../../source/rules/trace/check.js';
import {InputError, orRefusal} from '../../source/text/input-error.js';
import {causeSentences, faultSentence, soundSentences} from '../../source/text/trace/in-words.js';
import {checkTrace, isTrace} from '../../source/text/trace/read-trace.js';
import {summaryOf} from '../../source/text/trace/summary.js';
import {named} from '../support/puzzles.js';
import {dice, run, slips, stepsIn} from './student.js';
import {printed, wordings} from './wordings.js';

const triangle = named('triangle', 0, {maxPegs: 3});
const plain = {remembers: 'nothing', afterSolution: 'go on', mostSteps: 120};
const pushAndPop = wordings['push and pop'];
const textOf = (style, wording = pushAndPop, puzzle = triangle) =>
	printed(puzzle, run(puzzle, {...plain, ...style}), wording).text;
const verdictOf = (text, puzzle = triangle) => checkTrace(puzzle, text).verdict;
const calls = checkSteps(triangle, () => stepsIn(run(triangle, plain))).calls;

test('of generated traces, sound and faulty, none is misjudged and 9 in 10 are read', () => {
	const random = dice(3);
	const traces = Object.values(wordings).flatMap(wording =>
		[undefined, random.pick(slips)].map(slip => {
			const puzzle = named('triangle', random.below(15), {maxPegs: 1 + random.below(3)});
			const events = run(puzzle, {...random.style(), slip, mostSteps: 60}, random);
			const {text, steps} = printed(puzzle, events, wording);
			const prompted = random.pick(['', 'Which hole is empty (0-14)? ']) + text;
			return {puzzle, steps, text: prompted, trace: orRefusal(() => checkTrace(puzzle, prompted))};
		}),
	);
	const read = traces.filter(({trace}) => !(trace instanceof InputError));
	for (const {puzzle, steps, text, trace} of read) {
		const due = summaryOf(checkSteps(puzzle, () => steps));
		expect([text, summaryOf(trace.verdict)]).toEqual([text, due]);
		expect(summaryOf(checkTrace(puzzle, text, trace.found).verdict)).toEqual(due);
	}
	expect(read.length / traces.length).toBeGreaterThanOrEqual(0.9);
});

test('given formats are believed, and an undo need not name its jump', () => {
	const formats = {format: '({from}, {over}, {into})', undoFormat: 'pop'};
	expect(checkTrace(triangle, textOf({}), formats)).toMatchObject({
		verdict: {calls},
		found: undefined,
	});
	const swapped = {format: 'push ({into}, {over}, {from})', undoFormat: 'pop'};
	expect(checkTrace(triangle, textOf({}), swapped).verdict.fault.line).toBe(1);
});

test('an undo may be the jump reversed, in the same words, unless a bug makes that unclear', () => {
	const wording = {
		make: ({jump}) => `${jump.from} -> ${jump.into}`,
		undo: ({jump}) => `${jump.into} -> ${jump.from}`,
	};
	expect(verdictOf(textOf({}, wording))).toMatchObject({status: 'sound', calls});
	const puzzle = named('triangle');
	const slipped = slip => verdictOf(textOf({slip, countsPegs: true}, wording, puzzle), puzzle);
	expect(summaryOf(slipped('undo-over')).causes).toEqual(['undo-over']);
	expect(() => slipped('undo-into')).toThrow(/worded just like the jumps/);
});

test('a trace may be cut off at any character', () => {
	const wording = {
		...wordings['depths and pairs'],
		undo: ({jump}) => `undo ${jump.from} ${jump.into}`,
	};
	const text = textOf({mostSteps: 30}, wording);
	const cuts = [...text.matchAll(/1(?=\d\n)/g)].map(({index}) => index + 1).slice(1);
	expect(cuts.length).toBeGreaterThan(2);
	for (const end of [...cuts, ...[2, 5, 9].map(less => text.length - less)])
		expect(verdictOf(text.slice(0, end)).status).toBe('sound');
});

test('a crash report is no run of undos', () => {
	const text = textOf({mostSteps: 6}) + '  File "pegs.py", in search\n'.repeat(4);
	expect(verdictOf(text)).toMatchObject({status: 'sound', calls: 7});
});

test('an undo that names the wrong jump is not taken for a bare one', () => {
	let latest;
	const make = event => pushAndPop.make((latest = event));
	const text = textOf({}, {make, undo: () => pushAndPop.undo(latest)});
	const lines = text.split('\n');
	const line = 1 + lines.findIndex((each, at) => each === lines[at - 1]);
	expect(verdictOf(text).fault).toMatchObject({kind: 'bad-undo', line});
});

test('the landing hole may come first', () => {
	const [make, undo] = ['do', 'undo'].map(
		word =>
			({jump}) =>
				`${word} ${jump.into} ${jump.from}`,
	);
	expect(verdictOf(textOf({}, {make, undo}))).toMatchObject({status: 'sound', calls});
});

describe('jumps that are only considered are not blamed', () => {
	const consider = ({jump}) => `testing ${jump.from} ${jump.over} ${jump.into}`;
	const isLegal = ({jump, pegs}) => pegs[jump.from] && pegs[jump.over] && !pegs[jump.into];
	test.each([
		['beside the makes', {...pushAndPop, consider}],
		['in place of the makes', {consider, undo: pushAndPop.undo}],
		[
			'and given up as if undone',
			{
				consider: event => [consider(event), ...(isLegal(event) ? [] : [pushAndPop.undo(event)])],
				undo: pushAndPop.undo,
			},
		],
	])('%s', (_, wording) => {
		const style = {considers: true, mostSteps: 24};
		const {calls} = verdictOf(textOf(style));
		expect(verdictOf(textOf(style, wording))).toMatchObject({status: 'sound', calls});
	});
});

test('lines that differ only in a time and a count keep their own jumps', () => {
	let count = 5000;
	const [make, undo] = [pushAndPop.make, pushAndPop.undo].map(
		words => event => `09:15:02,${count} step ${count++}: ${words(event)}`,
	);
	expect(verdictOf(textOf({}, {make, undo}))).toMatchObject({status: 'sound', calls});
});

test('beyond the first lines, the format holds and a fault is still found', () => {
	const lines = textOf({mostSteps: 5200}).trimEnd().split('\n');
	const at = lines.findLastIndex(line => line.startsWith('pop'));
	expect(verdictOf(lines.with(at, 'pop (3, 1, 0)').join('\n')).fault).toMatchObject({
		kind: 'bad-undo',
		line: at + 1,
	});
});

test.each([
	['no jumps', 'hello\nworld\n', /no jumps of this board.*"make 3 1 0"/],
	['no undos', textOf({}, {make: pushAndPop.make}, named('triangle')), /^line \d+: .*with no undo/],
	[
		'two wordings for an undo',
		textOf(
			{},
			{...pushAndPop, undo: ({depth}) => (depth % 2 ? 'dead end' : 'no more')},
			named('triangle'),
		),
		/undo/,
	],
	[
		'undos of only some jumps',
		textOf(
			{},
			{...pushAndPop, undo: event => (event.jump.from > 9 ? 'pop' : [])},
			named('triangle'),
		),
		/undo/,
	],
	[
		'the whole path in each line',
		'3-1-0 5-4-3 0-2-5 6-3-1 8-7-6 9-5-2 10-6-3 1-3-6 12-11-10 10-6-3'
			.split(' ')
			.map((_, at, jumps) => `path: ${jumps.slice(0, at + 1).join(', ')}`)
			.join('\n'),
		/^line \d+: /,
	],
	['one endless line', '3-0 '.repeat(50_000), /with no undo/],
	['another start', textOf({}, pushAndPop, named('triangle', 4)), /starts with hole 4 empty/],
	[
		'a hole that is not there',
		`${textOf({}, pushAndPop, named('triangle'))}push (13, 14, 15)\npop (13, 14, 15)`,
		/line 121: there is no hole 15/,
	],
])('a trace with %s is refused, not blamed', (_, text, message) => {
	expect(() => verdictOf(text, named('triangle'))).toThrow(message);
});

test('a trace may have exactly 10 million lines', () => {
	const text = `make 3 1 0${'\n'.repeat(10_000_000)}`;
	expect(verdictOf(text)).toMatchObject({status: 'sound', calls: 2});
	expect(() => verdictOf(`${text}.`)).toThrow(/over 10,000,000 lines/);
});

test('a search is told from solutions', () => {
	const listing = {solution: wordings['pictures and the solution between'].solution};
	const stuck = textOf({mostSteps: 4}) + 'push (8, 7, 6)\npop (8, 7, 6)\n'.repeat(20);
	expect(
		[textOf({}), stuck, textOf({mostSteps: 400}, listing)].map(text =>
			isTrace(triangle, text, {}, 1),
		),
	).toEqual([true, true, false]);
});

function told(text, puzzle) {
	const {verdict, names} = checkTrace(puzzle, text);
	if (verdict.status === 'sound') return soundSentences(names, puzzle, verdict).join('\n');
	return [
		faultSentence(names, puzzle.board, verdict.fault),
		...causeSentences(names, verdict),
	].join('\n');
}

test.each([
	[
		'undo-from',
		/It looks as if your undo does not put the peg back in the hole that it left: \S+ was undone on line \d+\.$/,
	],
	['undo-over', /your undo does not put back the peg that was jumped over: \S+ was undone/],
	[
		'undo-into',
		/hole (\d+) is empty.*\n.*leaves the peg in the landing hole: \d+-\d+-\1 was undone/,
	],
	['unchecked-from', /makes (\d+)-\S+, but hole \1 is empty\.\n.*a peg to move\.$/],
	['unchecked-over', /makes \d+-(\d+)-\d+, but hole \1 is empty\.\n.*a peg to jump over\.$/],
	['unchecked-into', /-(\d+), but hole \1 holds a peg\.\n.*the landing hole is empty\.$/],
	['first-option-only', /returns without trying.*\n.*returns when its first option fails/],
	['undo-all', /your board is never restored/],
	['make-over', /does not remove the peg that was jumped over: \S+ was made on line 1\./],
])('the words for %s', (slip, words) => {
	const puzzle = named('triangle');
	const {text} = printed(puzzle, run(puzzle, {...plain, slip}, dice(4)), pushAndPop);
	expect(told(text, puzzle)).toMatch(words);
});

test('the words for missing-jump', () => {
	const puzzle = named('triangle-4', 1);
	const jumps = puzzle.board.jumps.filter(({from, into}) => from !== 0 || into !== 5);
	const text = textOf({}, pushAndPop, {...puzzle, board: {...puzzle.board, jumps}});
	expect(told(text, puzzle)).toMatch(/without trying 0-2-5, which is legal\.\n.*lacks 0-2-5,/);
});

test('a search for another goal is told so', () => {
	const text = textOf(
		{afterSolution: 'unwind', mostSteps: 4000},
		pushAndPop,
		named('triangle', 0, {maxPegs: 2}),
	);
	expect(told(text, named('triangle'))).toMatch(
		/as if the 2 pegs left on line \d+ were a solution/,
	);
});

test('where no slip fits, the words say where to look', () => {
	const puzzle = named('triangle');
	expect(told('go 3 1 0\nback 3 1 0\ngo 5 2 0\nback 5 2 0', puzzle)).toMatch(/call tries nothing/);
	const upwards = puzzle.board.jumps.filter(({from, into}) => from > into);
	const twice = [...upwards, ...upwards.map(jump => ({...jump}))];
	const doubled = {...puzzle, board: {...puzzle.board, jumps: twice}};
	expect(told(textOf({mostSteps: 700}, pushAndPop, doubled), puzzle)).toMatch(/No call ever makes/);
	const givesUp = textOf({slip: 'first-option-only'}, pushAndPop, puzzle);
	expect(told(`${givesUp}push (5, 4, 0)`, puzzle)).toMatch(
		/without trying.*\nLine \d+ makes 5-4-0, but the board has no such jump/,
	);
});

test('a search for a better solution is not told to check its goal test', () => {
	expect(told(textOf({}), triangle)).toMatch(/^Sound: [^\n]*$/);
});

test('a search that prunes is told of its first skip', () => {
	const puzzle = named('triangle-4', 0);
	expect(told('make 3 1 0\nundo 3 1 0', puzzle)).toMatch(
		/^Sound.*\n.*first is 5-4-3, as call 2 returns on line 2/,
	);
});

test('a sound search whose program may still go wrong is told where', () => {
	const small = named('triangle-4', 1);
	const whole = textOf({mostSteps: Infinity}, pushAndPop, small);
	expect(told(whole, small)).toMatch(/meets the goal on line \d+, and searches on/);
	expect(told(whole.slice(0, whole.indexOf('pop')), small)).toMatch(/at its first dead end/);
	const forTwo = named('triangle', 0, {maxPegs: 2});
	const text = textOf({afterSolution: 'exit', mostSteps: Infinity}, pushAndPop, forTwo);
	expect(told(text, named('triangle'))).toMatch(/at a dead end with 2 pegs/);
	expect(told(text, forTwo)).toMatch(/^Sound: \d+ calls, 1 solution\.[^.]+\.$/);
});
