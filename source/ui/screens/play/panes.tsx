// What a game in play shows: its board, its aim and its legal jumps.
import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Hole, Jump} from '../../../rules/board.js';
import type {Goal, Puzzle} from '../../../rules/puzzle.js';
import {figure, plural, shortFigure, type Names} from '../../../text/phrases.js';
import {
	arrowOf,
	keyTo,
	star,
	viewOf,
	withCursor,
	withMark,
	withPack,
	type BoardView,
} from '../../components/board/view.js';
import {Room, Scrolled} from '../../components/pane.js';
import {Paragraphs, tones, type Tone} from '../../components/text.js';
import {useMouse} from '../../hooks/input.js';
import type {Option} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {present} from '../../model/history.js';
import {Prose} from '../../terminal/text.js';
import {stepAtHand} from './coaching.js';

/** What the coach says of a jump: a sign for the list, and a tone that its arrow shares. */
function markOf({coach}: Play, {canWin}: Option): {sign: string; tone: Tone} {
	if (coach !== 'on' || canWin === undefined) return {sign: '?', tone: 'focus'};
	return canWin ? {sign: '+', tone: 'good'} : {sign: '-', tone: 'bad'};
}

/** The peg whose jumps have arrows. */
const pegInHand = (play: Play): Hole => play.picked ?? play.cursor.hole;

const picked = star('picked', 'notable');
const illegal = star('the illegal jump', 'bad');

export function gameView(names: Names, play: Play, options: readonly Option[]): BoardView {
	const plain = viewOf(play.puzzle, names, present(play.turns).position);
	if (play.refusal)
		return {...withMark(plain, illegal, play.refusal.holes), legend: [keyTo(illegal)]};
	const atHand = stepAtHand(play);
	const arrows =
		play.hint && play.hint.from === play.picked
			? [arrowOf(play.hint, 'good')]
			: options
					.filter(({jump}) => jump.from === pegInHand(play))
					.map(option => arrowOf(option.jump, markOf(play, option).tone));
	const spots = plain.spots.map((spot, hole) => ({
		...spot,
		tone: arrows.find(({path}) => path.at(-1) === hole)?.tone,
	}));
	if (atHand?.isLit)
		return withCursor(withPack({...plain, spots, arrows}, atHand.step), play.cursor.hole);
	const held = play.picked === undefined ? [] : [play.picked];
	// An empty row keeps the board from moving when a peg is picked.
	const legend = [held.length > 0 ? keyTo(picked) : ' '];
	return withCursor(withMark({...plain, spots, arrows, legend}, picked, held), play.cursor.hole);
}

export function aimOf(names: Names, goal: Goal): string {
	if ('maxPegs' in goal) return goal.maxPegs === 1 ? 'one peg' : `at most ${goal.maxPegs} pegs`;
	const {finish} = goal;
	return finish.length === 1
		? `one peg, in hole ${names[finish[0]]}`
		: `${plural(finish.length, 'peg')}, in the holes marked < >`;
}

/** Stands in for the move stack until the first jump. */
export const Aim = ({names, puzzle}: {names: Names; puzzle: Puzzle}): ReactElement => (
	<Room least={2}>
		{() => (
			<Paragraphs>
				<Prose {...tones.strong}>The aim: leave {aimOf(names, puzzle.goal)}.</Prose>A peg jumps over
				its neighbour into an empty hole, and takes it.
			</Paragraphs>
		)}
	</Room>
);

/** Longer counts are rounded. The status line has the exact one. */
const mostExact = 9_999_999n;

type Props = {
	readonly height: number;
	readonly names: Names;
	readonly play: Play;
	readonly options: readonly Option[];
	readonly onChoose: (jump: Jump) => void;
};

function Row({onClick, children}: {onClick: () => void; children: ReactNode}): ReactElement {
	const box = useMouse(({action}) => action === 'press' && onClick());
	return (
		<Box ref={box} justifyContent="space-between">
			{children}
		</Box>
	);
}

/** Each legal jump with its mark, and the solutions behind it where those are known. */
export function LegalJumps({names, play, options, height, onChoose}: Props): ReactElement {
	const nameWidth = Math.max(...names.map(name => name.length));
	const hasCounts =
		play.coach === 'on' &&
		options.length > 0 &&
		options.every(({solutions}) => solutions !== undefined);
	const format = options.every(({solutions = 0n}) => solutions <= mostExact) ? figure : shortFigure;
	const focus = options.findIndex(({jump}) => jump.from >= pegInHand(play));
	return (
		<>
			<Box justifyContent="space-between">
				<Text bold>Legal jumps</Text>
				{hasCounts && <Text bold>ways to win</Text>}
			</Box>
			<Scrolled items={options} height={height - 1} focus={focus < 0 ? options.length : focus}>
				{option => {
					const {from, over, into} = option.jump;
					const {sign, tone} = markOf(play, option);
					const isInHand = from === pegInHand(play);
					const style = tones[isInHand ? 'focus' : 'plain'];
					return (
						<Row onClick={() => onChoose(option.jump)}>
							<Text {...style} wrap="truncate">
								{isInHand ? '>' : ' '} <Text {...tones[tone]}>{sign}</Text>{' '}
								{[from, over, into].map(hole => names[hole].padStart(nameWidth)).join(' ')}
							</Text>
							{hasCounts && (
								<Text {...style} wrap="truncate">
									{format(option.solutions ?? 0n)}
								</Text>
							)}
						</Row>
					);
				}}
			</Scrolled>
		</>
	);
}
