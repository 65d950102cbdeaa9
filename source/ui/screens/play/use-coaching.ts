import {memoryShares, useCoach, useJob} from '../../hooks/jobs.js';
import type {Local} from '../../keys/binding.js';
import {positionKey} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {present} from '../../model/history.js';
import {hinted} from './actions.js';
import {bestWayOn, canStillWin, isListening, isWon, optionsOf, toJudgeIn} from './coaching.js';

const bestGameSeconds = 5;

/** News for the coach, which may be what a hint was waiting for. */
const learning = (play: Play, news: Partial<Play>): Play =>
	play.hint ? {...play, ...news} : hinted({...play, ...news});

export function useCoaching({app, state: play, set}: Local<Play>): void {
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
