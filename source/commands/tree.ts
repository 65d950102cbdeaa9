import {movesOf} from '../rules/solution.js';
import {
	analyse,
	branchesOf,
	depthWithin,
	withinLimits,
	type Analysis,
	type Branch,
	type Budget,
	type SolutionsBehind,
} from '../search/index.js';
import {figure, jumpPhrase, lengthPhrase, plural, type Names} from '../text/phrases.js';
import {figureRows, frameRows, puzzleHeading} from '../text/reports.js';
import {countJson, countLines} from './count.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {reportStop} from './failure.js';
import {numberFlag} from './flags.js';
import {countFields, printJson} from './json.js';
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

function summaryLines({puzzle, names}: Request, analysis: Analysis): string[] {
	const {shortest, treeNodes, positions, gamesByPegsLeft} = analysis;
	const games = figureRows(
		[...gamesByPegsLeft].map(([pegs, count]) => [String(pegs), figure(count)]),
	);
	return [
		'',
		...countLines(names, analysis),
		...(shortest
			? [
					'',
					`Fewest moves: ${lengthPhrase(shortest.jumps)}`,
					...frameRows(names, puzzle.board, shortest),
				]
			: []),
		'',
		`The tree has ${plural(treeNodes, 'node')} and ${plural(positions, 'distinct position')}.`,
		'Finished games by pegs left:',
		...games.map(row => `  ${row}`),
	];
}

export function run(request: Request): ExitCode {
	const {flags, names, puzzle, limits} = request;
	const depth = numberFlag(flags, 'depth', {least: 0});
	const budget = budgetFor(limits);
	if (!flags.json) results.print(puzzleHeading(names, puzzle));
	const onTable = (behind: SolutionsBehind): void => printOutline(request, behind, depth, budget);
	const analysis = withinLimits(() => analyse(puzzle, budget, flags.json ? {} : {onTable}));
	if (analysis.status === 'unknown') return reportStop(request, analysis);
	if (flags.json) {
		printJson({
			...countJson(analysis),
			treeNodes: String(analysis.treeNodes),
			positions: analysis.positions,
			gamesByPegsLeft: countFields(analysis.gamesByPegsLeft),
			fewestMoves: analysis.shortest && movesOf(analysis.shortest.jumps).length,
		});
	} else results.print(...summaryLines(request, analysis));
	return exitCodes.done;
}
