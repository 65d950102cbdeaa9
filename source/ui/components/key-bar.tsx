import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useTyping} from '../hooks/use-keys.js';
import {useMouse} from '../hooks/use-mouse.js';
import {hasKey, type Binding, type Keys} from '../keys/binding.js';
import type {App} from '../model/state.js';
import {useTerminalSize} from '../terminal/geometry.js';
import {Lines} from './pane.js';
import {tones} from './tones.js';

/** These end the bar and are never left off; the help lists whatever was. */
const standing = new Set(['b', 'r', 'd', '?', 'q']);
const gap = 2;
const arrows: Readonly<Record<string, string>> = {
	'←': 'left',
	'↑': 'up',
	'↓': 'down',
	'→': 'right',
};

const widthOf = (row: Keys): number =>
	row.reduce((sum, {label, name}) => sum + `${label} ${name}`.length + gap, -gap);

function flowed(keys: Keys, width: number): Keys[] {
	const rows: Binding[][] = [];
	for (const binding of keys) {
		const last = rows.at(-1);
		if (last && widthOf([...last, binding]) <= width) last.push(binding);
		else rows.push([binding]);
	}
	return rows;
}

/** At most `height` rows: the screen's own keys, as many as fit, and then the standing ones. */
function rowsOf(keys: Keys, width: number, height: number): Keys[] {
	const own = keys.filter(({name, label}) => name && !standing.has(label));
	const last = keys.filter(({name, label}) => name && standing.has(label));
	const apart = [...flowed(own, width), ...flowed(last, width)];
	if (apart.length <= height) return apart;
	for (let kept = own.length; kept > 0; kept--) {
		const together = flowed([...own.slice(0, kept), ...last], width);
		if (together.length <= height) return together;
	}
	return flowed(last, width).slice(-height);
}

function Entry({binding, isDimmed}: {binding: Binding; isDimmed: boolean}): ReactElement {
	const {keys, label, name} = binding;
	const type = useTyping();
	const box = useMouse(({action, x}) => {
		if (action !== 'press' || typeof keys === 'function') return;
		// A label such as ←→ or +- holds several keys.
		const pointed = arrows[label[x]] ?? label[x];
		type(hasKey(binding, pointed) ? pointed : keys[0]);
	});
	return (
		<Box ref={box} flexShrink={0}>
			<Text dimColor={isDimmed}>
				<Text {...tones[isDimmed ? 'plain' : 'focus']}>{label}</Text> {name}
			</Text>
		</Box>
	);
}

export const KeyRow = ({app, keys}: {app: App; keys: Keys}): ReactElement => (
	<Box columnGap={gap}>
		{keys.map(binding => (
			<Entry key={binding.label} binding={binding} isDimmed={!!binding.obstacle?.(app)} />
		))}
	</Box>
);

export const keyBarHeight = (width: number): number => (width >= 80 ? 2 : 3);

export function KeyBar({app, keys}: {app: App; keys: Keys}): ReactElement {
	const {width} = useTerminalSize();
	return (
		<Lines paddingLeft={1} minHeight={2} justifyContent="flex-end">
			{rowsOf(keys, width - 1, keyBarHeight(width)).map((row, y) => (
				<KeyRow key={y} app={app} keys={row} />
			))}
		</Lines>
	);
}
