import {Box, Text} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import {createContext, useContext, type ReactElement} from 'react';
import {useMouse} from '../hooks/use-mouse.js';
import {useUpdate} from '../hooks/use-store.js';
import {show, type App, type MenuState, type Screen} from '../model/state.js';
import {Pane} from './pane.js';
import {Room} from './room.js';
import {tones} from './tones.js';

type MenuScreen = Extract<Screen, MenuState>;

export type MenuItem<S extends Screen> = {
	readonly label: string;
	readonly choose: (app: App<S>) => App;
};

const Choose = createContext<(index: number) => void>(() => {});

// The library's own are blue, which is hard to read on a dark terminal, and not ASCII.
const Pointer = ({isSelected}: IndicatorProps): ReactElement => (
	<Box width={2} flexShrink={0}>
		<Text {...tones.focus}>{isSelected ? '>' : ' '}</Text>
	</Box>
);

function Item({isSelected, label, value = 0}: ItemProps & {value?: number}): ReactElement {
	const choose = useContext(Choose);
	const box = useMouse(({action}) => action === 'press' && choose(value));
	return (
		<Box ref={box} flexGrow={1}>
			<Text {...tones[isSelected ? 'focus' : 'plain']} wrap="truncate">
				{label}
			</Text>
		</Box>
	);
}

type Props<S extends Screen> = {
	readonly app: App<S>;
	readonly title: string;
	readonly items: ReadonlyArray<MenuItem<S>>;
};

/** The selection is kept in the screen's state, since `SelectInput` loses its own when it is remounted. */
export function Menu<S extends MenuScreen>({app, title, items}: Props<S>): ReactElement {
	const update = useUpdate(app);
	const choose = (index: number): void =>
		update(current => items[index].choose({...current, notice: undefined}));
	const highlight = (highlighted: number): void =>
		update(current => show(current, {...current.screen, highlighted}));
	return (
		<Pane title={title}>
			<Choose value={choose}>
				<Room>
					{({height}) => (
						<SelectInput
							// Its scroll position holds for one height and one list only.
							key={`${height} ${items.length}`}
							items={items.map(({label}, value) => ({label, value}))}
							initialIndex={app.screen.highlighted}
							limit={height}
							indicatorComponent={Pointer}
							itemComponent={Item}
							onHighlight={({value}) => highlight(value)}
							onSelect={({value}) => choose(value)}
						/>
					)}
				</Room>
			</Choose>
		</Pane>
	);
}
