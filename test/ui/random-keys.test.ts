import {setImmediate} from 'node:timers/promises';
import stringWidth from 'fast-string-width';
import {expect, onTestFinished, test} from 'vitest';
import {positionsAlong} from '../../source/rules/position.js';
import {verify} from '../../source/rules/solution.js';
import {pick, seededRandom} from '../../source/search/random.js';
import {jumpsOf} from '../../source/search/watched/backtrack.js';
import {solutionOn} from '../../source/ui/model/navigation.js';
import {jumpsIn} from '../../source/ui/model/turns.js';
import {openApp} from '../support/app.js';
import {scratchFolder} from '../support/scratch.js';

// No q, which would end the walk, and no slash or tilde, so that every save stays in the scratch folder.
const everyKey = (
	'up down left right up down left right enter enter enter enter esc esc esc space tab backspace ' +
	'ctrl-s ctrl-u b r d m f o e a s p t c w g u U 0 1 2 5 x n y . + - ? h j é'
).split(' ');

const sizes = [
	[80, 24],
	[80, 24],
	[60, 20],
	[56, 14],
	[55, 30],
	[40, 18],
	[32, 14],
	[20, 6],
	[1, 1],
	[120, 36],
];

/** The game that a screen shows, as a start and the jumps made from it. */
function gameOn({screen}) {
	if (screen.kind === 'search')
		return {start: screen.run.puzzle.start, jumps: jumpsOf(screen.tape.at(screen.at).event.top)};
	if ('turns' in screen) {
		const {states} = screen.turns;
		return {
			start: states[0].position,
			jumps: jumpsIn(states),
			positions: states.map(({position}) => position),
		};
	}
	return ['result', 'dual'].includes(screen.kind) && screen.run.solutions.length > 0
		? solutionOn(screen)
		: undefined;
}

function faultsOf(app, [columns, rows]) {
	const state = app.store.get();
	const lines = app.screen().split('\n');
	const game = gameOn(state);
	const isIllegal =
		game && verify({...state.puzzle, start: game.start}, game.jumps).status === 'illegal';
	const isOffTrack =
		game?.positions && String(game.positions) !== String(positionsAlong(game.start, game.jumps));
	const fits = columns >= 32 && rows >= 14;
	return [
		lines.length > rows && 'too tall',
		lines.some(line => stringWidth(line) > columns) && 'too wide',
		fits && !lines[1].startsWith('╭─ ') && 'no pane',
		fits && lines.some(line => line.startsWith('│') && !/[│╮╯]$/.test(line)) && 'a broken frame',
		/undefined|NaN|ERROR/.test(app.screen()) && 'garbage',
		(isIllegal || isOffTrack) && 'an illegal position',
	].filter(Boolean);
}

test.each([
	['triangle', 1, 1500],
	['triangle-4', 2, 1000],
	['cross', 3, 1000],
	['triangle-12', 4, 500],
])('random keys and resizes on %s never break the app', async (name, seed, count) => {
	const home = process.cwd();
	onTestFinished(() => process.chdir(home));
	process.chdir(scratchFolder());
	const random = seededRandom(seed);
	const app = openApp(name);
	const screens = new Set();
	let size = sizes[0];
	for (let step = 0; step < count; step++) {
		const key = pick(everyKey, random);
		if (random(25) === 0) app.resize(...(size = pick(sizes, random)));
		else app.press(key);
		// Lets clocks tick and workers answer.
		await setImmediate();
		const state = app.store.get();
		screens.add(state.screen.kind);
		expect(faultsOf(app, size), `step ${step}, ${key}:\n${app.screen()}`).toEqual([]);
	}
	expect(screens.size).toBeGreaterThan(6);
});
