import {Text} from 'ink';
import type {ReactElement} from 'react';
import {meetsGoal} from '../../../rules/puzzle.js';
import {jumpPhrase, plural, type Names} from '../../../text/phrases.js';
import {tones} from '../../components/tones.js';
import {canStillWin, type Option} from '../../model/coaching.js';
import {present} from '../../model/history.js';
import type {Play} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';

function Ending({play: {puzzle, turns, best}}: {play: Play}): ReactElement {
	const {position} = present(turns);
	const isWon = meetsGoal(puzzle, position);
	return (
		<Prose>
			<Text {...tones[isWon ? 'good' : 'bad']}>
				{isWon ? 'Solved' : 'Game over'}: {plural(position.length, 'peg')} left.
			</Text>
			{best?.status === 'solved' &&
				` The best ${best.optimal ? 'possible' : 'known'} is ${Math.min(best.finish.length, position.length)}.`}
		</Prose>
	);
}

type Props = {readonly names: Names; readonly play: Play; readonly options: readonly Option[]};

export function CoachLine({names, play, options}: Props): ReactElement {
	if (options.length === 0) return <Ending play={play} />;
	const {isCoached, wantsHint, picked, behind, turns} = play;
	const next = picked === undefined ? 'Pick a peg.' : 'Choose its landing.';
	if (!isCoached && !wantsHint) return <Prose>The coach is off. {next}</Prose>;
	const canWin = canStillWin(play);
	if (canWin === false) {
		return (
			<Prose>
				<Text {...tones.bad}>Cannot be won</Text>.{' '}
				{turns.at > 0 ? 'w goes back to where it could.' : 'g and then enter show why.'}
			</Prose>
		);
	}
	const hint = wantsHint && options.find(option => option.canWin);
	if (!hint && (canWin === undefined || wantsHint)) return <Prose>Thinking… {next}</Prose>;
	const ways = behind ? `, in ${plural(behind(present(turns).position), 'way')}` : '';
	return (
		<Prose>
			<Text {...tones.good}>Can still be won</Text>
			{hint ? `. Hint: ${jumpPhrase(names, hint.jump)}.` : `${ways}. ${next}`}
		</Prose>
	);
}
