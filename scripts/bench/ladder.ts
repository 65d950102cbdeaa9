import {Budget, defaultLimits, fewestMoves, winChance} from '../../source/search/index.js';
import {challenges, type Challenge} from '../../source/text/challenges.js';
import {median, pegwise, table} from './measure.js';

/** A challenge's figures, worked out afresh. It has no par unless that is proved. */
export function remeasured({puzzle}: Challenge): {par?: number; odds: number} {
	const unhurried = (): Budget => new Budget({...defaultLimits, timeLimit: 0});
	const best = fewestMoves(puzzle, unhurried());
	return {
		par: best.status === 'solved' && best.optimal ? best.moves : undefined,
		odds: Number((1 / winChance(puzzle, unhurried())).toPrecision(3)),
	};
}

/** Checks the whole ladder; the tests leave out its two full English boards. */
export function ladder(): void {
	const print = table('The challenges', 'challenge', 'pegs', 'random play wins 1 in', 'par');
	for (const challenge of challenges()) {
		const {par, odds} = remeasured(challenge);
		print(challenge.name, challenge.puzzle.start.length, odds, par ?? 'unproved');
		if (par !== challenge.par || odds !== challenge.odds)
			throw new Error(`The stored figures of ${challenge.id} are wrong.`);
	}
}

export function uniquePuzzles(): void {
	const print = table(
		'Seconds for `generate english --pegs 11 --unique`, seeds 1 to 10',
		'with',
		'median',
		'worst',
	);
	for (const flags of ['--finish 16', '--finish any', '--difficulty easy']) {
		const seconds = Array.from(
			{length: 10},
			(_, index) =>
				pegwise(`generate english --pegs 11 --unique --seed ${index + 1} ${flags}`, [0]).seconds,
		);
		print(flags, median(seconds), Math.max(...seconds));
	}
}
