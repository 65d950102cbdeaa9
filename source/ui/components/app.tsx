import {useApp, useInput} from 'ink';
import {useEffect, useSyncExternalStore, type ReactElement} from 'react';
import {bindingFor} from '../reduce.js';
import type {Store} from '../store.js';
import {keyName} from '../terminal/key-name.js';
import {useSize} from '../terminal/use-size.js';
import {Frame} from './frame.js';
import {UpdateContext} from './update-context.js';

export function App({store}: {store: Store}): ReactElement {
	const app = useSyncExternalStore(store.subscribe, store.get);
	const size = useSize();
	const {exit} = useApp();

	useInput((input, key) => {
		const name = keyName(input, key);
		// A menu hears its keys too, and may by now have opened a screen where they mean more.
		const binding = bindingFor(app, name);
		if (!binding || binding.press) store.press(name);
	});

	useEffect(() => {
		if (app.hasQuit) exit();
	}, [app.hasQuit, exit]);

	return (
		<UpdateContext value={store.update}>
			<Frame app={app} size={size} />
		</UpdateContext>
	);
}
