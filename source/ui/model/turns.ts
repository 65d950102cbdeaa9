import type {Jump} from '../../rules/board.js';
import {positionsAlong, type Position} from '../../rules/position.js';
import type {History} from './history.js';

/** A position in a game, and the jump that made it. The start has none. */
export type Turn = {readonly position: Position; readonly jump?: Jump};

export const turnsOf = (start: Position, jumps: readonly Jump[]): Turn[] =>
	positionsAlong(start, jumps).map((position, index) => ({position, jump: jumps[index - 1]}));

export const jumpsIn = (turns: readonly Turn[]): Jump[] => turns.flatMap(turn => turn.jump ?? []);

/** Without those that were undone. */
export const jumpsMade = ({states, at}: History<Turn>): Jump[] => jumpsIn(states.slice(0, at + 1));
