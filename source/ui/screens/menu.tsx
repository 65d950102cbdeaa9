// Every menu. That of the strategies is a screen of its own, since workers fill its rows in.
import SelectInput from 'ink-select-input';
import type {ReactElement} from 'react';
import type {StrategyCost} from '../../search/index.js';
import {strategies, type Strategy} from '../../search/watched/strategy.js';
import {plural} from '../../text/phrases.js';
import {Preview} from '../components/board/board.js';
import {drawingHeading, DrawingPane} from '../components/board/drawing-pane.js';
import {Layout} from '../components/layout.js';
import {Pane, Room} from '../components/pane.js';
import {Choice} from '../components/text.js';
import {useJob} from '../hooks/jobs.js';
import {useLocal} from '../hooks/screen.js';
import {backKey, key, pageKeys, type Keys, type Local} from '../keys/binding.js';
import {clamp} from '../model/clamp.js';
import {goOnTo, newRun} from '../model/run.js';
import type {MenuItem, ScreenProps} from '../model/store.js';

/** The pointer's row is kept here, since `SelectInput` loses its own when it is remounted. */
type Menu = Local<{row: number; scrolls: number}> & {readonly items: readonly MenuItem[]};

/** The first three are here for the bar, the help and the wheel: `SelectInput` takes their keys. */
const menuKeys: Keys<Menu> = [
	{
		...pageKeys(() => {}),
		name: 'move',
		help: 'Move through the menu',
		wheel: ({items, state: {row, scrolls}, set}, by) =>
			set({row: clamp(row + by, 0, items.length - 1), scrolls: scrolls + 1}),
	},
	{keys: ['enter'], label: 'enter', name: 'select', help: 'Select the item under the pointer'},
	{keys: pressed => /^[1-9]$/.test(pressed), label: '1-9', help: 'Select the item in that row'},
	{
		...key('del', 'delete', 'Delete the item under the pointer', ({items, state}) =>
			items[state.row].remove?.(),
		),
		keys: ['delete', 'backspace'],
		when: ({items, state}) => items[state.row].remove !== undefined,
	},
	backKey,
];

const aboutBoards =
	'Choose a board. Your games, solutions and drawings are kept until you delete them. So are the challenges that you have won.';

/** The library's own is blue, which is hard to read on a dark terminal, and not ASCII. */
const NoIndicator = (): null => null;

export function MenuScreen(menu: ScreenProps['menu']): ReactElement {
	const {title, about = aboutBoards, note, items, first = 0, beside} = menu;
	const local = useLocal({row: first, scrolls: 0});
	const {app, state, set} = local;
	const item = items[state.row];
	const isOnDrawing = beside === 'drawing';
	const puzzle = (isOnDrawing ? undefined : beside) ?? item.puzzle?.() ?? app.state.puzzle;
	const board = beside ? (
		<Preview puzzle={puzzle} />
	) : (
		<Preview title="Preview" puzzle={puzzle} isSteady />
	);
	return (
		<Layout
			about={about}
			keys={menuKeys}
			screen={{...local, items, puzzle}}
			heading={isOnDrawing ? drawingHeading(app) : undefined}
			status={item.note ?? note}
		>
			{isOnDrawing ? <DrawingPane /> : board}
			<Pane title={title}>
				<Room>
					{({height}) => (
						<SelectInput
							// It takes a selection or a height from outside only as it is mounted.
							key={`${height} ${state.scrolls}`}
							items={items.map(({label, choose}, value) => ({label, choose, value}))}
							initialIndex={state.row}
							limit={height}
							indicatorComponent={NoIndicator}
							itemComponent={Choice}
							onHighlight={({value}) => set({row: value})}
							onSelect={({value}) => items[value].choose()}
						/>
					)}
				</Room>
			</Pane>
		</Layout>
	);
}

const explanations: Record<Strategy, string> = {
	plain: 'Tries every jump, and learns nothing.',
	remember: 'Returns at once from a position that has failed before.',
	symmetry: 'The same, also if a turned or mirrored image has failed.',
};

const costPhrase = (cost: StrategyCost | undefined): string =>
	cost ? `${cost.isOver ? '>' : ''}${plural(cost.calls, 'call')}` : '…';

export function StrategyScreen({puzzle}: ScreenProps['strategy']): ReactElement {
	const {app, state: costs, set} = useLocal<Partial<Record<Strategy, StrategyCost>>>({});
	useJob({name: 'compareStrategies', input: puzzle, onPart: cost => set({[cost.strategy]: cost})});
	const items = strategies.map(strategy => ({
		label: `${strategy.padEnd(9)}${costPhrase(costs[strategy])}`,
		note: explanations[strategy],
		choose() {
			app.set({strategy});
			app.pop();
			// From an answer, the same question is put again, so that the difference shows.
			if (app.top !== 'setup') goOnTo(app, {kind: 'search', run: newRun(app, puzzle)});
		},
	}));
	return (
		<MenuScreen
			title="Strategy"
			items={items}
			first={strategies.indexOf(app.state.strategy)}
			about="What the recursion does about a position that it has met before. All three strategies meet the same solutions in the same order; beside each are the calls that it takes to answer this puzzle."
			beside={puzzle}
		/>
	);
}
