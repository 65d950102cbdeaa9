import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {figure, shortFigure, type Names} from '../../../text/phrases.js';
import {Scrolled} from '../../components/scrolled.js';
import {tones} from '../../components/tones.js';
import type {Option} from '../../model/coaching.js';
import type {Play} from '../../model/state.js';
import type {Size} from '../../terminal/geometry.js';
import {markOf, pegInHand} from './marks.js';

type Props = Size & {
	readonly names: Names;
	readonly play: Play;
	readonly options: readonly Option[];
};

/** Each legal jump with its mark, and the solutions behind it where those are known. */
export function LegalJumps({names, play, options, width, height}: Props): ReactElement {
	const nameWidth = Math.max(...names.map(name => name.length));
	const hasCounts = play.coach === 'on' && Boolean(play.behind);
	const room = width - 3 * nameWidth - 6;
	const format = options.every(({solutions = 0n}) => figure(solutions).length < room)
		? figure
		: shortFigure;
	const focus = options.findIndex(({jump}) => jump.from >= pegInHand(play));
	return (
		<>
			<Box justifyContent="space-between">
				<Text bold>Legal jumps</Text>
				{hasCounts && <Text bold>solutions</Text>}
			</Box>
			<Scrolled items={options} height={height - 1} focus={focus < 0 ? options.length : focus}>
				{option => {
					const {from, over, into} = option.jump;
					const {symbol, tone} = markOf(play, option);
					const isInHand = from === pegInHand(play);
					const style = tones[isInHand ? 'focus' : 'plain'];
					return (
						<Box justifyContent="space-between">
							<Text {...style} wrap="truncate">
								{isInHand ? '>' : ' '} <Text {...tones[tone]}>{symbol}</Text>{' '}
								{[from, over, into].map(hole => names[hole].padStart(nameWidth)).join(' ')}
							</Text>
							{hasCounts && (
								<Text {...style} wrap="truncate">
									{format(option.solutions ?? 0n)}
								</Text>
							)}
						</Box>
					);
				}}
			</Scrolled>
		</>
	);
}
