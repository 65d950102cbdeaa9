import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {
	afterTime,
	frameInterval,
	shifted,
	startingPace,
} from '../../source/ui/screens/search/running.js';
import {openApp} from '../support/app.js';

beforeEach(() => void vi.useFakeTimers({toFake: ['setInterval', 'clearInterval', 'performance']}));
afterEach(() => void vi.useRealTimers());

/** Lets time pass until the screen shows this, and gives the seconds that it took. */
function secondsUntil(app, wanted) {
	const began = performance.now();
	while (!app.screen().match(wanted)) {
		expect(vi.getTimerCount(), `the clock stopped before ${wanted}`).toBe(1);
		app.tick();
	}
	return (performance.now() - began) / 1000;
}

test('the first search slows down to explain its first undos, and still ends within 20 s', () => {
	const app = openApp();
	const began = performance.now();
	app.press('enter');
	secondsUntil(app, 'Dead end: 3 pegs and no jump');
	expect(secondsUntil(app, /undos 1 [^]*Backtracking/)).toBeGreaterThanOrEqual(1.5);
	expect(secondsUntil(app, /undos 5 [^]*Backtracking/)).toBeGreaterThanOrEqual(2.5);
	secondsUntil(app, 'Solved: 2 pegs left');
	expect(performance.now() - began).toBeLessThan(18_000);
	expect(vi.getTimerCount()).toBe(0);
});

test('the pace starts slowly, and gets through a whole budget of calls in eight seconds', () => {
	const stepsWithin = (seconds, from) => {
		let [pace, steps] = [from, 0];
		while (pace.seconds < seconds - 0.01) {
			const due = afterTime(pace, frameInterval(pace));
			[pace, steps] = [due.pace, steps + due.steps];
		}
		return steps;
	};
	expect(stepsWithin(2, startingPace)).toBe(6);
	// A call makes, undoes, and at most once meets a dead end.
	expect(stepsWithin(8, startingPace)).toBeGreaterThan(3 * 200_000);
	expect(stepsWithin(8, shifted(startingPace, -1))).toBe(16);
});

test('a replay makes a jump a second, and stops once the last has been seen', () => {
	const app = openApp('cross');
	app.press('enter enter r');
	expect(secondsUntil(app, 'finished')).toBeCloseTo(5.58);
	expect(vi.getTimerCount()).toBe(0);
});

test('in a replay the peg travels, and takes its neighbour as it passes', () => {
	const app = openApp();
	app.press('enter enter r');
	secondsUntil(app, 'jump 2 of');
	const rows = [];
	for (let frame = 0; frame < 8; frame++, app.tick())
		rows.push(app.screen().split('\n')[app.placeOf('( 6)').y - 2].slice(10, 28).trim());
	expect(rows).toMatchInlineSnapshot(`
		[
		  "3 ←←( 4)←(  )",
		  "3 ←←( 4(  ) 5",
		  "3 ←←( (  )← 5",
		  "3 ←←(  )←←← 5",
		  "3 ←(  ) ←←← 5",
		  "3(  ) 4 ←←← 5",
		  "(  )← 4 ←←← 5",
		  "( 3)←←← 4 ←←← 5",
		]
	`);
});

test('digits that come far apart name two holes', () => {
	const app = openApp();
	app.press('1');
	app.tick();
	expect(app.press('2')).toContain('hole 2 empty');
});

test.each([
	['paused', 'space', 'space'],
	['covered by the help', '?', 'esc'],
	['cancelled', 'esc', 'enter'],
])('a search that is %s has no clock', (_, stop, goOn) => {
	const app = openApp();
	app.press(`enter + + ${stop}`);
	expect(vi.getTimerCount()).toBe(0);
	app.press(goOn);
	expect(vi.getTimerCount()).toBe(1);
});

test('screens that have been left no longer listen to the store', () => {
	const app = openApp();
	const {size} = app.store.listeners;
	app.press('enter enter r d esc esc');
	expect([size > 0, app.store.listeners.size]).toEqual([true, size]);
});
