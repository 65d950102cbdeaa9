import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {momentsKept, Tape} from '../../source/search/watched/tape.js';
import {TracedSearch} from '../../source/search/watched/traced-search.js';
import {WatchedSearch} from '../../source/search/watched/watched-search.js';
import {checkTrace} from '../../source/text/trace/read-trace.js';
import {runTo, tick, watching} from '../../source/ui/screens/search/running.js';
import {boardOf, openApp, sideOf} from '../support/app.js';
import {named} from '../support/puzzles.js';
import {run, stepsIn} from '../trace/student.js';

const triangle = named('triangle');
const opened = text => openApp(triangle, {trace: checkTrace(triangle, text)});
const inOneLine = text => text.replaceAll(/\s+/g, ' ');

function momentsOf(search) {
	const moments = [];
	while (search.advance()) moments.push(search.now);
	return moments;
}

test.each(['plain', 'remember'])(
	'our own %s trace gives the moments of our own search',
	strategy => {
		const own = momentsOf(new WatchedSearch(triangle, {strategy, maxMemory: 64}));
		const steps = stepsIn(own.map(({event}) => event));
		const traced = momentsOf(new TracedSearch(triangle, () => steps));
		// No trace tells whether a dead end was remembered, or found to be one again.
		const outline = ({event: {kind, jump}, call, calls}) => [
			kind === 'seen' ? 'dead-end' : kind,
			jump,
			call.number,
			call.tried.map(branch => branch.calls),
			calls,
		];
		expect(traced.map(outline)).toEqual(own.map(outline));
		expect(traced.some(({event}) => event.kind === 'seen')).toBe(strategy === 'remember');
	},
);

test('a step far back reruns the trace', () => {
	const steps = stepsIn(
		run(triangle, {remembers: 'nothing', afterSolution: 'go on', mostSteps: momentsKept}),
	);
	const ended = tick(
		{...watching(new Tape(new TracedSearch(triangle, () => steps))), mode: 'skipping'},
		0,
	);
	expect(ended).toMatchObject({mode: 'ended', now: {line: momentsKept}});
	expect(runTo(ended, {kind: 'call', number: 3}).now).toMatchObject({line: 2, calls: 3});
});

test('the worked bug of the tour', () => {
	const app = opened(readFileSync('docs/trace.txt', 'utf8'));
	const atFault = app.screen();
	const [told] = /^Line 14.*\n.*/m.exec(readFileSync('docs/backtracking.md', 'utf8'));
	expect(inOneLine(atFault)).toContain(inOneLine(told));
	expect(boardOf(atFault).match(/\* ?\d+\*/g)).toEqual(['* 3*', '*12*']);
	expect(atFault).not.toMatch(/go on|skip/);
	const earlier = app.press('left left left');
	expect(earlier).toContain('Line 12 of the trace');
	expect(sideOf(earlier)).toContain('undo: 14-13-12 is popped');
	expect(sideOf(app.press('tab'))).toMatch(/14-13-12 +failed/);
	expect(app.press('tab : 2 enter')).toContain('Line 1 of the trace');
	expect(app.press('enter')).toBe(atFault);
	expect(app.press('n')).toContain('The trace ends here');
	expect(app.press('right')).toBe(atFault);
	expect(app.press('esc')).toContain('enter solve');
});

test('a sound trace opens at its start, with its own names for the holes', () => {
	const app = opened('go 6 3 1\ngo 4 5 6\ngo 1 2 4');
	expect(app.screen()).toContain('Sound: 4 calls');
	expect(sideOf(app.press('right'))).toContain('make 6 over 3 into 1');
});
