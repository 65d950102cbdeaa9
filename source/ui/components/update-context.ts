import {createContext, type Context} from 'react';
import type {Store} from '../store.js';

/** How a component with input of its own changes the state. */
export const UpdateContext: Context<Store['update']> = createContext<Store['update']>(() => {
	throw new Error('A menu was rendered outside the app.');
});
