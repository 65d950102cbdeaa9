import type {Jump} from '../../../rules/board.js';
import {verify} from '../../../rules/solution.js';
import {coachSettings} from '../../../saved/work.js';
import {challenges} from '../../../text/challenges.js';
import {lineSheet, puzzleSheet} from '../../../text/diagrams/sheets.js';
import {jumpPhrase, type Names} from '../../../text/phrases.js';
import {arrowKeys, key, undoKeys, type Binding, type Keys, type Local} from '../../keys/binding.js';
import {exportKey, lessonKey, namesKey, type WithPuzzle} from '../../keys/puzzle.js';
import {challengeMenu, startChallenge} from '../../model/board-menu.js';
import {wrapped} from '../../model/clamp.js';
import {moveCursor} from '../../model/cursor.js';
import {fromHere, type Play} from '../../model/game.js';
import {goTo, jumpsMade} from '../../model/history.js';
import {newRun} from '../../model/run.js';
import {askingForHint, atTurn, choose, nextStop, pointingAt} from './actions.js';
import {firstLostTurn, isWon, proofOf, whyNoProof, whyNoRewind, whyOver} from './coaching.js';

type Playing = Local<Play> & WithPuzzle & {readonly names: Names};

function rewind({app, names, state: play, set}: Playing): void {
	const lost = firstLostTurn(play) as number;
	const jump = play.turns.states[lost].jump as Jump;
	set({...atTurn(goTo(play.turns, lost - 1)), ...pointingAt(play, jump.from)});
	app.notify(
		`Jump ${lost}, ${jumpPhrase(names, jump)}, lost the game. From here it can still be won.`,
	);
}

function nextChallenge({app, state: {challenge, coach}}: Playing): void {
	const ladder = challenges();
	const next = ladder.at(ladder.findIndex(each => each === challenge) + 1);
	if (next) startChallenge(app, next, coach);
	else app.replace(challengeMenu(app));
}

function solveFromHere({app, state: play, set}: Playing): void {
	set({hints: play.hints + 1});
	app.push({kind: 'search', run: newRun(app, fromHere(play))});
}

const showProof = ({app, state: play}: Playing): void =>
	app.push({kind: 'result', run: {...newRun(app, fromHere(play)), failure: proofOf(play)}});

const exportGameKey: Binding<Playing> = exportKey(
	(names, {puzzle, state: {turns}}) =>
		turns.at === 0
			? puzzleSheet(names, puzzle)
			: lineSheet(names, puzzle, verify(puzzle, jumpsMade(turns))),
	'-game',
);

function restart({app, state: {turns}, set}: Playing): void {
	set(atTurn(goTo(turns, turns.at > 0 ? 0 : Infinity)));
	if (turns.at > 0) app.notify('Back at the start. r again goes to the last jump.');
}

export const playKeys: Keys<Playing> = [
	arrowKeys('Move the cursor', ({puzzle, state, set}, direction) =>
		set({cursor: moveCursor(puzzle.board.cells, state.cursor, direction), refusal: undefined}),
	),
	{
		...key(
			'enter',
			'pick/land',
			'Pick a peg, then its landing; a peg with one jump goes at once',
			screen => choose(screen, screen.state.cursor.hole),
		),
		keys: ['enter', ' '],
	},
	key('tab', 'next', 'Go to the next peg that can jump, or the next landing', ({state, set}) =>
		set(pointingAt(state, nextStop(state))),
	),
	undoKeys(
		({state}) => state.turns,
		({set}, turns) => set(atTurn(turns)),
	),
	{
		...key('t', 'hint', 'Show the best jump; in a lesson, first the next pack', ({set}) =>
			set(askingForHint),
		),
		obstacle: ({state}) => whyOver(state),
	},
	{
		...key('n', 'next challenge', 'Go on to the next challenge', nextChallenge),
		when: ({state}) => state.challenge !== undefined && isWon(state),
	},
	key(
		'esc',
		'back',
		'Put the picked peg down, or leave the game; p comes back to it',
		({app, state, set}) =>
			state.picked === undefined ? app.pop() : set({picked: undefined, wantsHint: false}),
	),
	key(
		'c',
		'coach on/off',
		'The coach: on, quiet until the game is lost, or off',
		({state, set}) => {
			const next = wrapped(coachSettings.indexOf(state.coach) + 1, coachSettings.length);
			set({coach: coachSettings[next], wantsHint: false});
		},
	),
	{
		...key('w', undefined, 'Go back to the last position that could be won', rewind),
		obstacle: ({state}) => whyNoRewind(state),
	},
	{
		...key('y', undefined, 'Show why the game is lost', showProof),
		obstacle: ({state}) => whyNoProof(state),
	},
	key('r', undefined, 'Back to the start; from there, on to the last jump', restart),
	key('g', undefined, 'Watch the search go on from this position', solveFromHere),
	{
		keys: character => /^[:\d]$/.test(character),
		label: '0-9',
		name: 'type',
		help: 'Type a jump, such as 3-0, or a peg. For a name such as d2, begin with a colon',
		obstacle: ({state}) => whyOver(state),
		press: ({set}, character) => set({typed: character.replace(':', '')}),
	},
	exportGameKey,
	lessonKey,
	namesKey,
];
