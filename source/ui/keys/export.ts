import {puzzleShown} from '../model/navigation.js';
import {show, type App, type ExportPrompt} from '../model/state.js';
import type {Binding} from './binding.js';
import {key} from './common.js';

type Exported = ExportPrompt['of'];

const suffixes: Partial<Record<Exported['kind'], string>> = {dual: '-dual', play: '-game'};

/** From the letters and digits of the puzzle's name, so that it is a plain name on any system. */
function fileNameFor(app: App<Exported>): string {
	const {screen} = app;
	const name = (puzzleShown(app).name ?? '').replace(/\.txt$/, '').toLowerCase();
	const words = name.match(/[\p{L}\p{N}]{1,16}/gu)?.slice(0, 4) ?? ['puzzle'];
	return `${words.join('-')}${suffixes[(screen.kind === 'replay' ? screen.of : screen).kind] ?? ''}.svg`;
}

export const exportKey: Binding<Exported> = key(
	'x',
	undefined,
	'Export a sheet of diagrams, to print',
	app => show(app, {kind: 'export', of: app.screen, line: [fileNameFor(app), '']}),
);
