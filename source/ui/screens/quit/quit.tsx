import type {ReactElement} from 'react';
import {Menu, type MenuItem} from '../../components/menu.js';
import type {ScreenProps} from '../../components/screen.js';
import {SketchScreen} from '../../components/sketch-screen.js';
import {savePrompt} from '../../model/drafts.js';
import {show, type QuitMenu} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {quitKeys} from './keys.js';

const items: ReadonlyArray<MenuItem<QuitMenu>> = [
	{
		label: 'save, then quit',
		choose: app => show(app, {...savePrompt(app.screen.editor), thenQuit: true}),
	},
	{label: 'quit without saving', choose: app => ({...app, hasQuit: true})},
	{label: 'keep drawing', choose: app => show(app, app.screen.editor)},
];

export const QuitScreen = ({app}: ScreenProps<QuitMenu>): ReactElement => (
	<SketchScreen
		about="If you quit without saving, the drawing is printed on the ordinary screen."
		keys={quitKeys}
		editor={app.screen.editor}
		status={<Prose>The drawing is not saved. Save it before you quit?</Prose>}
	>
		<Menu app={app} title="Unsaved drawing" items={items} />
	</SketchScreen>
);
