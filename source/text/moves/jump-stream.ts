import type {Board} from '../../rules/board.js';
import {quoted} from '../boards/quoted.js';
import {Lookahead} from './lookahead.js';
import type {Naming} from './namings.js';
import {gaps, type Passage} from './passages.js';
import type {Sorted} from './sorting.js';
import {isLinked, type Group} from './words/groups.js';
import {entriesOf, flawAt, isJump, type Context, type Entry} from './words/jumps.js';
import {has, isBreak, isLink, isName, isNumber, type Token} from './words/tokens.js';
import {looseLink} from './words/wording.js';
import {examples} from './written-jump.js';

/** A place in the input that is the same under every naming. */
export type Cursor = {readonly passage: number; readonly start: number};

export type PlacedEntry = Entry &
	Cursor & {
		readonly gap: number;
		readonly line: number;
		readonly source?: 'json' | 'boards';
		/** How many lines of one hole each were passed over to reach it. */
		readonly strays: number;
	};

/** How many passages to either side are asked how the program writes. */
const nearby = 3;

/** How many groups of one passage are asked the same. */
const mostVotes = 40;

/** More lines of one hole each than this are a list, under some other naming. */
const mostStrays = 8;

/** The first number, if it stands free enough to be a count. */
function countIn(tokens: readonly Token[]): number {
	const at = tokens.findIndex(isName);
	const isFree = isNumber(tokens[at]) && !isLink(tokens[at + 1]) && tokens[at - 1]?.kind !== 'open';
	return isFree ? Number(tokens[at].text) : Number.NaN;
}

/** The passages of an input, which can be read as jumps under one naming after another. */
export class JumpStream {
	private readonly passages: Lookahead<Passage>;

	constructor(
		private readonly board: Board,
		passages: Iterable<Passage>,
	) {
		this.passages = new Lookahead(passages);
	}

	dropBefore({passage}: Cursor): void {
		this.passages.dropBefore(passage - nearby);
	}

	/** Returns how many stray lines the input ends with. */
	*from(cursor: Cursor, naming: Naming): Generator<PlacedEntry, number> {
		let [gap, strays] = [0, 0];
		for (let index = cursor.passage, passage; (passage = this.passages.at(index)); index++) {
			const from = index === cursor.passage ? cursor.start : 0;
			gap = Math.max(gap, passage.gap);
			if ('jumps' in passage) {
				const {jumps, number: line, source} = passage;
				for (const [start, jump] of jumps.entries()) {
					if (start >= from) yield {...jump, start, passage: index, gap, strays, line, source};
					[gap, strays] = [gaps.line, 0];
				}
			} else if (this.isStray(index, passage, naming) && strays < mostStrays) {
				[gap, strays] = [Math.max(gap, gaps.text), strays + 1];
			} else {
				for (const [entry, closed] of this.entriesIn(index, passage, naming, from)) {
					const inner = Math.min(closed, 9) / 10;
					yield Object.assign(entry, {
						passage: index,
						gap: gap || inner,
						strays,
						line: passage.statement.number,
					});
					[gap, strays] = [gaps.none, 0];
				}
			}
		}
		return strays;
	}

	/** One hole alone is an answer to a prompt, or a count; but between two jumps it is half of a third. */
	private isStray(index: number, {wording, look, gap}: Sorted & Passage, {form}: Naming): boolean {
		const groups = form.names === 'pairs' ? wording.groups(form) : [];
		const isPlace =
			groups.length === 1 &&
			groups[0].length === 1 &&
			!groups[0][0].heading &&
			!has(wording.tokens, 'arrow', 'dash');
		if (look !== 'number' && !isPlace) return false;
		const earlier = this.sortedAt(index - 2);
		if (
			earlier?.look === 'number' &&
			countIn(earlier.wording.tokens) + 1 === countIn(wording.tokens)
		)
			return true;
		const isBetweenJumps =
			[-1, 1].every(side => this.sortedAt(index + side)?.look === 'jump') &&
			[gap, this.passages.at(index + 1)?.gap].every(each => each === gaps.line);
		return !isBetweenJumps || look === 'suspect';
	}

	/** Each with the number of brackets that close before it. */
	private *entriesIn(
		index: number,
		passage: Sorted,
		naming: Naming,
		from: number,
	): Generator<[Entry, number]> {
		const {wording, look, columns} = passage;
		const {line, tokens} = wording;
		const groups = wording.groups(naming.form);
		const loose = looseLink(tokens);
		const words = line.text.trim();
		if (loose) {
			const cause = `${quoted(loose.text)} needs a hole on each side; ${examples}`;
			return yield [flawAt(line, loose.index, words, cause), 0];
		}
		const isMiscounted = naming.form.isCounted && !this.isCounted(index);
		if (look === 'suspect' || groups.length === 0 || isMiscounted) {
			const cause = `cannot tell whether ${quoted(words)} is a jump; ${examples}, and remarks after a #`;
			return yield [flawAt(line, tokens.find(isName)?.index ?? 0, words, cause), 0];
		}
		const isAmongTriples = this.triplesNear(index, passage, naming);
		const context = {board: this.board, naming, line, columns, isAmongTriples};
		for (const group of groups) {
			if (group[group.length - 1].start < from) continue;
			const closed = group[0].before.filter(({kind}) => kind === 'close').length;
			for (const entry of entriesOf(group, context))
				if (entry.start >= from) yield [entry, entry.start === group[0].start ? closed : 0];
		}
	}

	private sortedAt(index: number): Sorted | undefined {
		const passage = this.passages.at(index);
		return passage && 'look' in passage ? passage : undefined;
	}

	/** Whether the row starts with a number that counts on from the row before, or into the next. */
	private isCounted(index: number): boolean {
		const [last, own, next] = [-1, 0, 1].map(
			side => this.sortedAt(index + side)?.wording.tokens ?? [],
		);
		const count = countIn(own);
		const goesOn =
			countIn(next) === count + 1 ||
			own.some((token, at) => isBreak(token) && Number(own[at + 1]?.text) === count + 1);
		return (
			count === countIn(last) + 1 ||
			(count <= 1 && (goesOn || (own.filter(isName).length === 4 && isName(own[1]))))
		);
	}

	/** Tells whether most groups hereabouts are triples, among those that are linked or those that are not. */
	private triplesNear(index: number, passage: Sorted, naming: Naming): Context['isAmongTriples'] {
		const vote = (group: Group): number =>
			group.length === 3 ? Number(isJump(naming, group)) : -Number(group.length > 1);
		return linked => {
			// A list on one line is evidence enough by itself.
			const reach = passage.wording.groups(naming.form).length > nearby ? 0 : nearby;
			let lead = 0;
			for (let at = index - reach; at <= index + reach; at++) {
				const groups = this.sortedAt(at)?.wording.groups(naming.form) ?? [];
				for (const group of groups.slice(0, mostVotes))
					if (isLinked(group) === linked) lead += vote(group);
			}
			return lead > 0;
		};
	}
}
