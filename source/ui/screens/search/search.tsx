// The screen of our own search, what its status line says, and its prompt for a call.
import {useLayoutEffect, type ReactElement} from 'react';
import {pegsAllowed} from '../../../rules/puzzle.js';
import {invariantProof} from '../../../search/index.js';
import {Tape} from '../../../search/watched/tape.js';
import {figure, plural, triplePhrase} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board.js';
import {Layout} from '../../components/layout.js';
import {numberKeys, PromptScreen, usePrompt} from '../../components/prompt.js';
import {tones} from '../../components/text.js';
import {useNames} from '../../hooks/screen.js';
import {cancel, conclude, goOnTo} from '../../model/run.js';
import type {RunAnswer, ScreenProps} from '../../model/store.js';
import {Counter} from '../../terminal/text.js';
import {boardOf, pegsAt, shownCall, type Focus} from './call.js';
import {lookBackKeys, searchKeys} from './keys.js';
import {SearchPanes} from './panes.js';
import {headingFor, heldFor, runTo, slowUndos, useRunning, watching} from './running.js';
import type {Search} from './running.js';

/** Faster than this, a sentence a step could not be read. */
const readableSpeed = 2;

/** Why the search has just done what it did. */
function narration(focus: Focus, {tape}: Search): string {
	const {options, tried} = shownCall(focus);
	if (focus.frame !== undefined)
		return 'An earlier call: it waits to hear if its jump leads to a goal.';
	const {event} = focus.now;
	switch (event.kind) {
		case 'start':
			return '→ takes one step, and space lets it run.';
		case 'make':
			return tried.length === 0
				? 'Going deeper, with the first legal jump.'
				: 'Trying the next option in its place.';
		case 'dead-end':
			return `Dead end: ${plural(pegsAt(focus), 'peg')} and no jump. It must go back.`;
		case 'undo':
			return `Backtracking: it undoes ${triplePhrase(focus.names, event.jump)}${tried.length < options.length ? ', to try another' : ', its last option'}.`;
		case 'return':
			return 'This call has tried everything, so it returns.';
		case 'seen':
			return 'This position has failed before, so it returns.';
		case 'solution':
			return tape.endsAt(focus.now)
				? 'A solution! The search stops here, and → shows it.'
				: 'A solution. It stopped here, until b asked for a better one.';
		case 'fault':
			return '';
	}
}

/** `best` is how many pegs the solution before has left. */
function statusOf(focus: Focus, search: Search, best?: number): string {
	const {mode, pace, now, tape} = search;
	if (typeof mode === 'object') return headingFor(mode);
	const speed = `${plural(pace.stepsPerSecond, 'step')} a second`;
	if (mode === 'paused') {
		const back = tape.newest - now.index;
		const detail = back > 0 ? `, ${plural(back, 'step')} back` : pace.isManual ? ` (${speed})` : '';
		return `Paused${detail}. ${narration(focus, search)}`;
	}
	if (mode !== 'running') return 'Skipping to the result.';
	if (pace.isManual)
		return `Searching, ${speed}. ${pace.stepsPerSecond <= readableSpeed ? narration(focus, search) : ''}`;
	if (best === undefined && now.undos > slowUndos) return `Searching on in the same way, ${speed}.`;
	if (best === undefined)
		return now.undos === 0 && ['start', 'make'].includes(now.event.kind)
			? 'Searching: it makes the first legal jump, and goes deeper.'
			: narration(focus, search);
	return best <= pegsAllowed(focus.puzzle.goal)
		? 'Searching on for another solution, as none can be better.'
		: `Searching on for a solution with fewer than ${best} pegs left.`;
}

const about =
	'This is recursive backtracking. Each call lists the legal jumps, its options. It makes the ' +
	'first, pushes it on the stack and calls itself. At a dead end that call returns: the jump is ' +
	'popped and undone, and the next is tried. "2 of 4" means the second of four options.';

/** Paused where the answer was found. */
const lookingBack = ({run, moment}: RunAnswer): Search =>
	runTo(watching(new Tape(run.search, moment.index), true), {kind: 'moment', index: moment.index});

export function SearchScreen({run, isPaused, answer}: ScreenProps['search']): ReactElement {
	const local = useRunning(() =>
		answer ? lookingBack(answer) : watching(new Tape(run.search), isPaused),
	);
	const {app, state} = local;
	const {now, mode, frame, showsTree} = state;
	useLayoutEffect(() => {
		// What is refuted at a glance is searched only for someone who wants to step through it.
		const proof = !answer && !isPaused && invariantProof(run.search.question);
		if (proof) conclude(app, run, proof, 'recursion');
	}, [app, run, answer, isPaused]);
	useLayoutEffect(() => {
		if (mode !== 'ended') return;
		if (answer) app.pop();
		else if (run.search.outcome) conclude(app, run, run.search.outcome, 'recursion');
		else goOnTo(app, {kind: 'working', run, finder: 'fast solver'});
	}, [app, run, answer, mode]);

	// At a solution that was found before, the goal is still the one that it met, until the search goes on.
	const index = now.index - Number(mode !== 'running');
	const puzzle = run.search.questionAt(index);
	const earlier = run.answers.findLast(({moment}) => moment.index <= index);
	const focus = {names: useNames(puzzle), puzzle, now, frame};
	return (
		<Layout
			about={about}
			keys={answer ? lookBackKeys : searchKeys}
			screen={{...local, ...focus, answer, leave: () => (answer ? app.pop() : cancel(app, run))}}
			status={
				<Counter {...tones[heldFor(state) ? 'notable' : 'plain']}>
					{statusOf(focus, state, earlier?.solution.finish.length)}
				</Counter>
			}
		>
			<SearchPanes focus={focus} strategy={run.search.options.strategy} showsTree={showsTree} />
		</Layout>
	);
}

export function GoToCallScreen({onGo, ...focus}: ScreenProps['go-to-call']): ReactElement {
	const prompt = usePrompt();
	function take(call: number): void {
		prompt.app.pop();
		onGo(call);
	}
	return (
		<PromptScreen
			title="Go to call"
			keys={numberKeys('go')}
			screen={{...prompt, puzzle: focus.puzzle, take}}
			status="Type the number of a call, earlier or later."
			board={<BoardPane view={boardOf(focus)} />}
		>
			{`Calls are numbered from 1. The last made is number ${figure(focus.now.calls)}.`}
		</PromptScreen>
	);
}
