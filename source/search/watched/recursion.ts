/** A recursive generator: it yields an event to report it, or another of its kind to call it. */
export interface Recursion<Event, Result> extends Generator<
	Event | Recursion<Event, Result>,
	Result,
	Result | undefined
> {}

/**
 * Runs a recursion and passes on its events. `yield*` would do the same, but it hands each event
 * up through every open call, and on a large board there are hundreds of those.
 */
export function* unwind<Event extends object, Result>(
	root: Recursion<Event, Result>,
): Generator<Event, void, void> {
	const calls = [root];
	let returned: Result | undefined;
	while (calls.length > 0) {
		const next = calls[calls.length - 1].next(returned);
		returned = next.done ? next.value : undefined;
		if (next.done) calls.pop();
		else if (Symbol.iterator in next.value) calls.push(next.value);
		else yield next.value;
	}
}
