import {Box} from 'ink';
import type {ReactElement} from 'react';
import {plural} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {MoveStack} from '../../components/move-stack.js';
import {Lines, Pane} from '../../components/pane.js';
import {Room} from '../../components/room.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useUpdate} from '../../hooks/use-store.js';
import {optionsOf} from '../../model/coaching.js';
import {present} from '../../model/history.js';
import {namesOf} from '../../model/navigation.js';
import type {Play} from '../../model/state.js';
import {jumpsIn} from '../../model/turns.js';
import {CoachLine} from './coach-line.js';
import {playKeys, pointed} from './keys.js';
import {LegalJumps} from './legal-jumps.js';
import {gamePicture} from './marks.js';
import {useCoach} from './use-coach.js';

/** The move stack keeps at least this many rows when the list of legal jumps is long. */
const leastStackHeight = 4;
/** Any wider, and a count would stand too far from its jump. */
const widestList = 44;

export function PlayScreen({app}: ScreenProps<Play>): ReactElement {
	useCoach(app);
	const update = useUpdate(app);
	const {puzzle, turns} = app.screen;
	const names = namesOf(app);
	const game = {names, play: app.screen, options: optionsOf(app.screen)};
	const jumps = jumpsIn(turns.states.slice(0, turns.at + 1));
	return (
		<Screen
			about="The coach marks each legal jump: + can still win, - cannot, ? is not known yet. It never guesses. Where it could sweep the whole game, it shows how many solutions lie behind each jump."
			keys={playKeys}
			puzzle={puzzle}
			status={<CoachLine {...game} />}
		>
			<BoardPane
				title={`Your game, ${plural(present(turns).position.length, 'peg')}`}
				picture={gamePicture(names, game.play, game.options)}
				onPoint={(hole, action) => update(current => pointed(current, hole, action))}
			/>
			<Pane title="Move stack">
				<Room>
					{({width, height}) => (
						<Box height={height} flexDirection="column">
							<MoveStack names={names} jumps={jumps} current={jumps.length - 1} />
							{game.options.length > 0 && (
								<Lines width={Math.min(width, widestList)}>
									<LegalJumps
										{...game}
										width={Math.min(width, widestList)}
										height={height - leastStackHeight}
									/>
								</Lines>
							)}
						</Box>
					)}
				</Room>
			</Pane>
		</Screen>
	);
}
