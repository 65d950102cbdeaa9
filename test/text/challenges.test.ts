import {expect, test} from 'vitest';
import {remeasured} from '../../scripts/bench/ladder.js';
import {challenges} from '../../source/text/challenges.js';

// `npm run bench -- ladder` checks the rest too.
const quick = challenges().filter(({puzzle}) => puzzle.start.length < 32);

test.each(quick)('$id has the par and the odds that it claims', challenge => {
	expect(remeasured(challenge)).toEqual({par: challenge.par, odds: challenge.odds});
});

test('each step up is 1.4 to 2.7 times as hard', () => {
	const steps = challenges()
		.slice(1)
		.map(({odds}, index) => odds / challenges()[index].odds);
	expect(Math.min(...steps)).toBeGreaterThanOrEqual(1.4);
	expect(Math.max(...steps)).toBeLessThanOrEqual(2.7);
});

test('saved progress still finds the challenges that it refers to', () => {
	const ids = challenges().map(({id}) => id);
	const released =
		'three-pack candle six-pack ring l-pack hat cross mushroom triangle plus triangle-inside ' +
		'spider spindle pyramid triangle-top triangle-side eyes inner-corner arrow lozenge bobbin ' +
		'fireplace hourglass lantern bells mask crowns buckle padlocks central-game';
	expect(ids).toEqual(expect.arrayContaining(released.split(' ')));
	expect(new Set(ids).size).toBe(ids.length);
});
