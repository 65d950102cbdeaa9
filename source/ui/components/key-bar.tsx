import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useMouse, useTyping} from '../hooks/input.js';
import {hasKey, type BoundKey} from '../keys/binding.js';
import {useTerminalSize} from '../terminal/geometry.js';
import {Lines} from './pane.js';
import {tones} from './text.js';

type Keys = readonly BoundKey[];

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
	const rows: BoundKey[][] = [];
	for (const binding of keys) {
		const last = rows.at(-1);
		if (last && widthOf([...last, binding]) <= width) last.push(binding);
		else rows.push([binding]);
	}
	return rows;
}

/** At most `height` rows: the screen's own keys, as many as fit, and then the standing ones. */
function rowsOf(keys: Keys, width: number, height: number): Keys[] {
	const own = keys.filter(({name, isStanding}) => name && !isStanding);
	const last = keys.filter(({name, isStanding}) => name && isStanding);
	const apart = [...flowed(own, width), ...flowed(last, width)];
	if (apart.length <= height) return apart;
	for (let kept = own.length; kept > 0; kept--) {
		const together = flowed([...own.slice(0, kept), ...last], width);
		if (together.length <= height) return together;
	}
	return flowed(last, width).slice(-height);
}

function KeyButton({binding}: {binding: BoundKey}): ReactElement {
	const {keys, label, name} = binding;
	const isDimmed = binding.obstacle !== undefined;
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

export const keyBarHeight = (width: number): number => (width >= 80 ? 2 : 3);

export function KeyBar({keys}: {keys: Keys}): ReactElement {
	const {width} = useTerminalSize();
	return (
		<Lines paddingLeft={1} minHeight={2} justifyContent="flex-end">
			{rowsOf(keys, width - 1, keyBarHeight(width)).map((row, y) => (
				<Box key={y} columnGap={gap}>
					{row.map(binding => (
						<KeyButton key={binding.label} binding={binding} />
					))}
				</Box>
			))}
		</Lines>
	);
}
