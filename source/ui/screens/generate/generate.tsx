import type {ReactElement} from 'react';
import {freshSeed} from '../../../search/index.js';
import {generatedName, outOfReachPhrase} from '../../../text/generated-in-words.js';
import {Preview} from '../../components/board/board-pane.js';
import {Prompt} from '../../components/prompt.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useJob} from '../../hooks/use-job.js';
import {numberIn, refused} from '../../model/entry.js';
import {namesOf, open, stoppedPhrase} from '../../model/navigation.js';
import type {GeneratePrompt} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {generateKeys} from './keys.js';

export function GenerateScreen({app}: ScreenProps<GeneratePrompt>): ReactElement {
	const {puzzle: base, screen} = app;
	const pegs = numberIn(screen);
	const seed = freshSeed();
	useJob(app, {
		name: 'generate',
		isWanted: screen.isSubmitted === true,
		about: pegs,
		input: {base, pegs, seed},
		onAnswer(current, made) {
			if (made.status === 'unknown') return refused(current, stoppedPhrase(current));
			if (made.status === 'out-of-reach')
				return refused(current, outOfReachPhrase(namesOf(app), base, pegs, made));
			return open(current, {puzzle: {...made.puzzle, name: generatedName(base, pegs, seed)}});
		},
	});
	return (
		<Screen
			about="The puzzle is grown backwards from its goal, so it is sure to have a solution."
			keys={generateKeys}
			status={
				<Prose>{screen.isSubmitted ? 'Growing the puzzle…' : 'Type the number of pegs.'}</Prose>
			}
		>
			<Preview puzzle={base} />
			<Prompt title="Random puzzle" entry={screen}>
				<Prose>How many pegs? From 1 to {base.board.cells.length - 1}.</Prose>
			</Prompt>
		</Screen>
	);
}
