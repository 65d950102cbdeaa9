import {
	analyse,
	branchesOf,
	depthWithin,
	type Analysis,
	type Branch,
	type Budget,
	type SolutionsBehind,
} from '../search/index.js';
import {oddsPhrase} from '../text/generated-in-words.js';
import {figure, jumpPhrase, lengthPhrase, plural, type Names} from '../text/phrases.js';
import {figureRows, frameRows, puzzleHeading} from '../text/reports.js';
import {countColumn, countJson, countLines, levelByLevel} from './count.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {reportStop, stoppedRow} from './failure.js';
import {numberFlag} from './flags.js';
import {countFields, printJson} from './json.js';
import type {Listing} from './listing.js';
import {results} from './output.js';
import type {Request} from './request.js';
import {budgetFor} from './supervision.js';

/** A tree with up to `whole` branches is printed whole; a larger one as deep as `part` allow. */
const outlineSize = {whole: 200, part: 50};

function branchLine(names: Names, {jump, position, solutions, options, isLast}: Branch): string {
	const trunks = isLast.slice(0, -1).map(last => (last ? '   ' : '│  '));
	const end = `${solutions > 0n ? 'solved' : 'dead end'}, ${plural(position.length, 'peg')}`;
	const below = options === 0 ? end : plural(solutions, 'solution');
	return `${trunks.join('')}${isLast.at(-1) ? '└' : '├'}─ ${jumpPhrase(names, jump)}: ${below}`;
}

function printOutline(
	{puzzle, names}: Request,
	behind: SolutionsBehind,
	asked: number | undefined,
	budget: Budget,
): void {
	const isSmall = depthWithin(puzzle, outlineSize.whole) === Infinity;
	const depth = asked ?? (isSmall ? Infinity : depthWithin(puzzle, outlineSize.part));
	let isCut = false;
	results.print('', `start: ${plural(behind(puzzle.start), 'solution')}`);
	for (const branch of branchesOf(puzzle, behind, depth)) {
		budget.checkLimits();
		isCut ||= branch.isLast.length === depth && branch.options > 0;
		results.print(branchLine(names, branch));
	}
	if (isCut) results.print(`(to depth ${depth}; --depth goes deeper)`);
	results.flush();
}

/** A row for each number of pegs, under its titles. */
function levelRows({levels, gamesByPegsLeft}: Analysis): string[] {
	const titles = ['pegs', 'positions', 'classes', 'winning', 'games that end here'];
	const rows = levels.map(({pegs, positions, classes, winning}) =>
		[pegs, positions, classes, winning, gamesByPegsLeft.get(pegs) ?? 0].map(figure),
	);
	return figureRows([titles, ...rows]);
}

const oddsOf = ({winChance}: Analysis): string => (winChance > 0 ? oddsPhrase(winChance) : 'never');

function summaryLines({puzzle, names}: Request, analysis: Analysis): string[] {
	const {shortest, treeNodes, positions, gamesByPegsLeft} = analysis;
	const games = [...gamesByPegsLeft.values()].reduce((sum, each) => sum + each);
	return [
		'',
		...countLines(names, analysis),
		...(shortest
			? [
					`Random play wins ${oddsOf(analysis)}.`,
					'',
					`Fewest moves: ${lengthPhrase(shortest.jumps)}`,
					...frameRows(names, puzzle.board, shortest),
				]
			: []),
		'',
		`The tree has ${plural(treeNodes, 'node')} and ${plural(positions, 'distinct position')}.`,
		`It holds ${plural(games, 'game')}.`,
		'A class is a position with its images under the symmetries of the start.',
		'A winning class can still reach the goal.',
		'',
		...levelRows(analysis),
	];
}

const fewestMovesOf = ({shortest}: Analysis): number | null => shortest && shortest.moves;

const treeJson = (analysis: Analysis): object => ({
	...countJson(analysis),
	treeNodes: String(analysis.treeNodes),
	positions: analysis.positions,
	gamesByPegsLeft: countFields(analysis.gamesByPegsLeft),
	fewestMoves: fewestMovesOf(analysis),
	winChance: analysis.winChance,
	levels: analysis.levels,
});

export function run(request: Request): ExitCode {
	const {flags, names, puzzle, limits} = request;
	const depth = numberFlag(flags, 'depth', {least: 0});
	const budget = budgetFor(limits);
	if (!flags.json) results.print(puzzleHeading(names, puzzle));
	const onTable = flags.json
		? undefined
		: (behind: SolutionsBehind): void => printOutline(request, behind, depth, budget);
	const analysis = levelByLevel(puzzle, onLevel => analyse(puzzle, budget, {onTable, onLevel}));
	if (analysis.status === 'unknown') return reportStop(request, analysis);
	if (flags.json) printJson(treeJson(analysis));
	else results.print(...summaryLines(request, analysis));
	return exitCodes.done;
}

export const listing = (): Listing => ({
	figures: [
		countColumn('solutions'),
		{title: 'fewest moves'},
		{title: 'positions', width: () => '1,000,000,000'.length},
		{title: 'random play wins', width: () => '1 in 1,000,000,000'.length},
	],
	answer(request, budget) {
		const {puzzle} = request;
		const analysis = levelByLevel(puzzle, onLevel => analyse(puzzle, budget, {onLevel}));
		if (analysis.status === 'unknown') return stoppedRow(request, analysis);
		const {solutions, positions} = analysis;
		return {
			verdict: solutions > 0n ? 'solvable' : 'impossible',
			fields: treeJson(analysis),
			figures: [
				figure(solutions),
				String(fewestMovesOf(analysis) ?? ''),
				figure(positions),
				oddsOf(analysis),
			],
		};
	},
});
