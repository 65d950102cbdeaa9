import type {ReactElement, ReactNode} from 'react';
import {InputError, orRefusal} from '../../../text/input-error.js';
import {checkSolutions} from '../../../text/verify/check.js';
import {Layout} from '../../components/layout.js';
import {Prompt, promptKeys, usePrompt} from '../../components/prompt.js';
import {key, type Local} from '../../keys/binding.js';
import type {Play} from '../../model/game.js';
import {present} from '../../model/history.js';
import {afterJump} from './actions.js';

type Props = {
	readonly first: string;
	readonly game: Local<Play>;
	readonly board: ReactNode;
	readonly onClose: () => void;
};

/** The game, while one jump or more are typed. */
export function TypedJump({
	first,
	game: {app, state: play, set},
	board,
	onClose,
}: Props): ReactElement {
	const prompt = usePrompt(first);
	const {puzzle, turns} = play;
	const {notation} = app.state;
	function submit(): void {
		const here = {...puzzle, start: present(turns).position};
		const read = orRefusal(() => checkSolutions(here, prompt.text, {notation}).deciding);
		if (read instanceof InputError) return prompt.refuse(read);
		if (read.problem) return prompt.refuse(read.problem);
		set(read.verdict.jumps.reduce(afterJump, play));
		onClose();
	}
	const keys = promptKeys('jump', submit).with(-1, key('esc', 'back', 'Back to the game', onClose));
	return (
		<Layout keys={keys} screen={prompt} onText={prompt.insert} puzzle={puzzle}>
			{board}
			<Prompt title="Type a jump" prompt={prompt}>
				Type the hole that the peg leaves, a dash, and the hole where it lands.
			</Prompt>
		</Layout>
	);
}
