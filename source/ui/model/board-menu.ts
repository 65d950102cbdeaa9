import type {Puzzle} from '../../rules/puzzle.js';
import {catalogue} from '../../text/catalogue.js';
import type {BoardMenu} from './state.js';

/** The board menu: two actions, then the catalogue. */
export const actionLabels = ['open a file…', 'random puzzle on this board…'] as const;

export const boardLabels: readonly string[] = [...actionLabels, ...catalogue.map(({name}) => name)];

/** The menu with the puzzle's own entry highlighted, or else the first board. */
export function boardMenuOn({name = ''}: Puzzle): BoardMenu {
	const own = boardLabels.indexOf(name.toLowerCase().replace(' ', '-'));
	return {kind: 'boards', highlighted: Math.max(actionLabels.length, own)};
}
