import {expect, test} from 'vitest';
import {cataloguePuzzle} from '../../source/text/catalogue.js';
import {holeNames, notations, parseHoles} from '../../source/text/notation.js';

const {board: english} = cataloguePuzzle('english');
const {board: triangle} = cataloguePuzzle('triangle');

test.each(notations)('every hole is read back from its name in %s', notation => {
	for (const board of [english, triangle]) {
		const names = holeNames(board, notation);
		expect(names.flatMap(name => parseHoles(board, name, notation))).toEqual([...names.keys()]);
	}
});

test('a row comes before its column, which on a triangle counts along the row', () => {
	expect(holeNames(english, 'rowcol0')[0]).toBe('(0,2)');
	expect(holeNames(triangle, 'rowcol1').slice(0, 4)).toEqual(['(1,1)', '(2,1)', '(2,2)', '(3,1)']);
});

test.each(['2,3;3,3', '(2,3),(3,3)', '(2, 3) [3, 3]', '2 3; center', 'd3;03,03'])(
	'%s is two holes as row and column',
	text => {
		expect(parseHoles(english, text, 'rowcol0')).toEqual([9, 16]);
	},
);

test('numbers that can be no rows and columns count from 0, in any notation', () => {
	expect(['3', '4,9,14'].map(text => parseHoles(english, text, 'rowcol1'))).toEqual([
		[3],
		[4, 9, 14],
	]);
	expect(parseHoles(english, '3,b', 'letters')).toEqual([1, 3]);
});

test.each([
	['0,0', /no hole "0,0".*\(0,2\) to \(6,4\)/],
	['2,3,4', /a row lacks its column/],
	['3,3;3,3', /3,3 is named twice/],
])('%s is refused as row and column', (text, message) => {
	expect(() => parseHoles(english, text, 'rowcol0')).toThrow(message);
});

test.each([
	['3,3', ['rowcol0', 'rowcol1']],
	['(0,2)', ['rowcol0']],
	['9,9', []],
	['40', []],
])('as numbers, %s is refused with the notations that can read it', (text, choices) => {
	expect(() => parseHoles(english, text, 'index0')).toThrow(expect.objectContaining({choices}));
});
