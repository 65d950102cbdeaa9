// What a screen has of the app: the store, a state of its own, a clock and a bookmark.
import {
	createContext,
	useContext,
	useEffect,
	useEffectEvent,
	useState,
	useSyncExternalStore,
	type Context,
} from 'react';
import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Keeper} from '../../saved/keeper.js';
import {puzzleKey} from '../../saved/work.js';
import {holeNames} from '../../text/notation.js';
import type {Names} from '../../text/phrases.js';
import type {Local} from '../keys/binding.js';
import type {ScreenKind, Store} from '../model/store.js';

export const StoreContext: Context<Store> = createContext(undefined as unknown as Store);

/** The store. The component renders again whenever its state changes. */
export function useStore(): Store {
	const app = useContext(StoreContext);
	useSyncExternalStore(app.subscribe, () => app.state);
	return app;
}

export const useNames = ({board}: Puzzle): Names => holeNames(board, useStore().state.notation);

/** The screen that lies on this one. A covered screen stays mounted, and so keeps its state. */
export const CoveredBy: Context<ScreenKind | undefined> = createContext<ScreenKind | undefined>(
	undefined,
);

export const useIsOnTop = (): boolean => useContext(CoveredBy) === undefined;

/** A screen's own state, in the form that its keys take. */
export function useLocal<State extends object>(first: State | (() => State)): Local<State> {
	const [state, setState] = useState(first);
	return {
		app: useStore(),
		state,
		set: change =>
			setState(now => ({...now, ...(typeof change === 'function' ? change(now) : change)})),
	};
}

/**
 * Calls `tick` at an interval, with the time that has really passed. No interval, no clock; and
 * time stands still for a screen that is covered.
 */
export function useClock(intervalMs: number | undefined, tick: (elapsedMs: number) => void): void {
	const onTick = useEffectEvent(tick);
	const isOnTop = useIsOnTop();
	useEffect(() => {
		if (intervalMs === undefined || !isOnTop) return undefined;
		let last = performance.now();
		const timer = setInterval(() => {
			const elapsed = performance.now() - last;
			last += elapsed;
			onTick(elapsed);
		}, intervalMs);
		return () => clearInterval(timer);
	}, [intervalMs, isOnTop]);
}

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
