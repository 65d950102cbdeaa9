import {lattices, type Lattice} from '../../rules/lattice.js';
import {record} from '../model/history.js';
import type {ScreenDefinition} from '../model/screen-definition.js';
import {blankSketch} from '../model/sketch.js';
import {show, type BlankMenu, type Editor} from '../model/state.js';
import {menuKeys} from './common-keys.js';
import {editorView} from './editor-view.js';

const labels: Record<Lattice, string> = {
	square: 'square: 4 directions',
	triangular: 'triangular: 6 directions',
	diagonal: 'diagonal: 8 directions',
};

function onBlank(editor: Editor, lattice: Lattice): Editor {
	const sketch = blankSketch(lattice);
	const [{x, y}] = sketch.holes;
	return {
		...editor,
		sketches: record(editor.sketches, sketch),
		cursor: {x, y},
		layer: 'start',
		file: undefined,
		isSaved: false,
	};
}

export const blankScreen: ScreenDefinition<BlankMenu> = {
	about: 'The lattice says which holes are neighbours, and so in which directions a peg may jump.',
	keys: menuKeys('Back to the drawing', app => show(app, app.screen.editor)),
	view: ({screen: {editor}}) => ({
		...editorView(editor),
		side: {
			title: 'New blank board',
			menu: {
				labels: lattices.map(lattice => labels[lattice]),
				initial: 0,
				choose: (app, index) => show(app, onBlank(editor, lattices[index])),
			},
		},
		status: 'Which way do pegs jump? Undo brings the present drawing back.',
	}),
};
