/** A recursive generator: it yields an event to report it, or another of its kind to call it. */
export interface Recursion<Event> extends Generator<Event | Recursion<Event>, void, void> {}

/**
 * Runs a recursion and passes on its events. `yield*` would do the same, but it hands each event
 * up through every open call, and on a large board there are hundreds of those.
 */
export function* unwind<Event extends object>(
	root: Recursion<Event>,
): Generator<Event, void, void> {
	const calls = [root];
	while (calls.length > 0) {
		const {done, value} = calls[calls.length - 1].next();
		if (done) calls.pop();
		else if (Symbol.iterator in value) calls.push(value);
		else yield value;
	}
}
