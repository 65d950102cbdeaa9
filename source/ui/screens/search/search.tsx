import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {makeJump} from '../../../rules/position.js';
import {framesOf, type SearchEvent} from '../../../search/watched/backtrack.js';
import {figure, jumpPhrase, plural, type Names} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {pictureOf, withJump, withUndo} from '../../components/board/picture.js';
import {MoveStack} from '../../components/move-stack.js';
import {Foot, LowerPane, Pane} from '../../components/pane.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {tones} from '../../components/tones.js';
import {useClock} from '../../hooks/use-clock.js';
import {namesOf, runSoFar} from '../../model/navigation.js';
import {frameInterval, stepsPerSecond} from '../../model/pace.js';
import type {Search} from '../../model/state.js';
import {Counter} from '../../terminal/counter.js';
import {useTerminalSize} from '../../terminal/geometry.js';
import {searchKeys, skip, tick} from './keys.js';

function EventLine({names, event}: {names: Names; event: SearchEvent}): ReactElement {
	if (event.kind === 'start') return <Text>list the legal jumps</Text>;
	if (event.kind === 'solution') return <Text>go on from the last solution</Text>;
	const isJump = 'jump' in event;
	return (
		<Text wrap="truncate">
			<Text {...tones[({make: 'good', undo: 'notable', 'dead-end': 'bad'} as const)[event.kind]]}>
				{event.kind.replace('-', ' ')}
			</Text>
			{isJump ? ` ${jumpPhrase(names, event.jump)}` : ': no jump is left'}
		</Text>
	);
}

const pseudocode: ReadonlyArray<readonly [string, SearchEvent['kind']?]> = [
	['search(position):', 'start'],
	['  if it is a goal: report it', 'solution'],
	['  if no jump is legal: return', 'dead-end'],
	['  for each legal jump:'],
	['    make the jump and push it', 'make'],
	['    search(position)'],
	['    pop the jump and undo it', 'undo'],
];

const Pseudocode = ({at}: {at: SearchEvent['kind']}): ReactElement => (
	<LowerPane title="The recursion">
		{pseudocode.map(([line, kind]) => (
			<Text key={line} {...tones[kind === at ? 'focus' : 'plain']} wrap="truncate">
				{kind === at ? '>' : ' '} {line}
			</Text>
		))}
	</LowerPane>
);

function activity({mode, pace, at, tape}: Search): string {
	if (mode === 'skipping') return 'Skipping to the result.';
	const speed = `${plural(stepsPerSecond(pace), 'step')} a second`;
	if (mode === 'running') return `Searching, ${speed}.`;
	return at < tape.newest
		? `Paused, ${plural(tape.newest - at, 'step')} back.`
		: `Paused (${speed}).`;
}

export function SearchScreen({app}: ScreenProps<Search>): ReactElement {
	const {run, tape, at, mode, pace} = app.screen;
	const interval = {paused: undefined, skipping: 0, running: frameInterval(pace)}[mode];
	useClock(app, interval, mode === 'skipping' ? skip : tick);
	const isTall = useTerminalSize().height >= 30;

	const {event, calls, undos} = tape.at(at);
	const names = namesOf(app);
	const frames = framesOf(event.top);
	const jumps = frames.map(frame => frame.jump);
	const position = jumps.reduce(makeJump, run.puzzle.start);
	const picture = pictureOf(run.puzzle, names, position);
	const notes = {heading: 'trying', cells: frames.map(each => `${each.option} of ${each.options}`)};
	return (
		<Screen
			about={
				'This is recursive backtracking. Each call lists the legal jumps, makes the first, pushes it ' +
				'on the stack and calls itself. At a dead end it returns: the jump is popped and undone, ' +
				'and the next is tried. "2 of 4" means the second of four legal jumps.'
			}
			keys={searchKeys}
			puzzle={run.search.question}
			status={
				<Text wrap="truncate">{`${activity(app.screen)}   Solutions so far: ${runSoFar(run)}`}</Text>
			}
		>
			<BoardPane
				picture={
					event.kind === 'undo' ? withUndo(picture, event.jump) : withJump(picture, event.top?.jump)
				}
			>
				{isTall && <Pseudocode at={event.kind} />}
			</BoardPane>
			<Pane title="Move stack">
				<MoveStack names={names} jumps={jumps} notes={notes} current={jumps.length - 1} />
				<Foot>
					<EventLine names={names} event={event} />
					<Box columnGap={2} flexWrap="wrap">
						<Counter>{`calls ${figure(calls)}`}</Counter>
						<Counter>{`undos ${figure(undos)}`}</Counter>
						<Text>pegs {position.length}</Text>
					</Box>
				</Foot>
			</Pane>
		</Screen>
	);
}
