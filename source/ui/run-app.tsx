import {App} from './components/app.js';
import {openingState, type Opening} from './model/navigation.js';
import {lastWords} from './last-words.js';
import {Store} from './store.js';
import {runFullScreen} from './terminal/host.js';

export async function runApp(opening: Opening): Promise<void> {
	const store = new Store(openingState(opening));
	await runFullScreen(<App store={store} />, () => lastWords(store.get()));
}
