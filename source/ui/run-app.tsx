import process from 'node:process';
import {usualFolder} from '../saved/folder.js';
import {Pegwise} from './app.js';
import {exitText} from './model/exit-text.js';
import {openStore, type Opening} from './model/opening.js';
import {runFullScreen} from './terminal/host.js';

export async function runApp(opening: Opening, {hasMouse}: {hasMouse: boolean}): Promise<void> {
	const store = openStore(opening, await usualFolder());
	process.on('exit', store.saved.save);
	await runFullScreen(<Pegwise store={store} />, {hasMouse, exitText: () => exitText(store.state)});
}
