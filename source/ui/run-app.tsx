import {usualFolder} from '../jobs/progress/folder.js';
import {App} from './app.js';
import {lastWords} from './model/last-words.js';
import {openingState, type Opening} from './model/navigation.js';
import {Store} from './model/store.js';
import {runFullScreen} from './terminal/host.js';

export async function runApp(opening: Opening, {hasMouse}: {hasMouse: boolean}): Promise<void> {
	const store = new Store(openingState(opening));
	await runFullScreen(<App store={store} folder={await usualFolder()} />, {
		hasMouse,
		lastWords: () => lastWords(store.get()),
	});
}
