import {Box, Text} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import {createContext, useContext, useState, type ReactElement, type ReactNode} from 'react';
import {useMouse} from '../hooks/input.js';
import {useStore} from '../hooks/screen.js';
import {key, menuKeys, type Binding} from '../keys/binding.js';
import {clamp} from '../model/clamp.js';
import {Layout, type LayoutProps} from './layout.js';
import {Pane, Room} from './pane.js';
import {tones} from './text.js';

type MenuItem = {readonly label: string; readonly choose: () => void; readonly remove?: () => void};

const removalKey = (remove: () => void): Binding<unknown> => ({
	...key('del', 'delete', 'Delete the item under the pointer', remove),
	keys: ['delete', 'backspace'],
});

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

type Props = {
	readonly title: string;
	readonly items: readonly MenuItem[];
	readonly first?: number;
	/** The rest of the screen, for the item that has the pointer. */
	readonly around: (highlighted: number) => LayoutProps & {readonly board: ReactNode};
};

/** A board beside a menu. The selection is kept here, since `SelectInput` loses its own when it is remounted. */
export function MenuScreen({title, items, first = 0, around}: Props): ReactElement {
	const app = useStore();
	const [highlighted, setHighlighted] = useState(first);
	const {board, ...layout} = around(highlighted);
	const choose = (index: number): void => items[index].choose();
	const [scrolls, setScrolls] = useState(0);
	function scroll(by: number): void {
		setHighlighted(clamp(highlighted + by, 0, items.length - 1));
		setScrolls(scrolls + 1);
	}
	const {remove} = items[highlighted];
	const keys = remove ? menuKeys.toSpliced(-1, 0, removalKey(remove)) : menuKeys;
	return (
		<Layout {...layout} keys={keys} screen={{app, scroll}}>
			{board}
			<Pane title={title}>
				<Choose value={choose}>
					<Room>
						{({height}) => (
							<SelectInput
								// It takes a selection or a height from outside only as it is mounted.
								key={`${height} ${scrolls}`}
								items={items.map(({label}, value) => ({label, value}))}
								initialIndex={highlighted}
								limit={height}
								indicatorComponent={Pointer}
								itemComponent={Item}
								onHighlight={({value}) => setHighlighted(value)}
								onSelect={({value}) => choose(value)}
							/>
						)}
					</Room>
				</Choose>
			</Pane>
		</Layout>
	);
}
