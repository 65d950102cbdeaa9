import {useState, type ReactElement} from 'react';
import {freshSeed} from '../../search/index.js';
import {generatedName, outOfReachPhrase} from '../../text/generated-in-words.js';
import {Preview} from '../components/board/board.js';
import {Layout} from '../components/layout.js';
import {numberIn, numberKeys, Prompt, usePrompt, type TypedLine} from '../components/prompt.js';
import {useJob} from '../hooks/jobs.js';
import {useNames} from '../hooks/screen.js';
import {toPlay} from '../model/game.js';
import {open} from '../model/opening.js';
import {stoppedPhrase} from '../model/run.js';

export function GenerateScreen(): ReactElement {
	const prompt = usePrompt();
	const {app, line, text, refuse} = prompt;
	const [submitted, submit] = useState<TypedLine>();
	const [base, pegs, seed] = [toPlay(app.state.puzzle), numberIn(text), freshSeed()];
	const names = useNames(base);
	useJob({
		name: 'generate',
		isWanted: submitted === line,
		input: {base, pegs, seed},
		onAnswer(made) {
			submit(undefined);
			if (made.status === 'unknown') refuse(stoppedPhrase(app));
			else if (made.status === 'out-of-reach') refuse(outOfReachPhrase(names, base, pegs, made));
			else open(app, {puzzle: {...made.puzzle, name: generatedName(base, pegs, seed)}});
		},
	});
	return (
		<Layout
			keys={numberKeys('make it')}
			screen={{...prompt, take: () => submit(line)}}
			onText={prompt.insert}
			puzzle={base}
			status={submitted === line ? 'Growing the puzzle…' : 'Type the number of pegs.'}
		>
			<Preview puzzle={base} />
			<Prompt title="Random puzzle" prompt={prompt}>
				{`How many pegs? From 1 to ${base.board.cells.length - 1}.`}
			</Prompt>
		</Layout>
	);
}
