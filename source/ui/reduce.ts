import type {Binding, ScreenDefinition} from './model/screen-definition.js';
import type {App, Screen} from './model/state.js';
import {dualScreen} from './screens/dual.js';
import {finishScreen} from './screens/finish.js';
import {helpKeys} from './screens/help.js';
import {maxPegsScreen} from './screens/max-pegs.js';
import {replayScreen} from './screens/replay.js';
import {resultScreen} from './screens/result.js';
import {searchScreen} from './screens/search.js';
import {setupScreen} from './screens/setup.js';
import {workingScreen} from './screens/working.js';
import {analysisScreen} from './screens/analysis.js';
import {playScreen} from './screens/play.js';
import {boardsScreen} from './screens/boards.js';
import {openScreen} from './screens/open.js';
import {generateScreen} from './screens/generate.js';
import {editorScreen} from './screens/editor.js';
import {blankScreen} from './screens/blank.js';
import {quitScreen} from './screens/quit.js';
import {saveScreen} from './screens/save.js';

const screens: {[S in Screen as S['kind']]: ScreenDefinition<S>} = {
	setup: setupScreen,
	'max-pegs': maxPegsScreen,
	finish: finishScreen,
	search: searchScreen,
	result: resultScreen,
	dual: dualScreen,
	replay: replayScreen,
	working: workingScreen,
	analysis: analysisScreen,
	play: playScreen,
	boards: boardsScreen,
	open: openScreen,
	generate: generateScreen,
	editor: editorScreen,
	blank: blankScreen,
	quit: quitScreen,
	save: saveScreen,
};

export const definitionOf = (app: App): ScreenDefinition =>
	screens[app.screen.kind] as ScreenDefinition;

/** The keys that exist right now. */
export function bindingsOf(app: App): Binding[] {
	const {keys} = definitionOf(app);
	const table = app.helpPage === undefined ? keys : helpKeys(keys);
	return table.filter(binding => binding.when?.(app) ?? true);
}

export const bindingFor = (app: App, key: string): Binding | undefined =>
	bindingsOf(app).find(({keys}) => (typeof keys === 'function' ? keys(key) : keys.includes(key)));

/** The state after a key. */
export function reduce(app: App, key: string): App {
	const binding = bindingFor(app, key);
	if (!binding?.press) return app;
	const notice = binding.obstacle?.(app);
	return notice ? {...app, notice} : binding.press({...app, notice: undefined}, key);
}
