import type {Board, Jump} from '../../rules/board.js';
import {InputError} from '../input-error.js';

function parsed(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

const jumpsField = (value: unknown): unknown =>
	typeof value === 'object' && value !== null && 'jumps' in value ? value.jumps : undefined;

/** The jumps of the last solution in the output of `solve --json`; nothing for other text. */
export function jumpsInJson(board: Board, text: string): Jump[] | undefined {
	if (!/^\s*\{\s*"(?!from")\w+"\s*:/.test(text)) return undefined;
	const lines = text.split('\n');
	const whole = parsed(text);
	const index = whole ? 0 : lines.findLastIndex(line => line.includes('"jumps"'));
	const jumps = jumpsField(whole ?? parsed(lines[index] ?? ''));
	const place = {line: Math.max(index, 0) + 1, column: 1};
	if (!Array.isArray(jumps)) {
		throw new InputError(
			'this is not JSON with a list of "jumps"; give the output of a solve that succeeded',
			place,
		);
	}
	const isHole = (hole: unknown): boolean => typeof hole === 'number' && hole in board.cells;
	return jumps.map((jump: unknown, at) => {
		if (Array.isArray(jump) && jump.length === 3 && jump.every(isHole))
			return {from: jump[0], over: jump[1], into: jump[2]};
		throw new InputError(
			`jump ${at + 1} is not three holes of this board; write [from, over, into] with holes from 0 to ${board.cells.length - 1}`,
			place,
		);
	});
}
