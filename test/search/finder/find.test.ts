import {expect, test} from 'vitest';
import {verify} from '../../../source/rules/solution.js';
import {Budget} from '../../../source/search/budget.js';
import {findRounds} from '../../../source/search/finder/find.js';
import {shortLineRounds} from '../../../source/search/finder/short-lines.js';
import {generate} from '../../../source/search/generate.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';

test.each(['triangle'])('solves %s', name => {
	const puzzle = cataloguePuzzle(name);
	for (const search of [findRounds, shortLineRounds]) {
		let found;
		for (const {jumps} of search(puzzle, new Budget())) if ((found = jumps)) break;
		expect(verify(puzzle, found).status).toBe('solved');
	}
	const made = generate(puzzle, 14, 1, new Budget());
	expect(verify(made.puzzle, made.jumps).status).toBe('solved');
});
