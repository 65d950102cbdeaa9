import type {Jump} from '../../rules/board.js';
import {positionsAlong, type Position} from '../../rules/position.js';
import {clamp} from './clamp.js';

/** States in order, and the one that is showing. Replay, play and the editor all move through one. */
export type History<State> = {readonly states: readonly State[]; readonly at: number};

export const historyOf = <State>(states: readonly State[], at = 0): History<State> => ({
	states,
	at,
});

export const present = <State>({states, at}: History<State>): State => states[at];

export const canUndo = ({at}: History<unknown>): boolean => at > 0;

export const canRedo = ({states, at}: History<unknown>): boolean => at < states.length - 1;

export const goTo = <State>({states}: History<State>, at: number): History<State> => ({
	states,
	at: clamp(at, 0, states.length - 1),
});

export const stepBy = <State>(history: History<State>, steps: number): History<State> =>
	goTo(history, history.at + steps);

/** A new present. What could have been redone is forgotten. */
export const record = <State>({states, at}: History<State>, state: State): History<State> => ({
	states: [...states.slice(0, at + 1), state],
	at: at + 1,
});

/** A position in a game, and the jump that made it. The start has none. */
export type Turn = {readonly position: Position; readonly jump?: Jump};

export const turnsOf = (start: Position, jumps: readonly Jump[]): Turn[] =>
	positionsAlong(start, jumps).map((position, index) => ({position, jump: jumps[index - 1]}));

export const jumpsIn = (turns: readonly Turn[]): Jump[] => turns.flatMap(turn => turn.jump ?? []);

/** Without those that were undone. */
export const jumpsMade = ({states, at}: History<Turn>): Jump[] => jumpsIn(states.slice(0, at + 1));
