import {meetsGoal} from '../../rules/puzzle.js';
import {figure, jumpPhrase, plural, questionPhrase, type Names} from '../../text/phrases.js';
import {shortFigure} from '../draw/bar-chart.js';
import type {Picture} from '../draw/board.js';
import {legendItem, marking, peg, underCursor, type Glyph} from '../draw/glyphs.js';
import {drawJumpTable} from '../draw/jump-table.js';
import {paint, pinned, scrolled, type Size} from '../draw/text.js';
import {canStillWin, optionsOf, type Option} from '../model/coaching.js';
import {present} from '../model/history.js';
import {namesOf} from '../model/navigation.js';
import type {View} from '../model/screen-definition.js';
import type {App, Play} from '../model/state.js';
import {jumpsIn} from '../model/turns.js';
import {boardPane, positionPicture} from './common-panes.js';

const winning: Glyph = {symbol: '+', paint: paint.good};
const losing: Glyph = {symbol: '-', paint: paint.bad};
const undecided: Glyph = {symbol: '?', paint: paint.notable};
const landing: Glyph = {symbol: '*', paint: paint.notable};
const pickedPeg: Glyph = {...peg, brackets: '()', paint: paint.notable};

/** The move stack keeps at least this many rows when the list of legal jumps is long. */
const leastStackHeight = 4;

function markOf({isCoached}: Play, {canWin}: Option): Glyph {
	if (!isCoached) return landing;
	if (canWin === undefined) return undecided;
	return canWin ? winning : losing;
}

/** The peg whose landings are marked. */
const pegInHand = ({picked, cursor}: Play): number => picked ?? cursor.hole;

function picture(names: Names, play: Play, options: readonly Option[]): Picture {
	const {puzzle, turns, cursor, picked, isCoached} = play;
	const plain = positionPicture(puzzle, names, present(turns).position);
	const glyphs = plain.glyphs.map((glyph, hole) => {
		const option = options.find(({jump}) => jump.from === pegInHand(play) && jump.into === hole);
		if (option) return markOf(play, option);
		return hole === picked ? pickedPeg : glyph;
	});
	const marks = isCoached
		? [legendItem(winning, 'wins'), legendItem(losing, 'loses'), legendItem(undecided, 'not known')]
		: [legendItem(landing, 'landing')];
	return {
		...plain,
		glyphs: marking(glyphs, [cursor.hole], underCursor),
		focus: cursor.hole,
		legend: [[...(plain.legend?.[0] ?? []), legendItem(pickedPeg, 'picked')], marks],
	};
}

function optionLines(
	names: Names,
	play: Play,
	options: readonly Option[],
	{width, height}: Size,
): string[] {
	if (options.length === 0) return [];
	const nameWidth = Math.max(...names.map(name => name.length));
	const triples = options.map(({jump}) =>
		[jump.from, jump.over, jump.into].map(hole => names[hole].padStart(nameWidth)).join(' '),
	);
	const room = width - triples[0].length - 4;
	const hasCounts = play.isCoached && Boolean(play.behind);
	const format = options.every(({solutions = 0n}) => figure(solutions).length < room)
		? figure
		: shortFigure;
	const lines = options.map((option, index) => {
		const {symbol, paint: ink} = markOf(play, option);
		const count = hasCounts ? format(option.solutions ?? 0n).padStart(room) : '';
		const isInHand = option.jump.from === pegInHand(play);
		return `${isInHand ? '>' : ' '} ${ink(symbol)} ${(isInHand ? paint.focus : paint.plain)(triples[index] + count)}`;
	});
	const heading = `Legal jumps${hasCounts ? 'solutions'.padStart(width - 11) : ''}`;
	const focus = options.findIndex(({jump}) => jump.from >= pegInHand(play));
	return [
		paint.strong(heading),
		...scrolled(lines, height - 1, focus < 0 ? options.length : focus),
	];
}

function ending({puzzle, turns, best}: Play): string {
	const {position} = present(turns);
	const left = `${plural(position.length, 'peg')} left`;
	const verdict = meetsGoal(puzzle, position)
		? paint.good(`Solved: ${left}.`)
		: paint.bad(`Game over: ${left}.`);
	if (best?.status !== 'solved') return verdict;
	const fewest = Math.min(best.finish.length, position.length);
	return `${verdict} The best ${best.optimal ? 'possible' : 'known'} is ${fewest}.`;
}

function status(names: Names, play: Play, options: readonly Option[]): string {
	if (options.length === 0) return ending(play);
	const {isCoached, wantsHint, picked, behind, turns} = play;
	const next = picked === undefined ? 'Pick a peg.' : 'Choose its landing.';
	if (!isCoached && !wantsHint) return `The coach is off. ${next}`;
	const canWin = canStillWin(play);
	const hint = wantsHint && options.find(option => option.canWin);
	if (hint) return `${paint.good('Can still be won')}. Hint: ${jumpPhrase(names, hint.jump)}.`;
	if (canWin === false)
		return `${paint.bad('Cannot be won')}. ${turns.at > 0 ? 'w goes back to where it could.' : 'g and then enter show why.'}`;
	if (canWin === undefined || wantsHint) return `Thinking… ${next}`;
	const ways = behind ? `, in ${plural(behind(present(turns).position), 'way')}` : '';
	return `${paint.good('Can still be won')}${ways}. ${next}`;
}

export function playView(app: App<Play>): View {
	const play = app.screen;
	const {puzzle, turns} = play;
	const names = namesOf(app);
	const options = optionsOf(play);
	const jumps = jumpsIn(turns.states.slice(0, turns.at + 1));
	return {
		question: questionPhrase(names, puzzle),
		main: boardPane(
			picture(names, play, options),
			`Your game, ${plural(present(turns).position.length, 'peg')}`,
		),
		side: {
			title: 'Move stack',
			draw({width, height}) {
				const foot = optionLines(names, play, options, {width, height: height - leastStackHeight});
				const stack = drawJumpTable(
					{names, jumps, current: jumps.length - 1},
					{width, height: height - foot.length},
				);
				return pinned(stack, foot, height);
			},
		},
		status: status(names, play, options),
	};
}
