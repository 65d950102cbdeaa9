import type {ReactElement} from 'react';
import type {StrategyCost} from '../../../search/index.js';
import {strategies, type Strategy} from '../../../search/watched/strategy.js';
import {plural} from '../../../text/phrases.js';
import {Preview} from '../../components/board/board-pane.js';
import {Menu} from '../../components/menu.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useJob} from '../../hooks/use-job.js';
import {newRun, originOf, toSetup, watch} from '../../model/navigation.js';
import {amend, type App, type StrategyMenu} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {strategyKeys} from './keys.js';

const explanations: Record<Strategy, string> = {
	plain: 'Tries every jump, and learns nothing.',
	remember: 'Returns at once from a position that has failed before.',
	symmetry: 'The same, also if a turned or mirrored image has failed.',
};

const costPhrase = (cost: StrategyCost | undefined): string =>
	cost ? `${cost.isOver ? '>' : ''}${plural(cost.calls, 'call')}` : '…';

/** From an answer, the same question is put again, so that the difference shows. */
function choose(app: App<StrategyMenu>, strategy: Strategy): App {
	const {origin, puzzle} = app.screen;
	const chosen = {...app, strategy};
	if (origin.kind === 'setup') return toSetup(chosen);
	return watch(chosen, newRun(chosen, puzzle, originOf(origin)));
}

export function StrategyScreen({app}: ScreenProps<StrategyMenu>): ReactElement {
	const {puzzle, costs, highlighted} = app.screen;
	useJob(app, {
		name: 'compareStrategies',
		isWanted: true,
		about: puzzle,
		input: puzzle,
		onPart: (current, cost) => amend(current, {costs: [...current.screen.costs, cost]}),
	});
	const items = strategies.map(strategy => ({
		label: `${strategy.padEnd(9)}${costPhrase(costs.find(cost => cost.strategy === strategy))}`,
		choose: (current: App<StrategyMenu>) => choose(current, strategy),
	}));
	return (
		<Screen
			about="What the recursion does about a position that it has met before. All three strategies meet the same solutions in the same order; beside each are the calls that it takes to answer this puzzle."
			keys={strategyKeys}
			puzzle={puzzle}
			status={<Prose>{explanations[strategies[highlighted]]}</Prose>}
		>
			<Preview puzzle={puzzle} />
			<Menu app={app} title="Strategy" items={items} />
		</Screen>
	);
}
