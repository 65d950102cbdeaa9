import type {Jump} from '../../../rules/board.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {solvedBy} from '../../../search/index.js';
import {betterKey, dualKey} from '../../keys/answer.js';
import type {Keys, Local} from '../../keys/binding.js';
import {backKey, key, pageKeys} from '../../keys/common.js';
import {namesKey} from '../../keys/puzzle.js';
import {clamp} from '../../model/clamp.js';
import type {Knowledge} from '../../model/coach.js';
import {gameOnBorrowed} from '../../model/game.js';
import type {Route} from '../../model/routes.js';
import {addOutcome, newRun} from '../../model/run.js';
import {bestLine, bestOption, type GameNode} from './branches.js';

export type Exploration = Knowledge & {
	/** The lines to the deepest open node, and to the one under the pointer. */
	readonly open: readonly Jump[];
	readonly selected: readonly Jump[];
	/** `r` is waiting for the fast solver to find a solution through the selected node. */
	readonly wantsReplay?: boolean;
};

type Exploring = Local<Exploration> & {
	readonly puzzle: Puzzle;
	readonly nodes: readonly GameNode[];
	readonly node: GameNode;
};

export const deadPhrase = 'No solution goes through here.';

const needsSolution = 'That needs a solution: r replays one that goes through here.';

const select = ({set}: Exploring, selected: readonly Jump[], open: readonly Jump[]): void =>
	set({selected, open, wantsReplay: false});

function move(screen: Exploring, by: number): void {
	const {nodes, node, state} = screen;
	select(screen, nodes[clamp(nodes.indexOf(node) + by, 0, nodes.length - 1)].line, state.open);
}

function openBranch(screen: Exploring): void {
	const {node, state} = screen;
	const first = bestOption(state, node);
	if (first) select(screen, [...node.line, first.jump], node.children ? state.open : node.line);
}

/** Closes the selected branch if it is open, and else the one that it is in. The start stays open. */
function closeBranch(screen: Exploring): void {
	const {line, children} = screen.node;
	const closed = children ? line : line.slice(0, -1);
	select(screen, closed, closed.slice(0, -1));
}

/** Esc comes back from there to the same node. */
function visit({app, set}: Exploring, route: Route): void {
	set({wantsReplay: false});
	app.popAll('help');
	app.push(route);
}

/** Replays the way to the selected node, and then these jumps. */
export function replayWith(screen: Exploring, rest: readonly Jump[]): void {
	const {app, puzzle, node} = screen;
	const run = newRun(app, puzzle);
	addOutcome(app, run, solvedBy(puzzle, [...node.line, ...rest]), 'game tree');
	visit(screen, {kind: 'replay', answer: run.answers[0]});
}

function replay(screen: Exploring): void {
	const {state, set, node} = screen;
	if (state.behind) replayWith(screen, bestLine(state, node));
	else set({wantsReplay: true});
}

function playOn(screen: Exploring): void {
	const {puzzle, behind, judgements} = screen.state;
	const {line} = screen.node;
	visit(screen, {
		kind: 'play',
		game: {...gameOnBorrowed(puzzle, line, line.length), behind, judgements},
	});
}

function searchOn(screen: Exploring): void {
	const {app, puzzle, node} = screen;
	visit(screen, {kind: 'search', run: newRun(app, {...puzzle, start: node.position})});
}

export const gameTreeKeys: Keys<Exploring> = [
	{...pageKeys(move), name: 'move', help: 'Go through the rows; the board follows'},
	{
		...key('→', 'open', 'Open the branch, and go into it (also enter)', openBranch),
		keys: ['right', 'l', 'enter'],
		obstacle: ({state, node}) => (bestOption(state, node) ? undefined : 'The game ends here.'),
	},
	{...key('←', 'close', 'Close the branch', closeBranch), keys: ['left', 'h']},
	key('p', 'play', 'Play on from this position yourself', playOn),
	key('g', undefined, 'Watch the search go on from this position', searchOn),
	backKey,
	namesKey,
	{...betterKey, obstacle: () => needsSolution},
	{
		...key('r', 'replay', 'Replay a solution that goes through this position', replay),
		obstacle: ({node}) => (node.canWin === false ? deadPhrase : undefined),
		isStanding: true,
	},
	{...dualKey, obstacle: () => needsSolution},
];
