import {Text} from 'ink';
import type {ReactElement} from 'react';
import {positionsAlong} from '../../../rules/position.js';
import {dual} from '../../../rules/solution.js';
import {finishPhrase, jumpPhrase, plural} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {viewOf, withMove} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {MoveStack} from '../../components/move-stack.js';
import {Foot, Pane} from '../../components/pane.js';
import {keyed} from '../../components/paragraphs.js';
import {useSolutionBookmark} from '../../hooks/use-bookmark.js';
import {useClock} from '../../hooks/use-clock.js';
import {useLocal} from '../../hooks/use-screen.js';
import {useNames} from '../../hooks/use-store.js';
import type {ScreenProps} from '../../model/routes.js';
import {replayKeys, type Playback} from './keys.js';

const frameMs = 60;

/** The peg is in the air for under half of each jump's time, so that its landing can be read. */
const flightFrames = (jumpsPerSecond: number): number =>
	Math.min(7, Math.floor(450 / jumpsPerSecond / frameMs));

/** The next frame of the peg's flight, or else the first of the next jump. */
function ticked(now: Playback, length: number): Partial<Playback> {
	const isFlying = now.airborne > 0;
	const made = Math.min(now.made + Number(!isFlying), length);
	const airborne = isFlying ? now.airborne - 1 : flightFrames(now.jumpsPerSecond);
	return {made, airborne, isPlaying: made < length || airborne > 0};
}

export function ReplayScreen(props: ScreenProps['replay']): ReactElement {
	const {answer, isDual = false, row} = props;
	const solution = isDual ? dual(answer.puzzle.board, answer.solution) : answer.solution;
	const {start, jumps, finish} = solution;
	// A dual solves another puzzle than the original.
	const puzzle = isDual ? {...answer.puzzle, start, goal: {finish}} : answer.puzzle;
	const local = useLocal<Playback>({
		made: Math.min((row ?? -1) + 1, jumps.length),
		airborne: 0,
		isPlaying: row === undefined && jumps.length > 0,
		jumpsPerSecond: 1,
	});
	const {made, airborne, isPlaying, jumpsPerSecond} = local.state;
	const frames = flightFrames(jumpsPerSecond);
	const interval = airborne > 0 ? frameMs : 1000 / jumpsPerSecond - frames * frameMs;
	useClock(isPlaying ? interval : undefined, () => local.set(now => ticked(now, jumps.length)));
	const isFinished = made === jumps.length && !isPlaying;
	const subject = isDual ? puzzle : answer.run.puzzle;
	const at = isFinished ? made : Math.max(0, made - 1);
	useSolutionBookmark(isPlaying ? undefined : subject, {puzzle, jumps, at});

	const names = useNames(puzzle);
	const position = positionsAlong(start, jumps)[made];
	const share = 1 - airborne / (frames + 1);
	const jump = made > 0 ? jumps[made - 1] : undefined;
	function status(): ReactElement | string {
		if (isFinished) return `The replay is finished: ${finishPhrase(names, solution)}.`;
		if (isPlaying) return `Replaying, ${plural(jumpsPerSecond, 'jump')} a second.`;
		if (!jump) return keyed('This is the start. `→` makes the first jump.');
		const mover = jump.from === jumps[made - 2]?.into ? 'the same peg, from' : 'the peg from';
		return keyed(`Jump ${made}: move ${mover} ${jumpPhrase(names, jump)}. \`→\` shows the next.`);
	}
	return (
		<Layout
			about="The solution, one jump at a time, without the dead ends. Pause it and step with the arrows to follow it on a board of your own."
			keys={replayKeys(isDual)}
			screen={{...local, ...props, puzzle, jumps}}
			status={status()}
		>
			<BoardPane view={withMove(viewOf(puzzle, names, position), jumps.slice(0, made), share)} />
			<Pane title={isDual ? 'Replay of the dual' : 'Replay'}>
				<MoveStack names={names} jumps={jumps} current={made - 1} dimsLater />
				<Foot>
					<Text>{jump ? jumpPhrase(names, jump) : 'the start'}</Text>
					<Text>{`jump ${made} of ${jumps.length}  pegs ${position.length}`}</Text>
				</Foot>
			</Pane>
		</Layout>
	);
}
