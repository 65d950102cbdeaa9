import type {ReactElement, ReactNode} from 'react';
import {InputError, orRefusal} from '../../../text/input-error.js';
import {parseHoles} from '../../../text/notation.js';
import {chainsOf} from '../../../text/reports.js';
import {checkSolutions} from '../../../text/verify/check.js';
import {Layout} from '../../components/layout.js';
import {Prompt, promptKeys, usePrompt} from '../../components/prompt.js';
import {useNames} from '../../hooks/screen.js';
import {key, type Local} from '../../keys/binding.js';
import {fromHere, type Play} from '../../model/game.js';
import {afterJump, choose, pointingAt} from './actions.js';
import {optionsOf} from './coaching.js';

type Props = {readonly game: Local<Play>; readonly board: ReactNode};

/** The game, while one jump or more are typed. */
export function TypedJump({game, board}: Props): ReactElement {
	const {app, state: play, set} = game;
	const prompt = usePrompt(play.typed);
	const close = (): void => set({typed: undefined});
	const {puzzle} = play;
	const {notation} = app.state;
	const example = optionsOf(play).at(0)?.jump ?? puzzle.board.jumps[0];
	const advice = `Type a jump, such as ${chainsOf(useNames(puzzle), [example])}, or one hole to pick its peg.`;
	function submit(): void {
		const holes = orRefusal(() => parseHoles(puzzle.board, prompt.text, notation));
		if (!(holes instanceof InputError) && holes.length === 1) {
			set(pointingAt(play, holes[0]));
			choose(game, holes[0]);
			return close();
		}
		const read = orRefusal(() => checkSolutions(fromHere(play), prompt.text, {notation}).deciding);
		if (read instanceof InputError) return prompt.refuse(`that is no jump. ${advice}`);
		if (read.problem) return prompt.refuse(read.problem.replace(/^jump \d+ \((.*)\):/, '$1:'));
		set(read.verdict.jumps.reduce(afterJump, play));
		close();
	}
	const keys = promptKeys('jump', submit).with(-1, key('esc', 'back', 'Back to the game', close));
	return (
		<Layout keys={keys} screen={prompt} onText={prompt.insert} puzzle={puzzle}>
			{board}
			<Prompt title="Type a jump" prompt={prompt}>
				{advice}
			</Prompt>
		</Layout>
	);
}
