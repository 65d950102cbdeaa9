// The screen of a game in play, and the work that goes on behind it.
import {Box, Text} from 'ink';
import {useEffect, useEffectEvent, useState, type ReactElement} from 'react';
import {movesOf} from '../../../rules/solution.js';
import {plural, sentence} from '../../../text/phrases.js';
import {explain} from '../../../text/proof-in-words.js';
import {stepSentences} from '../../../text/steps-in-words.js';
import {BoardPane} from '../../components/board/board.js';
import {proofView} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {MoveStack} from '../../components/move-stack.js';
import {Lines, Pane, Room} from '../../components/pane.js';
import {ProsePane, tones} from '../../components/text.js';
import {memoryShares, useCoach, useJob} from '../../hooks/jobs.js';
import {useBookmark, useLocal, useNames} from '../../hooks/screen.js';
import type {Local} from '../../keys/binding.js';
import {positionKey} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {jumpsIn, jumpsMade, present} from '../../model/history.js';
import type {ScreenProps} from '../../model/store.js';
import {Prose} from '../../terminal/text.js';
import {afterJump, hinted, point} from './actions.js';
import {CoachLine} from './coach-line.js';
import {
	bestWayOn,
	canStillWin,
	isListening,
	isWon,
	optionsOf,
	reasonShown,
	stepAtHand,
	toJudgeIn,
} from './coaching.js';
import {playKeys} from './keys.js';
import {Aim, gameView, LegalJumps} from './panes.js';
import {TypedJump} from './typed-jump.js';

const bestGameSeconds = 5;

/** News for the coach, which may be what a hint was waiting for. */
const learning = (play: Play, news: Partial<Play>): Play =>
	play.hint ? {...play, ...news} : hinted({...play, ...news});

function useCoaching({app, state: play, set}: Local<Play>): void {
	const {puzzle, turns, coach, best, challenge, lesson} = play;
	const {position} = present(turns);
	const isLost = canStillWin(play) === false;
	const isOver = optionsOf(play).length === 0;
	const limits = {timeLimit: bestGameSeconds, maxMemory: memoryShares.spare * app.state.maxMemory};
	useCoach(play, {
		isWanted: isListening(play),
		at: isLost ? undefined : position,
		positions: toJudgeIn(play),
		about: `${positionKey(position)} ${isLost}`,
		onNews: news => set(now => learning(now, news(now))),
	});
	useJob({
		name: 'fewestPegs',
		isWanted: !best && (isWon(play) || (coach !== 'off' && isOver)),
		input: puzzle,
		limits,
		onAnswer: game => set({best: game}),
	});
	useJob({
		name: 'fewestPegs',
		isWanted: isListening(play) && isLost && !isOver && !bestWayOn(play),
		about: positionKey(position),
		input: {...puzzle, start: position},
		limits,
		onAnswer: salvage => salvage.status === 'solved' && set(now => learning(now, {salvage})),
	});
	useJob({
		name: 'packs',
		isWanted: challenge?.isPack === true && !lesson,
		input: puzzle,
		onAnswer: found => found.status === 'solved' && set({lesson: found, isGuided: true}),
	});
}

/** The move stack keeps this many rows, or half of a low pane, when the list of legal jumps is long. */
const leastStackHeight = 4;
/** Any wider, and a count would stand too far from its jump. */
const widestList = 44;

/** A proof speaks of a puzzle's start, which here is the position on the board. */
const ofThisPosition = (text: string): string =>
	text.replaceAll(/\b(t)he start\b/gi, '$1his position');

/** Keeps the game in a bookmark until it is won, and for `p` when it is left. */
function useKeptGame({app, state: game}: Local<Play>): void {
	const {puzzle, turns, coach, hints, challenge} = game;
	const isBegun = turns.states.length > 1 && turns.states !== game.borrowed;
	const line = {puzzle, jumps: jumpsIn(turns.states), at: turns.at, notation: app.state.notation};
	const moves = movesOf(jumpsMade(turns)).length;
	useBookmark(
		turns.states[0],
		!isWon(game) && isBegun
			? {kind: 'game', ...line, coach, hints, challenge: challenge?.id}
			: undefined,
		isWon(game) && challenge ? {challenge: challenge.id, moves, hints} : undefined,
	);
	// One with no jump of the user's must not push an earlier one out.
	const putAside = useEffectEvent(() => isBegun && app.set({game}));
	useEffect(() => () => void putAside(), []);
}

export function PlayScreen(props: ScreenProps['play']): ReactElement {
	const local = useLocal(props.game);
	useCoaching(local);
	useKeptGame(local);
	const [typed, setTyped] = useState<string>();
	const {puzzle, turns, challenge, lesson, refusal} = local.state;
	const names = useNames(puzzle);
	const game = {names, play: local.state, options: optionsOf(local.state)};
	const jumps = jumpsMade(turns);
	const {position} = present(turns);
	const score = challenge ? `, move ${movesOf(jumps).length}, par ${challenge.par}` : '';
	const proof = reasonShown(local.state);
	const here = {...puzzle, start: position};
	const reason = proof && explain(names, here, proof);
	const atHand = stepAtHand(local.state);
	const words = lesson && atHand?.isLit ? stepSentences(names, lesson.steps, atHand.index) : [];
	function sidePane(): {title: string; upper: ReactElement} {
		if (words.length > 0)
			return {title: 'This step', upper: <Room>{() => <Prose>{words.join(' ')}</Prose>}</Room>};
		if (jumps.length === 0)
			return {title: 'How to play', upper: <Aim names={names} puzzle={puzzle} />};
		return {
			title: 'Move stack',
			upper: <MoveStack names={names} jumps={jumps} current={jumps.length - 1} />,
		};
	}
	const {title, upper} = sidePane();
	const board = (
		<BoardPane
			title={`Your game, ${plural(position.length, 'peg')}${score}`}
			view={
				proof
					? proofView(names, here, proof, reason?.drawing)
					: gameView(names, game.play, game.options)
			}
			onPoint={(hole, action) => point(local, hole, action)}
		/>
	);
	if (typed !== undefined)
		return (
			<TypedJump first={typed} game={local} board={board} onClose={() => setTyped(undefined)} />
		);
	return (
		<Layout
			about="The coach marks each legal jump: + can still win, - cannot, ? is not known yet. It never guesses. Unless the board is too large, it also counts the ways to win after each jump; 1.0e16 is a 1 with 16 zeros. In a challenge, par is the fewest moves that can win."
			keys={playKeys}
			screen={{...local, puzzle, names, startTyping: setTyped}}
			status={
				<Prose>
					{refusal && <Text {...tones.bad}>{sentence(`illegal: ${refusal.problem}`)} </Text>}
					<CoachLine {...game} />
				</Prose>
			}
		>
			{board}
			{reason ? (
				<ProsePane title="Why it is lost, from here">
					{`No order of jumps reaches the goal: ${reason.headline}.`}
					{reason.paragraphs.map(ofThisPosition)}
				</ProsePane>
			) : (
				<Pane title={title}>
					<Room>
						{({width, height}) => (
							<Box height={height} flexDirection="column">
								{upper}
								{game.options.length > 0 && (
									<Lines width={Math.min(width, widestList)}>
										<LegalJumps
											{...game}
											onChoose={jump => local.set(afterJump(local.state, jump))}
											height={
												height - Math.min(words.length > 0 ? height : leastStackHeight, height >> 1)
											}
										/>
									</Lines>
								)}
							</Box>
						)}
					</Room>
				</Pane>
			)}
		</Layout>
	);
}
