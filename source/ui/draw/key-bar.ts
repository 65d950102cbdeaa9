import type {Binding} from '../model/screen-definition.js';
import type {App} from '../model/state.js';
import {flowed, paint} from './text.js';

/** These end the bar and are never left off; the help lists whatever was. */
const standing = new Set(['b', 'r', 'd', '?', 'q']);

/** The key bar in at most `height` rows: the screen's own keys, then the standing ones. */
export function drawKeyBar(
	app: App,
	bindings: readonly Binding[],
	{width, height}: {width: number; height: number},
): string[] {
	const item = (binding: Binding): string =>
		binding.obstacle?.(app)
			? paint.faint(`${binding.label} ${binding.name}`)
			: `${paint.key(binding.label)} ${binding.name}`;
	const named = bindings.filter(binding => binding.name);
	const own = named.filter(({label}) => !standing.has(label)).map(item);
	const last = named.filter(({label}) => standing.has(label)).map(item);

	const apart = [...flowed(own, width), ...flowed(last, width)];
	if (apart.length <= height) return apart;
	for (let kept = own.length; kept > 0; kept--) {
		const together = flowed([...own.slice(0, kept), ...last], width);
		if (together.length <= height) return together;
	}
	return flowed(last, width).slice(-height);
}
