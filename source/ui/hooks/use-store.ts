import {createContext, useContext, useSyncExternalStore, type Context} from 'react';
import type {App, Screen} from '../model/state.js';
import type {Change, Store} from '../model/store.js';

export const StoreContext: Context<Store> = createContext(undefined as unknown as Store);

export function useAppState(): App {
	const {subscribe, get} = useContext(StoreContext);
	return useSyncExternalStore(subscribe, get);
}

/** Changes the state, unless the screen that wants the change has been left. */
export function useUpdate<S extends Screen>({screen: {kind}}: App<S>): (change: Change<S>) => void {
	const {update} = useContext(StoreContext);
	return change => update(app => (app.screen.kind === kind ? (change as Change)(app) : app));
}
