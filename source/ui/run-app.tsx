import {holeNames} from '../text/notation.js';
import {solutionReport} from '../text/reports.js';
import {App} from './components/app.js';
import {openingState, type Opening} from './model/navigation.js';
import type {App as State} from './model/state.js';
import {Store} from './store.js';
import {runFullScreen} from './terminal/host.js';

/** What is left on the ordinary screen, where it can be copied. */
function lastWords({lastSolution, notation}: State): string {
	if (!lastSolution) return '';
	const {puzzle, solution} = lastSolution;
	return `${solutionReport(holeNames(puzzle.board, notation), puzzle, solution).join('\n')}\n`;
}

export async function runApp(opening: Opening): Promise<void> {
	const store = new Store(openingState(opening));
	await runFullScreen(<App store={store} />, () => lastWords(store.get()));
}
