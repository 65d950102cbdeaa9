import {expect, test} from 'vitest';
import {seededRandom} from '../../source/search/random.js';
import {countAt, Counts} from '../../source/search/sweep/counts.js';
import {allShortcuts} from '../../source/search/sweep/sweep.js';
import {sweepFor} from '../../source/search/sweep/winning.js';
import {legalJumps, makeJump} from '../../source/rules/position.js';
import {named, unlimited} from '../support/puzzles.js';

const random = seededRandom(1);

/** Digits near their greatest value, where a double would be the first to round. */
const crowded = (places, length) =>
	Array.from({length: places}, () => Float64Array.from({length}, () => 2 ** 42 - 1 - random(1000)));

test.each([
	[1, 1],
	[2, 3],
])('totals of %i and %i digits are exact', (left, right) => {
	const [a, b] = [left, right].map(places => new Counts(null, null, crowded(places, 3000)));
	const images = Uint16Array.from({length: 3000}, () => 11 + random(2));
	const sum = term => images.reduce((total, times, at) => total + BigInt(times) * term(at), 0n);
	expect(a.total(images)).toBe(sum(at => countAt(a.digits, at)));
	expect(a.totalOfProducts(b, images)).toBe(
		sum(at => countAt(a.digits, at) * countAt(b.digits, at)),
	);
});

test.each([true, false])('sums carry into as many places as they need (blocks: %s)', blocks => {
	const puzzle = named('english');
	const shortcuts = {...allShortcuts, blocks, symmetry: false};
	const sweep = sweepFor(puzzle, unlimited(), {shortcuts});
	const levels = [sweep.levelOf(32, [puzzle.start])];
	while (levels.length < 6) levels.unshift(sweep.next(levels[0], 'forward'));
	const [next, level] = levels;
	const counts = new Counts(sweep, next, crowded(5, next.size));
	const known = new Map(
		Array.from({length: next.size}, (_, at) => [
			sweep.positionAt(next, at).join(),
			countAt(counts.digits, at),
		]),
	);
	const {digits} = counts.summedOver(level, 'forward');
	expect(digits).toHaveLength(6);
	for (let at = 0; at < level.size; at++) {
		const position = sweep.positionAt(level, at);
		const onward = legalJumps(puzzle.board, position).map(jump => makeJump(position, jump).join());
		expect(countAt(digits, at)).toBe(onward.reduce((sum, each) => sum + known.get(each), 0n));
	}
});
