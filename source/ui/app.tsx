import {useApp} from 'ink';
import {useEffect, type ComponentType, type ReactElement} from 'react';
import {CoveredBy, StoreContext, useStore} from './hooks/screen.js';
import type {Route, ScreenKind, ScreenProps, Store} from './model/store.js';
import * as components from './screens/index.js';
import {TerminalSize, useLiveSize} from './terminal/geometry.js';

const screens: {[Kind in ScreenKind]: ComponentType<ScreenProps[Kind]>} = components;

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
