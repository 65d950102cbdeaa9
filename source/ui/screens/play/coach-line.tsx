// The status line of a game in play.
import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Jump} from '../../../rules/board.js';
import {movesOf} from '../../../rules/solution.js';
import type {Lesson} from '../../../rules/steps.js';
import {jumpPhrase, plural, sentence, triplePhrase, type Names} from '../../../text/phrases.js';
import {stepHeading} from '../../../text/steps-in-words.js';
import {keyed, tones, type Tone} from '../../components/text.js';
import {prospectOf} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {jumpsMade, present} from '../../model/history.js';
import {Prose} from '../../terminal/text.js';
import {jumpAt, jumpsFrom} from './actions.js';
import {
	bestWayOn,
	canStillWin,
	firstLostTurn,
	hasGivenUp,
	isListening,
	isOver,
	isWon,
	optionsOf,
	stepAtHand,
} from './coaching.js';

/** Words in which keys stand between backticks, perhaps after a verdict in colour. */
type Line = {readonly tone?: Tone; readonly verdict?: string; readonly words: string};

/** A coach that is on does not let a jump pass for a winning one unless it is. */
function warning(play: Play, jump: Jump): string {
	const {canWin} = optionsOf(play).find(option => option.jump === jump) ?? {};
	if (play.coach !== 'on' || canWin) return '';
	return canWin === false ? ', which loses' : ', not judged yet';
}

/** Names the peg in hand, so that no one has to spot it by its marks. */
function nextStep(names: Names, play: Play): string {
	const {picked} = play;
	const {hole} = play.cursor;
	const jump = jumpAt(play, hole);
	if (jump) return `Enter jumps ${triplePhrase(names, jump)}${warning(play, jump)}.`;
	if (picked !== undefined) return `Move to a landing for peg ${names[picked]}.`;
	return jumpsFrom(play, hole).length > 0
		? `Enter picks peg ${names[hole]}.`
		: 'Move to a peg that can jump.';
}

function wayBack(names: Names, play: Play): string {
	if (!isListening(play)) return '`c` and then `w` go back to where it was lost.';
	const lost = firstLostTurn(play);
	if (lost === undefined) return 'The goal is out of reach.';
	const {jump} = play.turns.states[lost];
	return jump
		? `Jump ${lost}, ${jumpPhrase(names, jump)}, lost the game: \`w\` goes back.`
		: 'The goal was out of reach from the start.';
}

/** It leads with what can still be done. */
function lostLine(names: Names, play: Play): Line {
	const {salvage, hint} = play;
	const rest = `${wayBack(names, play)} \`y\` says why.`;
	if (!salvage || !bestWayOn(play)) return {words: `Looking for the best way on… ${rest}`};
	const {finish} = salvage;
	const place = finish.length === 1 ? `, in ${names[finish[0]]}` : '';
	return {
		tone: 'notable',
		verdict: `You can still get down to ${plural(finish.length, 'peg')}${place}`,
		words: hint ? `. Hint: ${jumpPhrase(names, hint)}.` : `: \`t\` shows how. ${rest}`,
	};
}

function scoreLine({turns, hints}: Play, par: number): Line {
	const moves = movesOf(jumpsMade(turns)).length;
	const rating = moves === par ? 'which is par' : `${moves - par} over par`;
	return {
		tone: 'good',
		verdict: `Solved in ${plural(moves, 'move')}`,
		words: `, ${rating}, with ${plural(hints, 'hint')}. \`n\` goes on to the next challenge.`,
	};
}

function endingLine(names: Names, play: Play): Line {
	const {turns, best, challenge, lesson, isGuided, hints} = play;
	const pegs = present(turns).position.length;
	const left = `${plural(pegs, 'peg')} left`;
	const record =
		best?.status === 'solved'
			? ` The best ${best.optimal ? 'possible' : 'known'} is ${Math.min(best.finish.length, pegs)}.`
			: '';
	if (!isWon(play)) {
		const words = `.${record} ${wayBack(names, play)}`;
		return {tone: 'bad', verdict: `Game over: ${left}, and no jump`, words};
	}
	if (challenge) return scoreLine(play, challenge.par);
	const feat = lesson && !isGuided ? ` That was from memory, with ${plural(hints, 'hint')}.` : '';
	return {tone: 'good', verdict: `Solved: ${left}`, words: `. You win!${feat}${record}`};
}

function lessonWords(play: Play, {steps}: Lesson): string {
	const atHand = stepAtHand(play);
	if (!atHand) return 'This is not the way of the lesson: `u` undoes a jump.';
	return atHand.isLit
		? `${stepHeading(play.puzzle.board, steps, atHand.index)}. \`t\` gives a hint.`
		: 'From memory: `t` shows the next step.';
}

function lineOf(names: Names, play: Play): Line {
	if (isOver(play)) return endingLine(names, play);
	const {coach, wantsHint, hint, turns, lesson} = play;
	const next = nextStep(names, play);
	if (!isListening(play)) return {words: `The coach is off. ${next}`};
	const canWin = canStillWin(play);
	if (canWin === false) return lostLine(names, play);
	if (lesson && !wantsHint) return {words: lessonWords(play, lesson)};
	const isWaiting = wantsHint ? !hint : canWin === undefined;
	if (isWaiting && hasGivenUp(play))
		return {words: `The coach has run out of memory; --max-memory gives it more. ${next}`};
	if (coach === 'quiet' && !wantsHint)
		return {words: `The coach is quiet until the game is lost. ${next}`};
	if (isWaiting) return {words: `Thinking… ${next}`};
	const {solutions} = prospectOf(play, present(turns).position);
	const ways = solutions ? `, in ${plural(solutions, 'way')}` : '';
	const words = wantsHint && hint ? `. Hint: ${jumpPhrase(names, hint)}.` : `${ways}. ${next}`;
	return {tone: 'good', verdict: 'Can still be won', words};
}

export function CoachLine({names, play}: {names: Names; play: Play}): ReactElement {
	const {tone = 'plain', verdict, words} = lineOf(names, play);
	return (
		<Prose>
			{play.refusal && <Text {...tones.bad}>{sentence(`illegal: ${play.refusal.problem}`)} </Text>}
			<Text {...tones[tone]}>{verdict}</Text>
			{keyed(words)}
		</Prose>
	);
}
