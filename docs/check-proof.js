// Checks a proof of impossibility as proofs.md describes, from the JSON of `show` and `solve`
// alone. It imports nothing, so that it shares no mistake with pegwise.

function demand(condition, complaint) {
	if (!condition) throw new Error(complaint);
}

const steps = {
	square: ['1,0', '0,1'],
	diagonal: ['1,0', '0,1', '1,1', '-1,1'],
	triangular: ['2,0', '1,1', '-1,1'],
};

function checkTable({lattice, cells, jumps}) {
	const holes = new Map(cells.map((cell, hole) => [String(cell), hole]));
	const lines = cells.flatMap(([x, y]) =>
		steps[lattice]
			.map(step => step.split(',').map(Number))
			.map(([dx, dy]) => [0, 1, 2].map(far => holes.get(`${x + far * dx},${y + far * dy}`)))
			.filter(line => !line.includes(undefined)),
	);
	const asText = table => table.map(String).sort().join(' ');
	const bothWays = lines.flatMap(line => [line, line.toReversed()]);
	demand(asText(jumps) === asText(bothWays), 'the jumps are not those of the cells');
}

/** The position after a jump, or nothing if it is illegal. */
const make = (pegs, [from, over, into]) =>
	pegs?.includes(from) && pegs.includes(over) && !pegs.includes(into)
		? [...pegs.filter(hole => hole !== from && hole !== over), into]
		: undefined;

const takeBack = (pegs, [from, over, into]) =>
	pegs?.includes(into) && !pegs.includes(from) && !pegs.includes(over)
		? [...pegs.filter(hole => hole !== into), from, over]
		: undefined;

function placings(holes, pegs) {
	if (pegs === 0) return [[]];
	return Array.from({length: holes}, (_, top) =>
		placings(top, pegs - 1).map(rest => [...rest, top]),
	).flat();
}

/** The ends that the witnesses do not tell from the start. */
function notToldApart(witnesses, jumps, start, ends) {
	const parity = (witness, holes) => holes.filter(hole => witness.includes(hole)).length % 2;
	demand(
		witnesses.every(witness => jumps.every(jump => parity(witness, jump) === 0)),
		'a jump changes the parity of a witness',
	);
	return ends.filter(end => witnesses.every(each => parity(each, end) === parity(each, start)));
}

/** Checks a pagoda function and its stated totals. Returns the function that weighs pegs. */
function checkWeights({weights, startWeight, goalWeight}, {holes, jumps}, start, ends) {
	demand(weights.length === holes && weights.every(Number.isSafeInteger), 'bad weights');
	const weigh = pegs => pegs.reduce((sum, hole) => sum + BigInt(weights[hole]), 0n);
	demand(
		jumps.every(([from, over, into]) => weigh([into]) <= weigh([from, over])),
		'a jump gains weight',
	);
	demand(weigh(start) === BigInt(startWeight), 'the start has another weight');
	demand(
		ends.every(end => weigh(end) >= goalWeight),
		'an end is lighter than stated',
	);
	return weigh;
}

function checkPagoda(proof, puzzle, start, ends) {
	checkWeights(proof, puzzle, start, ends);
	demand(proof.startWeight < proof.goalWeight, 'the start is heavy enough');
}

function checkTightPagoda(proof, puzzle, start, ends) {
	const weigh = checkWeights(proof, puzzle, start, ends);
	demand(proof.startWeight === proof.goalWeight, 'there is weight to spare');
	const lossless = puzzle.jumps.filter(
		([from, over, into]) => weigh([into]) === weigh([from, over]),
	);
	const lightEnough = ends.filter(end => weigh(end) === weigh(start));
	demand(
		notToldApart(proof.witnesses, lossless, start, lightEnough).length === 0,
		'an end agrees with the start in every witness',
	);
}

function checkWindows({windows, startWeight, goalWeight}, {jumps}, start, ends) {
	for (const {holes, values} of windows) {
		const isWhole = values.length === 2 ** holes.length && values.every(Number.isSafeInteger);
		demand(isWhole && new Set(holes).size === holes.length, 'bad window');
	}
	const bitsOf = (holes, pegs) =>
		holes.reduce((bits, hole, k) => bits + (pegs.includes(hole) ? 2 ** k : 0), 0);
	const sum = each => windows.reduce((total, window) => total + each(window), 0n);
	const weigh = pegs => sum(({holes, values}) => BigInt(values[bitsOf(holes, pegs)]));
	const greatestRise = ({holes, values}, [from, over, into]) => {
		const [emptied, filled] = [bitsOf(holes, [from, over]), bitsOf(holes, [into])];
		return [...values.keys()]
			.filter(bits => (bits & emptied) === emptied && (bits & filled) === 0)
			.map(bits => BigInt(values[bits - emptied + filled]) - BigInt(values[bits]))
			.reduce((most, rise) => (rise > most ? rise : most));
	};
	demand(
		jumps.every(jump => sum(window => greatestRise(window, jump)) <= 0n),
		'a jump gains weight',
	);
	demand(weigh(start) === BigInt(startWeight), 'the start has another weight');
	demand(
		ends.every(end => weigh(end) >= goalWeight),
		'an end is lighter than stated',
	);
	demand(startWeight < goalWeight, 'the start is heavy enough');
}

const refutations = {pagoda: checkPagoda, 'tight-pagoda': checkTightPagoda, windows: checkWindows};

/** The most jumps that a case may fix. */
const mostFixed = 8;

function checkCases({cases}, puzzle, allEnds) {
	const {jumps} = puzzle;

	/** Whether the games that begin and end so have a case, or split into games that all have. */
	function isCovered(first, last, start, ends) {
		if (!start || ends.length === 0) return true;
		const own = cases.find(each => `${each.first} … ${each.last}` === `${first} … ${last}`);
		if (own) {
			demand(own.reason in refutations, 'a case has no known reason');
			refutations[own.reason](own, puzzle, start, ends);
			return true;
		}
		const before = jump => ends.map(end => takeBack(end, jump)).filter(Boolean);
		return (
			first.length + last.length < mostFixed &&
			ends.every(end => end.length < start.length) &&
			(jumps.every(jump => isCovered([...first, jump], last, make(start, jump), ends)) ||
				jumps.every(jump => isCovered(first, [jump, ...last], start, before(jump))))
		);
	}

	demand(isCovered([], [], puzzle.start, allEnds), 'a case is missing');
}

/** Throws unless `proof`, from `solve --json`, shows that `puzzle`, from `show --json`, has no solution. */
export function checkProof(puzzle, proof) {
	const {holes, jumps, start, goal} = puzzle;
	checkTable(puzzle);
	demand(
		goal.finish ? String(goal.finish) !== String(start) : start.length > goal.maxPegs,
		'the start will do',
	);
	// A game that leaves at most N pegs passes through exactly N.
	const everyEnd = goal.finish ? [goal.finish] : placings(holes, goal.maxPegs);
	const ends = notToldApart(proof.witnesses ?? [], jumps, start, everyEnd);
	switch (proof.reason) {
		case 'peg-count':
			return demand(
				everyEnd.every(({length}) => length === 0 || length >= start.length),
				'the number of pegs can be reached',
			);
		case 'position-class':
			return demand(ends.length === 0, 'an end agrees with the start in every witness');
		case 'pagoda':
			return checkPagoda(proof, puzzle, start, ends);
		case 'windows':
			return checkWindows(proof, puzzle, start, ends);
		case 'cases':
			return checkCases(proof, puzzle, ends);
		default:
			throw new Error(`there is nothing to check in "${proof.reason}"`);
	}
}
