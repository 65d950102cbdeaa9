import truncate from 'cli-truncate';
import {Text} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import {useContext, type ReactElement} from 'react';
import {paint, type Size} from '../draw/text.js';
import type {Menu as MenuContent} from '../model/screen-definition.js';
import {UpdateContext} from './update-context.js';

// The library's own are blue, which is hard to read on a dark terminal, and not ASCII.
const Pointer = ({isSelected}: IndicatorProps): ReactElement => (
	<Text>{isSelected ? paint.focus('> ') : '  '}</Text>
);

const Item = ({isSelected, label}: ItemProps): ReactElement => (
	<Text>{isSelected ? paint.focus(label) : label}</Text>
);

export function Menu({menu, size}: {menu: MenuContent; size: Size}): ReactElement {
	const update = useContext(UpdateContext);
	const {labels, initial, choose, highlight} = menu;
	return (
		<SelectInput
			items={labels.map((label, value) => ({label: truncate(label, size.width - 2), value}))}
			initialIndex={initial}
			limit={size.height}
			indicatorComponent={Pointer}
			itemComponent={Item}
			onHighlight={({value}) => update(app => highlight?.(app, value) ?? app)}
			onSelect={({value}) => update(app => choose({...app, notice: undefined}, value))}
		/>
	);
}
