import {useEffect, useEffectEvent} from 'react';
import {InputError} from '../../text/input-error.js';
import {refused, type Prompt} from '../model/entry.js';
import {advised} from '../model/reading.js';
import type {App} from '../model/state.js';
import type {Change} from '../model/store.js';
import {useUpdate} from './use-store.js';

/**
 * Once a prompt is submitted, does its work with files, which gives the change to the state.
 * If the input is at fault, the prompt stays, and says why.
 */
export function useSubmit<S extends Prompt>(
	app: App<S>,
	work: (screen: S) => Promise<Change<S>> | Change<S>,
): void {
	const update = useUpdate(app);
	const submit = useEffectEvent(async () => {
		const {screen} = app;
		const settle = (change: Change<S>): void =>
			update(current => (current.screen.line === screen.line ? change(current) : current));
		try {
			const change = work(screen);
			// Work that is done at once is settled before the next key.
			settle(change instanceof Promise ? await change : change);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			settle(current => refused(current, advised(error)));
		}
	});
	const {isSubmitted} = app.screen;
	useEffect(() => {
		if (isSubmitted) void submit();
	}, [isSubmitted]);
}
