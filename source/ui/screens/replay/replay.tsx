import {Text} from 'ink';
import type {ReactElement} from 'react';
import {jumpPhrase, plural} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {pictureOf, withJump} from '../../components/board/picture.js';
import {MoveStack, solutionNotes} from '../../components/move-stack.js';
import {Foot, Pane} from '../../components/pane.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useClock} from '../../hooks/use-clock.js';
import {canRedo, present, stepBy} from '../../model/history.js';
import {namesOf, solutionOn} from '../../model/navigation.js';
import {amend, type App, type Replay} from '../../model/state.js';
import {replayedPuzzle, replayKeys} from './keys.js';

function tick(app: App<Replay>): App {
	const turns = stepBy(app.screen.turns, 1);
	return amend(app, {turns, isPlaying: canRedo(turns)});
}

function activity({of, turns, isPlaying, jumpsPerSecond}: Replay): string {
	const subject = of.kind === 'dual' ? 'the dual' : 'the solution';
	if (isPlaying) return `Replaying ${subject}, ${plural(jumpsPerSecond, 'jump')} a second.`;
	return `Replay of ${subject}, ${canRedo(turns) ? 'paused' : 'finished'}.`;
}

export function ReplayScreen({app}: ScreenProps<Replay>): ReactElement {
	const {of, turns, isPlaying, jumpsPerSecond} = app.screen;
	useClock(app, isPlaying ? 1000 / jumpsPerSecond : undefined, tick);
	const {position, jump} = present(turns);
	const puzzle = replayedPuzzle(app.screen);
	const solution = solutionOn(of);
	const {jumps} = solution;
	const names = namesOf(app);
	return (
		<Screen
			about="The solution, one jump at a time, without the dead ends."
			keys={replayKeys}
			puzzle={puzzle}
			status={<Text>{activity(app.screen)}</Text>}
		>
			<BoardPane picture={withJump(pictureOf(puzzle, names, position), jump)} />
			<Pane title={of.kind === 'dual' ? 'Replay of the dual' : 'Replay'}>
				<MoveStack
					names={names}
					jumps={jumps}
					notes={solutionNotes(solution)}
					current={turns.at - 1}
					dimsLater
				/>
				<Foot>
					<Text>{jump ? jumpPhrase(names, jump) : 'the start'}</Text>
					<Text>{`jump ${turns.at} of ${jumps.length}  pegs ${position.length}`}</Text>
				</Foot>
			</Pane>
		</Screen>
	);
}
