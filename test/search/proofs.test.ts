import {describe, expect, test} from 'vitest';
import {singleVacancyPairs} from '../../scripts/bench/problems.js';
import {proveByCases} from '../../source/search/bounds/cases.js';
import {invariantProof} from '../../source/search/bounds/invariants.js';
import {Budget} from '../../source/search/budget.js';
import {withinLimits} from '../../source/search/outcome.js';
import {prove} from '../../source/search/solvers/prove.js';
import {solve} from '../../source/search/solvers/solve.js';
import {finish} from '../../source/search/turns.js';
import {checkProof} from '../../docs/check-proof.js';
import {jsonLines} from '../support/command.js';
import {plainSearch} from '../support/plain-search.js';
import {check, printed, shown} from '../support/printed-proof.js';
import {named, sample, smallPuzzles, unlimited} from '../support/puzzles.js';

const byCases = puzzle => finish(proveByCases(puzzle, unlimited()));
const diamond = (empty, last) => named('diamond', empty, {finish: [last]});

describe('the diamond', () => {
	test('has four solvable pairs, and a proof that checks for each of the other thirteen', () => {
		const pairs = singleVacancyPairs('diamond').map(({label, puzzle}) => ({
			label: label.replace('diamond ', ''),
			puzzle,
			outcome: solve(puzzle, unlimited()),
		}));
		const solved = pairs.filter(({outcome}) => outcome.status === 'solved');
		expect(solved.map(({label}) => label)).toEqual(['1 → 3', '1 → 18', '6 → 9', '6 → 34']);
		expect(pairs).toHaveLength(17);
		for (const pair of pairs) if (!solved.includes(pair)) check(pair.puzzle, pair.outcome);
		for (const {puzzle} of solved) expect(byCases(puzzle)).toBeUndefined();
	});

	test.each([
		['--empty 1 --finish 39', 'cases', 4],
		['--empty 12', 'cases', 52],
		['--empty 20', 'position-class', undefined],
	])('%s is checked from what the commands print', (flags, reason, cases) => {
		const [puzzle] = jsonLines(`pegwise show diamond ${flags}`);
		const [proof] = jsonLines(`pegwise solve diamond ${flags}`);
		expect([proof.reason, proof.cases?.length]).toEqual([reason, cases]);
		checkProof(puzzle, proof);
	});

	test('is proved by cases where no sweep would fit', () => {
		const tight = new Budget({timeLimit: 0, maxMemory: 1});
		expect(solve(diamond(1, 39), tight).reason).toBe('cases');
	});

	test('stops between two cases when it is cancelled', () => {
		let asked = 0;
		const budget = new Budget(undefined, {isCancelled: () => ++asked > 2});
		const outcome = withinLimits(() => finish(proveByCases(diamond(1, 21), budget)));
		expect([outcome, asked]).toEqual([{status: 'unknown', reason: 'cancelled'}, 3]);
	});
});

describe('on random puzzles', () => {
	const trials = sample(smallPuzzles, 700).map(puzzle => {
		const obvious = invariantProof(puzzle);
		const proofs = obvious ? [obvious] : [finish(prove(puzzle, unlimited())), byCases(puzzle)];
		return {
			puzzle,
			proofs: proofs.filter(
				proof => proof?.status === 'impossible' && proof.reason !== 'exhausted',
			),
		};
	});
	const refuted = trials.filter(({proofs}) => proofs.length > 0);

	test('each kind of proof turns up on every lattice, for every kind of goal', () => {
		const goalKind = ({finish, maxPegs}) =>
			`${finish ? 'exactly' : 'at most'} ${(finish?.length ?? maxPegs) === 1 ? 'one' : 'several'}`;
		for (const reason of ['position-class', 'pagoda', 'cases']) {
			const puzzles = refuted
				.filter(({proofs}) => proofs.some(proof => proof.reason === reason))
				.map(({puzzle}) => puzzle);
			const lattices = new Set(puzzles.map(({board}) => board.lattice));
			const goals = new Set(puzzles.map(({goal}) => goalKind(goal)));
			expect([reason, lattices.size, goals.size]).toEqual([reason, 3, 4]);
		}
	});

	test('every proof passes the checker', () => {
		expect(refuted.length).toBeGreaterThan(100);
		for (const {puzzle, proofs} of refuted) for (const proof of proofs) check(puzzle, proof);
	});

	test('nothing that plain search can solve is refuted', () => {
		expect(refuted.filter(({puzzle}) => plainSearch(puzzle).solutions > 0n)).toEqual([]);
	});
});

describe('the checker rejects', () => {
	const puzzles = {
		class: named('french', 18),
		pagoda: diamond(6, 12),
		cases: diamond(1, 39),
		anywhere: named('diamond', 0),
	};
	const proofs = {
		class: invariantProof(puzzles.class),
		pagoda: finish(prove(puzzles.pagoda, unlimited())),
		cases: byCases(puzzles.cases),
		anywhere: byCases(puzzles.anywhere),
	};
	const tight = ({cases}) => cases.find(({reason}) => reason === 'tight-pagoda');

	test.each([
		['a witness short of a hole', 'class', proof => proof.witnesses[0].pop(), /parity/],
		['too few witnesses', 'class', proof => proof.witnesses.pop(), /agrees/],
		['a false count of pegs', 'class', proof => (proof.reason = 'peg-count'), /number of pegs/],
		['a weight that a jump gains', 'pagoda', proof => (proof.weights[20] = 99), /gains/],
		['a fraction', 'pagoda', proof => (proof.weights[0] += 0.5), /bad weights/],
		['a false start weight', 'pagoda', proof => proof.startWeight--, /another weight/],
		['a false goal weight', 'pagoda', proof => proof.goalWeight++, /lighter/],
		['a tie', 'pagoda', proof => (proof.goalWeight = proof.startWeight), /heavy enough/],
		['a missing case', 'cases', proof => proof.cases.pop(), /missing/],
		[
			'a case with the weights of another',
			'cases',
			({cases}) => (cases[0].weights = cases[3].weights),
			/weight|lighter/,
		],
		[
			'a tie passed off as a pagoda',
			'cases',
			proof => (tight(proof).reason = 'pagoda'),
			/heavy enough/,
		],
		['a tie with weight to spare', 'cases', proof => tight(proof).goalWeight--, /to spare/],
		['a tie with no witness', 'cases', proof => tight(proof).witnesses.pop(), /agrees/],
		['a tie with a false witness', 'cases', proof => tight(proof).witnesses.push([20]), /parity/],
		[
			'a case that is only asserted',
			'cases',
			({cases}) => (cases[0].reason = 'exhausted'),
			/no known reason/,
		],
		['finishes left out with no witness', 'anywhere', proof => delete proof.witnesses, /missing/],
		[
			'a table short of a jump',
			'cases',
			(_, puzzle) => puzzle.jumps.pop(),
			/not those of the cells/,
		],
		['the proof of another puzzle', 'cases', (_, puzzle) => (puzzle.goal.finish = [3]), /missing/],
	])('%s', (_, name, tamper, complaint) => {
		const [puzzle, proof] = [shown(puzzles[name]), printed(proofs[name])];
		checkProof(puzzle, proof);
		tamper(proof, puzzle);
		expect(() => checkProof(puzzle, proof)).toThrow(complaint);
	});
});
