import type {ReactElement} from 'react';
import {directions, lattices} from '../../../rules/lattice.js';
import {Menu, type MenuItem} from '../../components/menu.js';
import type {ScreenProps} from '../../components/screen.js';
import {SketchScreen} from '../../components/sketch-screen.js';
import {withSketch} from '../../model/drafts.js';
import {blankSketch} from '../../model/sketch.js';
import {show, type BlankMenu} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {blankKeys} from './keys.js';

const items = lattices.map((lattice): MenuItem<BlankMenu> => ({
	label: `${lattice}: ${directions[lattice].length} directions`,
	choose: app => show(app, withSketch(app.screen.editor, blankSketch(lattice))),
}));

export const BlankScreen = ({app}: ScreenProps<BlankMenu>): ReactElement => (
	<SketchScreen
		about="The lattice says which holes are neighbours, and so in which directions a peg may jump."
		keys={blankKeys}
		editor={app.screen.editor}
		status={<Prose>Which way do pegs jump? Undo brings the present drawing back.</Prose>}
	>
		<Menu app={app} title="New blank board" items={items} />
	</SketchScreen>
);
