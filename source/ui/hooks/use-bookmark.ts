import {useEffect} from 'react';
import {puzzleKey} from '../../saved/work.js';
import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Keeper} from '../../saved/keeper.js';
import {useIsOnTop} from './use-screen.js';
import {useStore} from './use-store.js';

/** Keeps a bookmark of what the screen shows, while it is on top. No subject, no bookmark. */
export function useBookmark(...marking: Parameters<Keeper['mark']>): void {
	const {saved} = useStore();
	const isWanted = useIsOnTop() && marking[0] !== undefined;
	useEffect(() => {
		if (isWanted) saved.mark(...marking);
	});
}

type Place = {readonly puzzle: Puzzle; readonly jumps: readonly Jump[]; readonly at: number};

/** One solution is kept for each puzzle as it was first asked, before `b` tightened its goal. */
export function useSolutionBookmark(asked: Puzzle | undefined, place: Place): void {
	const {notation} = useStore().state;
	useBookmark(asked && puzzleKey(asked), {kind: 'solution', ...place, notation});
}
