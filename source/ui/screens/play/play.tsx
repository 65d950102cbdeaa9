import {Box} from 'ink';
import type {ReactElement} from 'react';
import {movesOf} from '../../../rules/solution.js';
import {plural} from '../../../text/phrases.js';
import {explain} from '../../../text/proof-in-words.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {proofPicture} from '../../components/board/proof-picture.js';
import {MoveStack} from '../../components/move-stack.js';
import {Lines, Pane} from '../../components/pane.js';
import {ProsePane} from '../../components/paragraphs.js';
import {Room} from '../../components/room.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useUpdate} from '../../hooks/use-store.js';
import {optionsOf, reasonShown} from '../../model/coaching.js';
import {present} from '../../model/history.js';
import {namesOf} from '../../model/navigation.js';
import type {Play} from '../../model/state.js';
import {jumpsMade} from '../../model/turns.js';
import {Prose} from '../../terminal/prose.js';
import {CoachLine} from './coach-line.js';
import {playKeys, pointed} from './keys.js';
import {LegalJumps} from './legal-jumps.js';
import {gamePicture} from './marks.js';
import {useCoach} from './use-coach.js';

/** The move stack keeps this many rows, or half of a low pane, when the list of legal jumps is long. */
const leastStackHeight = 4;
/** Any wider, and a count would stand too far from its jump. */
const widestList = 44;

export function PlayScreen({app}: ScreenProps<Play>): ReactElement {
	useCoach(app);
	const update = useUpdate(app);
	const {puzzle, turns, challenge} = app.screen;
	const names = namesOf(app);
	const game = {names, play: app.screen, options: optionsOf(app.screen)};
	const jumps = jumpsMade(turns);
	const {position} = present(turns);
	const score = challenge ? `, move ${movesOf(jumps).length}, par ${challenge.par}` : '';
	const proof = reasonShown(app.screen);
	const here = {...puzzle, start: position};
	const reason = proof && explain(names, here, proof);
	return (
		<Screen
			about="The coach marks each legal jump: + can still win, - cannot, ? is not known yet. It never guesses. Where it could sweep the whole game, it shows how many solutions lie behind each jump. In a challenge, par is the fewest moves that can win."
			keys={playKeys}
			puzzle={puzzle}
			status={<CoachLine {...game} />}
		>
			<BoardPane
				title={`Your game, ${plural(position.length, 'peg')}${score}`}
				picture={
					proof
						? proofPicture(names, here, proof, reason?.drawing)
						: gamePicture(names, game.play, game.options)
				}
				onPoint={(hole, action) => update(current => pointed(current, hole, action))}
			/>
			{reason ? (
				<ProsePane title="Why it is lost, from here">
					{reason.paragraphs.map(text => (
						<Prose key={text}>{text}</Prose>
					))}
				</ProsePane>
			) : (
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
											height={height - Math.min(leastStackHeight, height >> 1)}
										/>
									</Lines>
								)}
							</Box>
						)}
					</Room>
				</Pane>
			)}
		</Screen>
	);
}
