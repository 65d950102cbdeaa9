import type {ReactElement} from 'react';
import {pegsAllowed} from '../../../rules/puzzle.js';
import {Preview} from '../../components/board/board-pane.js';
import {Menu} from '../../components/menu.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {clamp} from '../../model/clamp.js';
import {withGoal} from '../../model/navigation.js';
import type {App, MaxPegsMenu} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {maxPegsKeys} from './keys.js';

const mostOffered = 10;

export function MaxPegsScreen({app}: ScreenProps<MaxPegsMenu>): ReactElement {
	const {puzzle} = app;
	const length = clamp(Math.max(mostOffered, pegsAllowed(puzzle.goal)), 1, puzzle.start.length);
	const items = Array.from({length}, (_, index) => ({
		label: index === 0 ? '1 peg' : `at most ${index + 1} pegs`,
		choose: (current: App) => withGoal(current, {maxPegs: index + 1}),
	}));
	return (
		<Screen
			about="A solution is a finished game: one in which no jump is left. Choose how many pegs it may leave. This replaces a finishing hole."
			keys={maxPegsKeys}
			status={<Prose>How many pegs may be left when no jump remains?</Prose>}
		>
			<Preview puzzle={puzzle} />
			<Menu app={app} title="Most pegs left" items={items} />
		</Screen>
	);
}
