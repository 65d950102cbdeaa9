import type {Keys} from '../../keys/binding.js';
import {backKey} from '../../keys/common.js';
import {entryKeys} from '../../keys/entry.js';
import {numberIn} from '../../model/entry.js';
import {show, type CallPrompt} from '../../model/state.js';
import {runTo} from '../search/running.js';

export const goToCallKeys: Keys<CallPrompt> = [
	...entryKeys<CallPrompt>('go', {
		wantsNumber: true,
		submit: app =>
			runTo(show(app, app.screen.search), {kind: 'call', number: numberIn(app.screen)}),
	}),
	backKey('Back to the search', app => show(app, app.screen.search)),
];
