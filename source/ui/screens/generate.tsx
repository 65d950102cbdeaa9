import type {ReactElement} from 'react';
import {freshSeed} from '../../search/index.js';
import {generatedName, outOfReachPhrase} from '../../text/generated-in-words.js';
import {numberIn, numberKeys, PromptScreen, usePrompt} from '../components/prompt.js';
import {useJob} from '../hooks/jobs.js';
import {useNames} from '../hooks/screen.js';
import {toPlay} from '../model/game.js';
import {open} from '../model/opening.js';
import {stoppedPhrase} from '../model/run.js';

export function GenerateScreen(): ReactElement {
	const prompt = usePrompt<boolean>();
	const {app, text, held: isGrowing = false, hold, refuse} = prompt;
	const base = toPlay(app.state.puzzle);
	const pegs = numberIn(text);
	const seed = freshSeed();
	const names = useNames(base);
	useJob({
		name: 'generate',
		isWanted: isGrowing,
		input: {base, pegs, seed},
		onAnswer(made) {
			if (made.status === 'unknown') refuse(stoppedPhrase(app));
			else if (made.status === 'out-of-reach') refuse(outOfReachPhrase(names, base, pegs, made));
			else open(app, {puzzle: {...made.puzzle, name: generatedName(base, pegs, seed)}});
		},
	});
	return (
		<PromptScreen
			title="Random puzzle"
			keys={numberKeys('make it')}
			screen={{...prompt, puzzle: base, take: () => hold(true)}}
			status={isGrowing ? 'Growing the puzzle…' : 'Type the number of pegs.'}
		>
			{`How many pegs? From 1 to ${base.board.cells.length - 1}.`}
		</PromptScreen>
	);
}
