import {useInput, useStdin} from 'ink';
import {hasKey, pressed, type Keys} from '../keys/binding.js';
import {pasted} from '../model/reading.js';
import type {App} from '../model/state.js';
import type {Mouse} from '../terminal/input.js';
import {keyName, sequenceOf} from '../terminal/keys.js';
import {useTerminalEvent} from './use-mouse.js';
import {useUpdate} from './use-store.js';

/** Types a key on the user's behalf, so that a click does just what its key would. */
export function useTyping(): (key: string) => void {
	const {stdin} = useStdin();
	return key => stdin.write(sequenceOf(key));
}

/** Lets a table of keys take the keyboard and the wheel, and keeps pastes away from it. */
export function useKeys(app: App, keys: Keys): void {
	const update = useUpdate(app);
	const type = useTyping();
	useInput((input, key) => {
		const name = keyName(input, key);
		const binding = keys.find(each => hasKey(each, name));
		if (binding?.press) update(current => pressed(current, binding, name));
	});
	useTerminalEvent('paste', (text: string) => update(current => pasted(current, text)));
	useTerminalEvent('mouse', ({action}: Mouse) => {
		const wheel = keys.find(each => each.wheel)?.wheel;
		if (wheel && action.startsWith('wheel')) type(wheel[action === 'wheel-up' ? 0 : 1]);
	});
}
