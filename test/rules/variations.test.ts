import {expect, test} from 'vitest';
import {complement} from '../../source/rules/position.js';
import {onePegAnywhere} from '../../source/rules/puzzle.js';
import {everyFinish, everyStart} from '../../source/rules/variations.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';

const emptiesFor = (name, goal) =>
	everyStart({...cataloguePuzzle(name), goal}).flatMap(({board, start}) =>
		complement(board, start),
	);

// The triangles' counts are OEIS A130515.
test.each(
	Object.entries({
		'triangle-4': 3,
		'triangle-5': 17,
		'triangle-6': 29,
		'triangle-7': 27,
		'triangle-8': 80,
		'triangle-9': 125,
		'triangle-10': 108,
		english: 21,
		french: 10,
		wiegleb: 36,
		diamond: 17,
	}),
)('the position class allows %s %i single-vacancy problems', (name, count) => {
	const starts = everyStart({...cataloguePuzzle(name), goal: onePegAnywhere});
	expect(starts.flatMap(everyFinish)).toHaveLength(count);
});

test('starts are merged only by the symmetries that keep the goal', () => {
	expect(emptiesFor('triangle', onePegAnywhere)).toEqual([0, 1, 3, 4]);
	expect(emptiesFor('triangle', {finish: [0, 10, 14]})).toEqual([0, 1, 3, 4]);
	expect(emptiesFor('triangle', {finish: [12]})).toEqual([0, 1, 3, 4, 6, 7, 10, 11, 12]);
	expect(emptiesFor('triangle', {finish: [1]})).toHaveLength(15);
});

test('finishes are merged only by the symmetries that keep the start', () => {
	const finishesOf = name => everyFinish(cataloguePuzzle(name)).flatMap(({goal}) => goal.finish);
	expect(finishesOf('english')).toEqual([1, 16]);
	expect(finishesOf('cross')).toEqual([1, 13, 16, 31]);
});
