// `b`, `r` and `d`, which end the key bar on every screen of a search or its answer.
import type {RunAnswer} from '../model/routes.js';
import {searchForBetter} from '../model/run.js';
import type {Store} from '../model/store.js';
import type {Binding, Keys, WithApp} from './binding.js';
import {key} from './common.js';
import {puzzleKeys} from './puzzle.js';

/** The answer that the keys are about, once there is one. */
export type WithAnswer = WithApp & {readonly answer?: RunAnswer};

const whyNoAnswer = ({state}: Store): string =>
	state.run?.failure ? 'There is no solution to work on.' : 'That needs a solution first.';

export const answerKey = (
	label: string,
	name: string,
	help: string,
	press: (app: Store, answer: RunAnswer) => void,
): Binding<WithAnswer> => ({
	...key(label, name, help, ({app, answer}) => answer && press(app, answer)),
	obstacle: ({app, answer}) => (answer ? undefined : whyNoAnswer(app)),
	isStanding: true,
});

export const betterKey: Binding<WithAnswer> = answerKey(
	'b',
	'better solution',
	'Search on for fewer pegs, or at one peg for another solution',
	(app, {run}) => searchForBetter(app, run),
);

const replayKey: Binding<WithAnswer> = answerKey(
	'r',
	'replay',
	'Replay the solution on the board',
	(app, answer) => app.push({kind: 'replay', answer}),
);

export const dualKey: Binding<WithAnswer> = answerKey(
	'd',
	'show dual',
	'Show the dual: the solution backwards, with pegs and holes swapped',
	(app, answer) => app.push({kind: 'dual', answer}),
);

export const answerKeys: Keys<WithAnswer> = [betterKey, replayKey, dualKey];

/** The end of a search's table: the keys of a puzzle and of an answer, with why they must wait. */
export function waitingKeys(waysOut: string): Keys<WithAnswer> {
	const obstacle = (): string => `That must wait for the search: ${waysOut}.`;
	const keys = puzzleKeys.map(({label}) => label);
	return [
		{keys, label: 'm p o …', help: 'The keys of the first screen wait for the search', obstacle},
		...answerKeys.map(binding => ({...binding, obstacle})),
	];
}
