import {pegsAllowed} from '../../rules/puzzle.js';
import {clamp} from '../draw/text.js';
import {toSetup, withGoal} from '../model/navigation.js';
import type {ScreenDefinition, View} from '../model/screen-definition.js';
import type {App, MaxPegsMenu} from '../model/state.js';
import {menuKeys} from './common-keys.js';
import {previewPane} from './common-panes.js';

const mostOffered = 10;

function view(app: App<MaxPegsMenu>): View {
	const {puzzle} = app;
	const current = pegsAllowed(puzzle.goal);
	const count = clamp(Math.max(mostOffered, current), 1, puzzle.start.length);
	const labels = Array.from({length: count}, (_, index) =>
		index === 0 ? '1 peg' : `at most ${index + 1} pegs`,
	);
	return {
		main: previewPane(app, puzzle),
		side: {
			title: 'Most pegs left',
			menu: {
				labels,
				initial: Math.min(current, count) - 1,
				choose: (chosenIn, index) => withGoal(chosenIn, {maxPegs: index + 1}),
			},
		},
		status: 'How many pegs may be left when no jump remains?',
	};
}

export const maxPegsScreen: ScreenDefinition<MaxPegsMenu> = {
	about:
		'A solution is a finished game: one in which no jump is left. Choose how many pegs it may leave. This replaces a finishing hole.',
	keys: menuKeys('Keep the goal as it is', toSetup),
	view,
};
