import {Text} from 'ink';
import type {ReactElement} from 'react';
import {directionPhrase, jumpPhrase, plural} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {pictureOf, withJump, withNextJump} from '../../components/board/picture.js';
import {MoveStack, solutionNotes} from '../../components/move-stack.js';
import {Foot, Pane} from '../../components/pane.js';
import {Key} from '../../components/paragraphs.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useClock} from '../../hooks/use-clock.js';
import {canRedo, present, stepBy} from '../../model/history.js';
import {namesOf, replayedPuzzle, solutionOn} from '../../model/navigation.js';
import {amend, type App, type Replay} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {replayKeys} from './keys.js';

function tick(app: App<Replay>): App {
	const turns = stepBy(app.screen.turns, 1);
	return amend(app, {turns, isPlaying: canRedo(turns)});
}

function activity({of, isPlaying, jumpsPerSecond}: Replay): string {
	const subject = of.kind === 'dual' ? 'the dual' : 'the solution';
	if (isPlaying) return `Replaying ${subject}, ${plural(jumpsPerSecond, 'jump')} a second.`;
	return `Replay of ${subject}, finished.`;
}

export function ReplayScreen({app}: ScreenProps<Replay>): ReactElement {
	const {of, turns, isPlaying, jumpsPerSecond} = app.screen;
	useClock(app, isPlaying ? 1000 / jumpsPerSecond : undefined, tick);
	const {position, jump} = present(turns);
	const puzzle = replayedPuzzle(app.screen);
	const solution = solutionOn(of);
	const {jumps} = solution;
	const names = namesOf(app);
	// Paused, it is there to be followed on a real board, so it looks ahead.
	const next = isPlaying ? undefined : jumps.at(turns.at);
	const [number, shown] = next ? [turns.at + 1, next] : [turns.at, jump];
	const picture = pictureOf(puzzle, names, position);
	const status = next ? (
		<Prose>
			Next: {next.from === jump?.into && 'the same peg, '}
			<Text bold>{directionPhrase(names, puzzle.board, next)}</Text>. <Key>→</Key> goes on.
		</Prose>
	) : (
		<Text>{activity(app.screen)}</Text>
	);
	return (
		<Screen
			about="The solution, one jump at a time, without the dead ends. While it is paused, the board shows the jump to make next, so that you can follow it on another board."
			keys={replayKeys}
			puzzle={puzzle}
			status={status}
		>
			<BoardPane picture={next ? withNextJump(picture, next) : withJump(picture, jump)} />
			<Pane title={of.kind === 'dual' ? 'Replay of the dual' : 'Replay'}>
				<MoveStack
					names={names}
					jumps={jumps}
					notes={solutionNotes(solution)}
					current={number - 1}
					dimsLater
				/>
				<Foot>
					<Text>{shown ? jumpPhrase(names, shown) : 'the start'}</Text>
					<Text>{`jump ${number} of ${jumps.length}  pegs ${position.length}`}</Text>
				</Foot>
			</Pane>
		</Screen>
	);
}
