import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Jump} from '../../../rules/board.js';
import {movesOf} from '../../../rules/solution.js';
import {jumpPhrase, plural, triplePhrase, type Names} from '../../../text/phrases.js';
import {keyed, tones} from '../../components/text.js';
import {prospectOf, type Option} from '../../model/coach.js';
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
	isWon,
	optionsOf,
	reasonShown,
	stepAtHand,
} from './coaching.js';

/** A coach that is on does not let a jump pass for a winning one unless it is. */
function warning(play: Play, jump: Jump): string {
	const {canWin} = optionsOf(play).find(option => option.jump === jump) ?? {};
	if (play.coach !== 'on' || canWin) return '';
	return canWin === false ? ', which loses' : ', not judged yet';
}

/** Names the peg in hand, so that no one has to spot it by its marks. */
function nextStep(names: Names, play: Play): string {
	const {
		picked,
		cursor: {hole},
	} = play;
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
function Lost({names, play}: {names: Names; play: Play}): ReactElement {
	const {salvage, hint} = play;
	if (reasonShown(play)) return keyed(`${wayBack(names, play)} \`y\` shows the pegs again.`);
	const rest = keyed(`${wayBack(names, play)} \`y\` says why.`);
	if (!salvage || !bestWayOn(play)) return <Prose>Looking for the best way on… {rest}</Prose>;
	const {finish} = salvage;
	return (
		<Prose>
			<Text {...tones.notable}>
				You can still get down to {plural(finish.length, 'peg')}
				{finish.length === 1 && `, in ${names[finish[0]]}`}
			</Text>
			{hint ? (
				`. Hint: ${jumpPhrase(names, hint)}.`
			) : (
				<>
					{keyed(': `t` shows how.')} {rest}
				</>
			)}
		</Prose>
	);
}

function Score({play: {turns, hints}, par}: {play: Play; par: number}): ReactElement {
	const moves = movesOf(jumpsMade(turns)).length;
	return (
		<Prose>
			<Text {...tones.good}>Solved in {plural(moves, 'move')}</Text>,{' '}
			{moves === par ? 'which is par' : `${moves - par} over par`}, with {plural(hints, 'hint')}.{' '}
			{keyed('`n` goes on to the next challenge.')}
		</Prose>
	);
}

function Ending({names, play}: {names: Names; play: Play}): ReactElement {
	const {turns, best, challenge} = play;
	const pegs = present(turns).position.length;
	const hasWon = isWon(play);
	if (hasWon && challenge) return <Score play={play} par={challenge.par} />;
	return (
		<Prose>
			<Text {...tones[hasWon ? 'good' : 'bad']}>
				{hasWon ? 'Solved' : 'Game over'}: {plural(pegs, 'peg')} left{!hasWon && ', and no jump'}.
			</Text>
			{hasWon && ' You win!'}
			{hasWon &&
				play.lesson &&
				!play.isGuided &&
				` That was from memory, with ${plural(play.hints, 'hint')}.`}
			{best?.status === 'solved' &&
				` The best ${best.optimal ? 'possible' : 'known'} is ${Math.min(best.finish.length, pegs)}.`}
			{!hasWon && <> {keyed(wayBack(names, play))}</>}
		</Prose>
	);
}

function lessonLine(play: Play): string {
	const atHand = stepAtHand(play);
	if (!atHand) return 'This is not the way of the lesson: `u` undoes a jump.';
	return atHand.isLit
		? `${atHand.title} \`t\` gives a hint.`
		: 'From memory: `t` shows the next step.';
}

type Props = {readonly names: Names; readonly play: Play; readonly options: readonly Option[]};

export function CoachLine({names, play, options}: Props): ReactElement {
	if (options.length === 0) return <Ending names={names} play={play} />;
	const {coach, wantsHint, hint, turns} = play;
	const next = nextStep(names, play);
	if (!isListening(play)) return <Prose>The coach is off. {next}</Prose>;
	const canWin = canStillWin(play);
	if (canWin === false) return <Lost names={names} play={play} />;
	if (play.lesson && !wantsHint) return keyed(lessonLine(play));
	const isWaiting = wantsHint ? !hint : canWin === undefined;
	if (isWaiting && hasGivenUp(play))
		return <Prose>The coach has run out of memory; --max-memory gives it more. {next}</Prose>;
	if (coach === 'quiet' && !wantsHint)
		return <Prose>The coach is quiet until the game is lost. {next}</Prose>;
	if (isWaiting) return <Prose>Thinking… {next}</Prose>;
	const {solutions} = prospectOf(play, present(turns).position);
	const ways = solutions ? `, in ${plural(solutions, 'way')}` : '';
	return (
		<Prose>
			<Text {...tones.good}>Can still be won</Text>
			{wantsHint && hint ? `. Hint: ${jumpPhrase(names, hint)}.` : `${ways}. ${next}`}
		</Prose>
	);
}
