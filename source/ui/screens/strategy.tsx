import type {ReactElement} from 'react';
import type {StrategyCost} from '../../search/index.js';
import {strategies, type Strategy} from '../../search/watched/strategy.js';
import {plural} from '../../text/phrases.js';
import {Preview} from '../components/board/board.js';
import {MenuScreen} from '../components/menu.js';
import {useJob} from '../hooks/jobs.js';
import {useLocal} from '../hooks/screen.js';
import type {ScreenProps} from '../model/store.js';

const explanations: Record<Strategy, string> = {
	plain: 'Tries every jump, and learns nothing.',
	remember: 'Returns at once from a position that has failed before.',
	symmetry: 'The same, also if a turned or mirrored image has failed.',
};

const costPhrase = (cost: StrategyCost | undefined): string =>
	cost ? `${cost.isOver ? '>' : ''}${plural(cost.calls, 'call')}` : '…';

export function StrategyScreen({puzzle, onChoose}: ScreenProps['strategy']): ReactElement {
	const {app, state: costs, set} = useLocal<Partial<Record<Strategy, StrategyCost>>>({});
	useJob({name: 'compareStrategies', input: puzzle, onPart: cost => set({[cost.strategy]: cost})});
	const items = strategies.map(strategy => ({
		label: `${strategy.padEnd(9)}${costPhrase(costs[strategy])}`,
		choose() {
			app.set({strategy});
			app.pop();
			onChoose?.();
		},
	}));
	return (
		<MenuScreen
			title="Strategy"
			items={items}
			first={strategies.indexOf(app.state.strategy)}
			around={highlighted => ({
				about:
					'What the recursion does about a position that it has met before. All three strategies meet the same solutions in the same order; beside each are the calls that it takes to answer this puzzle.',
				puzzle,
				status: explanations[strategies[highlighted]],
				board: <Preview puzzle={puzzle} />,
			})}
		/>
	);
}
