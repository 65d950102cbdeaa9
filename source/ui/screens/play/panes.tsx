// What a game in play shows: its board, and beside it the jumps made and the legal ones.
import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Hole} from '../../../rules/board.js';
import type {Goal} from '../../../rules/puzzle.js';
import {figure, plural, shortFigure, type Names} from '../../../text/phrases.js';
import {stepSentences} from '../../../text/steps-in-words.js';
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
import {MoveStack} from '../../components/move-stack.js';
import {Foot, Lines, Pane, Room, Scrolled} from '../../components/pane.js';
import {Paragraphs, tones, type Tone} from '../../components/text.js';
import {useMouse} from '../../hooks/input.js';
import type {Local} from '../../keys/binding.js';
import type {Option} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {jumpsMade, present} from '../../model/history.js';
import type {Size} from '../../terminal/geometry.js';
import {Prose} from '../../terminal/text.js';
import {afterJump} from './actions.js';
import {optionsOf, stepAtHand} from './coaching.js';

/** What the coach says of a jump: a sign for the list, and a tone that its arrow shares. */
function markOf({coach}: Play, {canWin}: Option): {sign: string; tone: Tone} {
	if (coach !== 'on' || canWin === undefined) return {sign: '?', tone: 'focus'};
	return canWin ? {sign: '+', tone: 'good'} : {sign: '-', tone: 'bad'};
}

/** The peg whose jumps have arrows. */
const pegInHand = (play: Play): Hole => play.picked ?? play.cursor.hole;

const picked = star('picked', 'notable');
const illegal = star('the illegal jump', 'bad');

export function gameView(names: Names, play: Play): BoardView {
	const plain = viewOf(play.puzzle, names, present(play.turns).position);
	if (play.refusal)
		return {...withMark(plain, illegal, play.refusal.holes), legend: [keyTo(illegal)]};
	const atHand = stepAtHand(play);
	const arrows =
		play.hint && play.hint.from === play.picked
			? [arrowOf(play.hint, 'good')]
			: optionsOf(play)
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

/** Longer counts are rounded. The status line has the exact one. */
const mostExact = 9_999_999n;

/** Any wider, and a count would stand too far from its jump. */
const widestList = 44;

type Props = {readonly names: Names; readonly game: Local<Play>};

function Row({onClick, children}: {onClick: () => void; children: ReactNode}): ReactElement {
	const box = useMouse(({action}) => action === 'press' && onClick());
	return (
		<Box ref={box} justifyContent="space-between">
			{children}
		</Box>
	);
}

/** Each legal jump with its mark, and the solutions behind it where those are known. */
function LegalJumps({names, game, width, height}: Props & Size): ReactNode {
	const play = game.state;
	const options = optionsOf(play);
	if (options.length === 0) return undefined;
	const nameWidth = Math.max(...names.map(name => name.length));
	const hasCounts = play.coach === 'on' && options.every(({solutions}) => solutions !== undefined);
	const format = options.every(({solutions = 0n}) => solutions <= mostExact) ? figure : shortFigure;
	const focus = options.findIndex(({jump}) => jump.from >= pegInHand(play));
	return (
		<Lines width={Math.min(width, widestList)}>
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
						<Row onClick={() => game.set(afterJump(play, option.jump))}>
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
		</Lines>
	);
}

/** The move stack keeps this many rows, or half of a low pane, when the list of legal jumps is long. */
const leastStackHeight = 4;

/** The legal jumps, under the pack at hand or the jumps made; before the first of those, the aim. */
export function SidePane(props: Props): ReactElement {
	const {names, game} = props;
	const {puzzle, turns, lesson} = game.state;
	const atHand = stepAtHand(game.state);
	if (lesson && atHand?.isLit && atHand.step.kind !== 'jump')
		return (
			<Pane title="This step">
				<Foot>
					<Prose>{stepSentences(names, lesson.steps, atHand.index).join(' ')}</Prose>
				</Foot>
				<Room least={2}>{size => <LegalJumps {...props} {...size} />}</Room>
			</Pane>
		);
	const aim = (
		<Paragraphs>
			<Prose {...tones.strong}>The aim: leave {aimOf(names, puzzle.goal)}.</Prose>A peg jumps over
			its neighbour into an empty hole, and takes it.
		</Paragraphs>
	);
	return (
		<Pane title={turns.at === 0 ? 'How to play' : 'Move stack'}>
			<Room>
				{({width, height}) => (
					<Lines height={height}>
						{turns.at === 0 ? (
							<Room least={2}>{() => aim}</Room>
						) : (
							<MoveStack names={names} jumps={jumpsMade(turns)} current={turns.at - 1} />
						)}
						<LegalJumps
							{...props}
							width={width}
							height={height - Math.min(leastStackHeight, height >> 1)}
						/>
					</Lines>
				)}
			</Room>
		</Pane>
	);
}
