// The screen of a game in play, and the work that goes on behind it.
import {useEffect, useEffectEvent, type ReactElement} from 'react';
import {movesOf} from '../../../rules/solution.js';
import {InputError, orRefusal} from '../../../text/input-error.js';
import {parseHoles} from '../../../text/notation.js';
import {plural} from '../../../text/phrases.js';
import {chainsOf} from '../../../text/reports.js';
import {checkSolutions} from '../../../text/verify/check.js';
import {BoardPane} from '../../components/board/board.js';
import {Layout} from '../../components/layout.js';
import {promptKeys, PromptScreen, usePrompt} from '../../components/prompt.js';
import {memoryShares, useCoach, useJob} from '../../hooks/jobs.js';
import {useBookmark, useLocal, useNames} from '../../hooks/screen.js';
import {key, type Local} from '../../keys/binding.js';
import {positionKey} from '../../model/coach.js';
import {fromHere, type Play} from '../../model/game.js';
import {jumpsIn, jumpsMade, present} from '../../model/history.js';
import type {ScreenProps} from '../../model/store.js';
import {afterJump, choose, hinted, point, pointingAt} from './actions.js';
import {CoachLine} from './coach-line.js';
import {
	bestWayOn,
	canStillWin,
	isListening,
	isOver,
	isWon,
	optionsOf,
	toJudgeIn,
} from './coaching.js';
import {playKeys} from './keys.js';
import {gameView, SidePane} from './panes.js';

const bestGameSeconds = 5;

/** News for the coach, which may be what a hint was waiting for. */
const learning = (play: Play, news: Partial<Play>): Play =>
	play.hint ? {...play, ...news} : hinted({...play, ...news});

function useCoaching({app, state: play, set}: Local<Play>): void {
	const {puzzle, turns, coach, best, challenge, lesson} = play;
	const {position} = present(turns);
	const isLost = canStillWin(play) === false;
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
		isWanted: !best && (isWon(play) || (coach !== 'off' && isOver(play))),
		input: puzzle,
		limits,
		onAnswer: game => set({best: game}),
	});
	useJob({
		name: 'fewestPegs',
		isWanted: isListening(play) && isLost && !isOver(play) && !bestWayOn(play),
		about: positionKey(position),
		input: fromHere(play),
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

/** The game, while one jump or more are typed. */
function TypedJump({game, board}: {game: Local<Play>; board: ReactElement}): ReactElement {
	const {app, state: play, set} = game;
	const prompt = usePrompt(play.typed);
	const close = (): void => set({typed: undefined});
	const {puzzle} = play;
	const {notation} = app.state;
	const example = optionsOf(play).at(0)?.jump ?? puzzle.board.jumps[0];
	const advice = `Type a jump, such as ${chainsOf(useNames(puzzle), [example])}, or one hole to pick its peg.`;
	function submit(): void {
		const holes = orRefusal(() => parseHoles(puzzle.board, prompt.text, notation));
		if (!(holes instanceof InputError) && holes.length === 1) {
			set(pointingAt(play, holes[0]));
			choose(game, holes[0]);
			return close();
		}
		const read = orRefusal(() => checkSolutions(fromHere(play), prompt.text, {notation}).deciding);
		if (read instanceof InputError) return prompt.refuse(`that is no jump. ${advice}`);
		if (read.problem) return prompt.refuse(read.problem.replace(/^jump \d+ \((.*)\):/, '$1:'));
		set(read.verdict.jumps.reduce(afterJump, play));
		close();
	}
	const keys = promptKeys('jump', submit).with(-1, key('esc', 'back', 'Back to the game', close));
	return (
		<PromptScreen title="Type a jump" keys={keys} screen={{...prompt, puzzle}} board={board}>
			{advice}
		</PromptScreen>
	);
}

export function PlayScreen(props: ScreenProps['play']): ReactElement {
	const game = useLocal(props.game);
	useCoaching(game);
	useKeptGame(game);
	const {puzzle, turns, challenge, typed} = game.state;
	const names = useNames(puzzle);
	const pegs = plural(present(turns).position.length, 'peg');
	const moves = movesOf(jumpsMade(turns)).length;
	const board = (
		<BoardPane
			title={challenge ? `${pegs}, move ${moves}, par ${challenge.par}` : `Your game, ${pegs}`}
			view={gameView(names, game.state)}
			onPoint={(hole, action) => point(game, hole, action)}
		/>
	);
	if (typed !== undefined) return <TypedJump game={game} board={board} />;
	return (
		<Layout
			about="The coach marks each legal jump: + can still win, - cannot, ? is not known yet. It never guesses. Unless the board is too large, it also counts the ways to win after each jump; 1.0e16 is a 1 with 16 zeros. In a challenge, par is the fewest moves that can win."
			keys={playKeys}
			screen={{...game, puzzle, names}}
			status={<CoachLine names={names} play={game.state} />}
		>
			{board}
			<SidePane names={names} game={game} />
		</Layout>
	);
}
