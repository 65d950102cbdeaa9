import type {ReactElement} from 'react';
import type {Goal, Puzzle} from '../../../rules/puzzle.js';
import type {Step} from '../../../rules/steps.js';
import {plural, type Names} from '../../../text/phrases.js';
import {stepSentence} from '../../../text/steps-in-words.js';
import {Room} from '../../components/pane.js';
import {Paragraphs, tones} from '../../components/text.js';
import {Prose} from '../../terminal/text.js';

export function aimOf(names: Names, goal: Goal): string {
	if ('maxPegs' in goal) return goal.maxPegs === 1 ? 'one peg' : `at most ${goal.maxPegs} pegs`;
	const {finish} = goal;
	return finish.length === 1
		? `one peg, in hole ${names[finish[0]]}`
		: `${plural(finish.length, 'peg')}, in the holes marked < >`;
}

type Props = {readonly names: Names; readonly puzzle: Puzzle; readonly step?: Step};

/** Stands in for the move stack until the first jump, and while a step of a lesson is lit. */
export const Aim = ({names, puzzle, step}: Props): ReactElement => (
	<Room least={step ? 4 : 2}>
		{() =>
			step ? (
				<Prose>{stepSentence(names, step)}</Prose>
			) : (
				<Paragraphs>
					<Prose {...tones.strong}>The aim: leave {aimOf(names, puzzle.goal)}.</Prose>A peg jumps
					over its neighbour into an empty hole, and takes it.
				</Paragraphs>
			)
		}
	</Room>
);
