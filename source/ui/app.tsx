import {useApp} from 'ink';
import {useEffect, type ComponentType, type ReactElement} from 'react';
import {CoveredBy, StoreContext, useStore} from './hooks/screen.js';
import type {Route, ScreenKind, ScreenProps, Store} from './model/store.js';
import {AnalysisScreen} from './screens/analysis.js';
import {BoardsScreen} from './screens/boards.js';
import {DualScreen} from './screens/dual.js';
import {BlankScreen, EditorScreen, QuitScreen} from './screens/editor/editor.js';
import {GameTreeScreen} from './screens/game-tree/game-tree.js';
import {GenerateScreen} from './screens/generate.js';
import {FinishScreen, MaxPegsScreen} from './screens/goal.js';
import {HelpScreen} from './screens/help.js';
import {OpenScreen} from './screens/open.js';
import {PlayScreen} from './screens/play/play.js';
import {ReplayScreen} from './screens/replay/replay.js';
import {ResultScreen} from './screens/result/result.js';
import {ExportScreen, SaveScreen} from './screens/save.js';
import {GoToCallScreen, SearchScreen} from './screens/search/search.js';
import {TraceScreen} from './screens/search/trace.js';
import {SetupScreen} from './screens/setup.js';
import {StrategyScreen} from './screens/strategy.js';
import {WorkingScreen} from './screens/working.js';
import {TerminalSize, useLiveSize} from './terminal/geometry.js';

const screens: {[Kind in ScreenKind]: ComponentType<ScreenProps[Kind]>} = {
	setup: SetupScreen,
	'max-pegs': MaxPegsScreen,
	finish: FinishScreen,
	strategy: StrategyScreen,
	search: SearchScreen,
	trace: TraceScreen,
	'go-to-call': GoToCallScreen,
	working: WorkingScreen,
	result: ResultScreen,
	dual: DualScreen,
	replay: ReplayScreen,
	analysis: AnalysisScreen,
	'game-tree': GameTreeScreen,
	play: PlayScreen,
	boards: BoardsScreen,
	open: OpenScreen,
	generate: GenerateScreen,
	editor: EditorScreen,
	blank: BlankScreen,
	quit: QuitScreen,
	save: SaveScreen,
	export: ExportScreen,
	help: HelpScreen,
};

function ScreenStack(): ReactElement {
	const {stack, hasQuit} = useStore().state;
	// Here at the root, so that a resize has every box measured again.
	const size = useLiveSize();
	const {exit} = useApp();
	useEffect(() => {
		if (hasQuit) exit();
	}, [hasQuit, exit]);
	return (
		<TerminalSize value={size}>
			{stack.map((route, index) => {
				const Component = screens[route.kind] as ComponentType<Route>;
				return (
					<CoveredBy key={route.id} value={stack[index + 1]?.kind}>
						<Component {...route} />
					</CoveredBy>
				);
			})}
		</TerminalSize>
	);
}

export const Pegwise = ({store}: {store: Store}): ReactElement => (
	<StoreContext value={store}>
		<ScreenStack />
	</StoreContext>
);
