import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {figure, plural} from '../../../text/phrases.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useClock} from '../../hooks/use-clock.js';
import {namesOf, runSoFar} from '../../model/navigation.js';
import {frameInterval, stepsPerSecond} from '../../model/pace.js';
import type {Search} from '../../model/state.js';
import {Counter} from '../../terminal/counter.js';
import {searchKeys} from './keys.js';
import {SearchPanes} from './panes.js';
import {tick} from './running.js';

const about =
	'This is recursive backtracking. Each call lists the legal jumps, its options. It makes the ' +
	'first, pushes it on the stack and calls itself. At a dead end that call returns: the jump is ' +
	'popped and undone, and the next is tried. "2 of 4" means the second of four options.';

function activity({mode, pace, now, run}: Search): string {
	if (mode === 'skipping') return 'Skipping to the result.';
	if (typeof mode === 'object') {
		if (mode.kind === 'moment') return 'Going back, by way of the start.';
		return mode.kind === 'call' ? `Running to call ${figure(mode.number)}.` : 'Running on.';
	}
	const speed = `${plural(stepsPerSecond(pace), 'step')} a second`;
	if (mode === 'running') {
		return run.search.rivals.length > 0 && !pace.isManual
			? 'None is better: looking for another solution.'
			: `Searching, ${speed}.`;
	}
	const back = run.search.now.index - now.index;
	return back > 0 ? `Paused, ${plural(back, 'step')} back.` : `Paused (${speed}).`;
}

export function SearchScreen({app}: ScreenProps<Search>): ReactElement {
	const {run, now, mode, pace} = app.screen;
	const interval = mode === 'running' ? frameInterval(pace) : 0;
	useClock(app, mode === 'paused' ? undefined : interval, tick);
	return (
		<Screen
			about={about}
			keys={searchKeys}
			puzzle={run.search.questionAt(now)}
			status={
				<Box columnGap={3} flexWrap="wrap">
					<Counter>{activity(app.screen)}</Counter>
					<Text>Solutions so far: {runSoFar(run)}</Text>
				</Box>
			}
		>
			<SearchPanes names={namesOf(app)} search={app.screen} />
		</Screen>
	);
}
