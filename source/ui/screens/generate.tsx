import type {ReactElement} from 'react';
import {freshSeed} from '../../search/index.js';
import {generatedName, outOfReachPhrase} from '../../text/generated-in-words.js';
import {Preview} from '../components/board/board.js';
import {Layout} from '../components/layout.js';
import {numberIn, numberKeys, Prompt, usePrompt} from '../components/prompt.js';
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
		<Layout
			keys={numberKeys('make it')}
			screen={{...prompt, take: () => hold(true)}}
			onText={prompt.insert}
			puzzle={base}
			status={isGrowing ? 'Growing the puzzle…' : 'Type the number of pegs.'}
		>
			<Preview puzzle={base} />
			<Prompt title="Random puzzle" prompt={prompt}>
				{`How many pegs? From 1 to ${base.board.cells.length - 1}.`}
			</Prompt>
		</Layout>
	);
}
