import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Jump} from '../../../rules/board.js';
import {figure, shortFigure, type Names} from '../../../text/phrases.js';
import {Scrolled} from '../../components/pane.js';
import {tones} from '../../components/text.js';
import {useMouse} from '../../hooks/input.js';
import type {Option} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {markOf, pegInHand} from './marks.js';

/** Longer counts are rounded. The status line has the exact one. */
const mostExact = 9_999_999n;

type Props = {
	readonly height: number;
	readonly names: Names;
	readonly play: Play;
	readonly options: readonly Option[];
	readonly onChoose: (jump: Jump) => void;
};

function Row({onClick, children}: {onClick: () => void; children: ReactNode}): ReactElement {
	const box = useMouse(({action}) => action === 'press' && onClick());
	return (
		<Box ref={box} justifyContent="space-between">
			{children}
		</Box>
	);
}

/** Each legal jump with its mark, and the solutions behind it where those are known. */
export function LegalJumps({names, play, options, height, onChoose}: Props): ReactElement {
	const nameWidth = Math.max(...names.map(name => name.length));
	const hasCounts =
		play.coach === 'on' &&
		options.length > 0 &&
		options.every(({solutions}) => solutions !== undefined);
	const format = options.every(({solutions = 0n}) => solutions <= mostExact) ? figure : shortFigure;
	const focus = options.findIndex(({jump}) => jump.from >= pegInHand(play));
	return (
		<>
			<Box justifyContent="space-between">
				<Text bold>Legal jumps</Text>
				{hasCounts && <Text bold>ways to win</Text>}
			</Box>
			<Scrolled items={options} height={height - 1} focus={focus < 0 ? options.length : focus}>
				{option => {
					const {from, over, into} = option.jump;
					const {sign, tone} = markOf(play, option);
					const isInHand = from === pegInHand(play);
					const style = tones[isInHand ? 'focus' : 'plain'];
					return (
						<Row onClick={() => onChoose(option.jump)}>
							<Text {...style} wrap="truncate">
								{isInHand ? '>' : ' '} <Text {...tones[tone]}>{sign}</Text>{' '}
								{[from, over, into].map(hole => names[hole].padStart(nameWidth)).join(' ')}
							</Text>
							{hasCounts && (
								<Text {...style} wrap="truncate">
									{format(option.solutions ?? 0n)}
								</Text>
							)}
						</Row>
					);
				}}
			</Scrolled>
		</>
	);
}
