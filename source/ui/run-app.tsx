import {App} from './app.js';
import {lastWords} from './model/last-words.js';
import {openingState, type Opening} from './model/navigation.js';
import {Store} from './model/store.js';
import {runFullScreen} from './terminal/host.js';

export async function runApp(opening: Opening, {hasMouse}: {hasMouse: boolean}): Promise<void> {
	const store = new Store(openingState(opening));
	await runFullScreen(<App store={store} />, {hasMouse, lastWords: () => lastWords(store.get())});
}
