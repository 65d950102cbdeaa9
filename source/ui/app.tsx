import {useApp} from 'ink';
import {useEffect, type ReactElement} from 'react';
import {useSavedProgress} from './hooks/use-saved-progress.js';
import {StoreContext, useAppState} from './hooks/use-store.js';
import type {App as State} from './model/state.js';
import type {Store} from './model/store.js';
import {AnalysisScreen} from './screens/analysis/analysis.js';
import {BlankScreen} from './screens/blank/blank.js';
import {BoardsScreen} from './screens/boards/boards.js';
import {DualScreen} from './screens/dual/dual.js';
import {EditorScreen} from './screens/editor/editor.js';
import {FinishScreen} from './screens/finish/finish.js';
import {GenerateScreen} from './screens/generate/generate.js';
import {GoToCallScreen} from './screens/go-to-call/go-to-call.js';
import {MaxPegsScreen} from './screens/max-pegs/max-pegs.js';
import {OpenScreen} from './screens/open/open.js';
import {PlayScreen} from './screens/play/play.js';
import {QuitScreen} from './screens/quit/quit.js';
import {ReplayScreen} from './screens/replay/replay.js';
import {ResultScreen} from './screens/result/result.js';
import {SaveScreen} from './screens/save/save.js';
import {SearchScreen} from './screens/search/search.js';
import {SetupScreen} from './screens/setup/setup.js';
import {StrategyScreen} from './screens/strategy/strategy.js';
import {WorkingScreen} from './screens/working/working.js';
import {TerminalSize, useLiveSize} from './terminal/geometry.js';

function screenOf({screen, ...rest}: State): ReactElement {
	switch (screen.kind) {
		case 'setup':
			return <SetupScreen app={{...rest, screen}} />;
		case 'max-pegs':
			return <MaxPegsScreen app={{...rest, screen}} />;
		case 'finish':
			return <FinishScreen app={{...rest, screen}} />;
		case 'search':
			return <SearchScreen app={{...rest, screen}} />;
		case 'go-to-call':
			return <GoToCallScreen app={{...rest, screen}} />;
		case 'strategy':
			return <StrategyScreen app={{...rest, screen}} />;
		case 'working':
			return <WorkingScreen app={{...rest, screen}} />;
		case 'result':
			return <ResultScreen app={{...rest, screen}} />;
		case 'dual':
			return <DualScreen app={{...rest, screen}} />;
		case 'replay':
			return <ReplayScreen app={{...rest, screen}} />;
		case 'analysis':
			return <AnalysisScreen app={{...rest, screen}} />;
		case 'play':
			return <PlayScreen app={{...rest, screen}} />;
		case 'boards':
			return <BoardsScreen app={{...rest, screen}} />;
		case 'open':
			return <OpenScreen app={{...rest, screen}} />;
		case 'generate':
			return <GenerateScreen app={{...rest, screen}} />;
		case 'editor':
			return <EditorScreen app={{...rest, screen}} />;
		case 'blank':
			return <BlankScreen app={{...rest, screen}} />;
		case 'quit':
			return <QuitScreen app={{...rest, screen}} />;
		case 'save':
		case 'export':
			return <SaveScreen app={{...rest, screen}} />;
	}
}

/** Without a `folder`, progress lasts only as long as the app. */
type Props = {readonly store: Store; readonly folder?: string};

function CurrentScreen({folder}: Pick<Props, 'folder'>): ReactElement {
	useSavedProgress(folder);
	const app = useAppState();
	// Here at the root, so that a resize has every box measured again.
	const size = useLiveSize();
	const {exit} = useApp();
	useEffect(() => {
		if (app.hasQuit) exit();
	}, [app.hasQuit, exit]);
	return <TerminalSize value={size}>{screenOf(app)}</TerminalSize>;
}

export const App = ({store, folder}: Props): ReactElement => (
	<StoreContext value={store}>
		<CurrentScreen folder={folder} />
	</StoreContext>
);
