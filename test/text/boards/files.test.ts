// Files as people and programs save them. `expected.json` has, for each, the words of its refusal,
// the puzzle that it is under its flags, or both.
import {readdirSync} from 'node:fs';
import {expect, test} from 'vitest';
import {makeRequest} from '../../../source/commands/request.js';
import expected from './files/expected.json';
import {refusalOf} from './support.js';

const folder = 'test/text/boards/files';
const cases = Object.entries(expected);

test('every file has its case', () => {
	expect(readdirSync(folder).sort()).toEqual([...Object.keys(expected), 'expected.json'].sort());
});

test.each(cases.filter(([, {puzzle}]) => puzzle))('%s is read', (file, {flags = {}, puzzle}) => {
	const {board, start, goal} = makeRequest(flags, `${folder}/${file}`).puzzle;
	expect({lattice: board.lattice, holes: board.cells.length, start, goal}).toMatchObject(puzzle);
});

test.each(cases.filter(([, {refusal}]) => refusal))('%s is refused', (file, {refusal}) => {
	const message = refusalOf(() => makeRequest({}, `${folder}/${file}`));
	for (const words of refusal) expect(message).toContain(words);
	// No flag can help where there is no picture.
	expect(message.includes('--')).toBe(!/no picture|no board|UTF-8/.test(message));
});
