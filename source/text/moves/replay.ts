// Finds the naming under which a solution gets furthest, and where the next solution starts.
import {maxHoles} from '../../rules/board.js';
import {isFinished, type Position} from '../../rules/position.js';
import {meetsGoal, type Puzzle} from '../../rules/puzzle.js';
import {verify} from '../../rules/solution.js';
import {InputError} from '../input-error.js';
import type {Cursor, JumpStream, PlacedEntry} from './jump-stream.js';
import {Lookahead} from './lookahead.js';
import type {Naming} from './namings.js';
import {gaps} from './passages.js';
import {isLine} from './words/jumps.js';

/** The jumps from one place on under one naming, and how many of them are legal. */
export type Attempt = {
	readonly naming: Naming;
	readonly entries: Lookahead<PlacedEntry, number>;
	readonly legal: number;
	readonly position: Position;
};

/** One solution of the input. */
type Found = {
	readonly naming: Naming;
	readonly entries: readonly PlacedEntry[];
	/** Under the naming that gets furthest, which is another if that may only be suggested. */
	readonly best: Attempt;
	readonly isLast: boolean;
	/** How many lines of one hole each follow it. */
	readonly straysAfter: number;
};

const isBefore = (a: Cursor, b?: Cursor): boolean =>
	!b || a.passage < b.passage || (a.passage === b.passage && a.start < b.start);

export class Replayer {
	/** The attempt that shows where one solution ends is the next one's. */
	private last?: Cursor & {attempt: Attempt};

	constructor(
		private readonly puzzle: Puzzle,
		private readonly stream: JumpStream,
		private readonly namings: readonly Naming[],
	) {}

	*solutions(): Generator<Found> {
		for (let best = this.best({passage: 0, start: 0}), first; (first = best.entries.at(0));) {
			const next = best.entries.at(this.lengthOf(best));
			const {suggests, form} = best.naming;
			const assumed =
				suggests && this.namings.find(each => each.isPlainNumbers && each.form === form);
			const {naming, entries: all} = assumed ? this.attempt(first, assumed) : best;
			const entries: PlacedEntry[] = [];
			for (let entry; (entry = all.at(entries.length)) && isBefore(entry, next);)
				entries.push(entry);
			yield {naming, entries, best, isLast: !next, straysAfter: next?.strays ?? all.result ?? 0};
			if (!next) return;
			this.stream.dropBefore(next);
			best = this.best(next);
		}
	}

	private attempt(cursor: Cursor, naming: Naming): Attempt {
		const entries = new Lookahead(this.stream.from(cursor, naming));
		let [legal, position] = [0, this.puzzle.start];
		for (let entry; (entry = entries.at(legal)); legal++) {
			if (!('jump' in entry) || (legal > 0 && entry.gap === gaps.title)) break;
			const {status, finish} = verify({...this.puzzle, start: position}, [entry.jump]);
			if (status === 'illegal') break;
			position = finish;
		}
		return {naming, entries, legal, position};
	}

	private best(cursor: Cursor): Attempt {
		const {passage, start} = cursor;
		if (this.last?.passage !== passage || this.last.start !== start)
			this.last = {passage, start, attempt: this.choose(cursor)};
		return this.last.attempt;
	}

	/** The attempt that gets furthest; of several, the one that reads the rest best. */
	private choose(cursor: Cursor): Attempt {
		const attempts: Attempt[] = [];
		for (const naming of this.namings) {
			const attempt = this.attempt(cursor, naming);
			const isWhole = attempts.length === 0 && !attempt.entries.at(attempt.legal);
			if (attempt.legal > 0 && (isWhole || meetsGoal(this.puzzle, attempt.position)))
				return attempt;
			// One or two triples may fit another order by chance.
			if (!naming.hasOverLast || attempt.legal > 2) attempts.push(attempt);
		}
		// A naming that reads one jump, and makes nonsense of the next few, fits by chance.
		const reach = (attempt: Attempt): number =>
			attempt.legal === 1 && attempt.naming.description && senseOf(attempt) < 0 ? 0 : attempt.legal;
		const furthest = Math.max(...attempts.map(reach));
		const rivals = attempts.filter(attempt => reach(attempt) === furthest);
		const scores = rivals.map(senseOf);
		return rivals[scores.indexOf(Math.max(...scores))];
	}

	isOver(position: Position): boolean {
		return meetsGoal(this.puzzle, position) || isFinished(this.puzzle.board, position);
	}

	/** How many entries belong to the solution that the attempt begins. */
	private lengthOf(attempt: Attempt): number {
		const {entries, legal} = attempt;
		let widest = 0;
		for (let at = 1, entry; (entry = entries.at(at)); at++) {
			if (at >= legal && this.startsAnother(attempt, at, widest)) return at;
			widest = Math.max(widest, entry.gap);
			if (at > 2 * maxHoles)
				throw new InputError(
					'this is more jumps than any game has; put a heading between solutions',
					{line: entry.line},
				);
		}
		return entries.length;
	}

	/** Of an entry past the legal ones. `widest` is the most that parts any two before it. */
	private startsAnother(
		{naming, entries, legal, position}: Attempt,
		at: number,
		widest: number,
	): boolean {
		const entry = entries.at(at)!;
		if (entry.gap === gaps.title) return true;
		const followsEnd = at === legal && this.isOver(position);
		const isSetOff = entry.gap > Math.max(widest, entries.at(at + 1)?.gap ?? gaps.text);
		if (isSetOff) return entry.gap === gaps.heading || followsEnd || this.best(entry).legal > 1;
		// With nothing to set it off, a new game must show itself by going on.
		const followsFault = at > legal && at > this.puzzle.start.length / 2;
		if (entry.gap < widest || !(followsEnd || followsFault)) return false;
		const next = followsEnd ? this.best(entry) : this.attempt(entry, naming);
		return (followsEnd && next.legal > 2) || (next.legal > 1 && this.isOver(next.position));
	}
}

/** How well the jumps after the legal ones read: -1 if none can be read, 1 if all are lines of the board. */
function senseOf({naming, entries, legal}: Attempt): number {
	const sample: PlacedEntry[] = [];
	for (let at = legal, entry; sample.length < 6 && (entry = entries.at(at)); at++) {
		if (at > 0 && entry.gap === gaps.title) break;
		sample.push(entry);
	}
	if (sample.length === 0) return legal > 0 ? Infinity : -Infinity;
	const lines = sample.filter(entry => isLine(naming, entry)).length;
	const flaws = sample.reduce(
		(sum, entry) => sum + ('jump' in entry ? 0 : entry.isOffBoard ? 0.5 : 1),
		0,
	);
	return ((lines > 1 ? lines : 0) - flaws) / sample.length;
}
