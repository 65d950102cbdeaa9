// The debugger, on the trace of another program's search.
import {useLayoutEffect, type ReactElement} from 'react';
import {holesOf, sameJump} from '../../../rules/board.js';
import type {FaultyTrace} from '../../../rules/trace/check.js';
import {Tape} from '../../../search/watched/tape.js';
import {TracedSearch} from '../../../search/watched/traced-search.js';
import {figure, plural} from '../../../text/phrases.js';
import {causeSentences, faultSentence, soundSentences} from '../../../text/trace/in-words.js';
import {arrowOf, keyTo, star, viewOf, withMark} from '../../components/board/view.js';
import type {BoardView} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {Lines} from '../../components/pane.js';
import {tones} from '../../components/text.js';
import type {ScreenProps} from '../../model/store.js';
import {Counter, Prose} from '../../terminal/text.js';
import type {Focus} from './call.js';
import {traceKeys} from './keys.js';
import {SearchPanes} from './panes.js';
import {headingFor, tick, useRunning, watching, type Search} from './running.js';

type Props = ScreenProps['trace'];

const about =
	"This is your program's search, replayed from its trace on a true board. It ends at the first " +
	'fault. Step back to see how the fault came about. "2 of 4" means the second of four options.';

/** Paused at the fault, or at the start if there is none. */
function opened({puzzle, trace: {verdict, steps}}: Props): Search {
	const fault = verdict.status === 'faulty' ? verdict.fault : undefined;
	const search = watching(new Tape(new TracedSearch(puzzle, steps, fault)), true);
	const steady = {...search, pace: {...search.pace, isManual: true}};
	return fault ? tick({...steady, mode: 'skipping'}, 0) : steady;
}

/** The true board, with the jump that is at fault and the holes that the program has wrong. */
function faultView({puzzle, names}: Focus, {fault, causes}: FaultyTrace): BoardView {
	const {position, jump} = fault;
	const believed = causes[0]?.believed ?? position;
	const wrong = holesOf(puzzle.board).filter(
		hole => believed.includes(hole) !== position.includes(hole),
	);
	const mark = star('your program has it wrong', 'bad');
	const isInLine = puzzle.board.jumps.some(each => sameJump(each, jump));
	return {
		...withMark(viewOf(puzzle, names, position), mark, wrong),
		legend: wrong.length > 0 ? [keyTo(mark)] : [],
		arrows: isInLine ? [arrowOf(jump, 'bad')] : [],
		focus: jump.over,
	};
}

function Status({puzzle, trace: {verdict, names}, search}: Props & {search: Search}): ReactElement {
	const {mode, now, pace, tape} = search;
	const isAtEnd = tape.endsAt(now);
	if (verdict.status === 'faulty' && isAtEnd)
		return (
			<>
				<Prose {...tones.bad}>{faultSentence(names, puzzle.board, verdict.fault)}</Prose>
				<Prose>{causeSentences(names, verdict).join(' ')}</Prose>
			</>
		);
	if (verdict.status === 'sound' && mode === 'paused' && (isAtEnd || now.index === 0))
		return <Prose>{soundSentences(names, puzzle, verdict).join(' ')}</Prose>;
	const place = now.line === undefined ? 'Before the first line' : `Line ${figure(now.line)}`;
	const end =
		verdict.status === 'faulty' ? `the fault, on line ${figure(verdict.fault.line)}` : 'the end';
	const doing = {
		paused: `Paused. Enter goes to ${end}.`,
		running: `Running, ${plural(pace.stepsPerSecond, 'step')} a second.`,
		skipping: `Skipping to ${end}.`,
		ended: '',
	};
	return (
		<Counter>{`${place} of the trace. ${typeof mode === 'object' ? headingFor(mode) : doing[mode]}`}</Counter>
	);
}

export function TraceScreen(props: Props): ReactElement {
	const {
		puzzle,
		trace: {verdict, names},
	} = props;
	const local = useRunning(() => opened(props));
	const {app, state, set} = local;
	const {now, mode, frame, showsTree, tape} = state;
	useLayoutEffect(() => {
		if (mode === 'ended') set({mode: 'paused'});
	});

	const focus = {names, puzzle, now, frame};
	const isAtFault =
		verdict.status === 'faulty' && now.event.kind === 'fault' && frame === undefined;
	return (
		<Layout
			about={about}
			keys={traceKeys(verdict.status === 'faulty' ? 'fault' : 'end', tape.endsAt(now))}
			screen={{...local, ...focus, leave: () => app.pop()}}
			status={
				<Lines>
					<Status {...props} search={state} />
				</Lines>
			}
		>
			<SearchPanes
				focus={focus}
				showsTree={showsTree}
				view={isAtFault ? faultView(focus, verdict) : undefined}
			/>
		</Layout>
	);
}
