// Could a line that was passed over mend a game? If so, its fault may be the reader's own.
import type {Hole, Jump} from '../../rules/board.js';
import {makeJump, positionsAlong, type Position} from '../../rules/position.js';
import type {Line} from '../input/lines.js';
import {uncommented, type Written} from './format.js';
import type {Game} from './games.js';
import {tokens, type Naming} from './namings.js';

/** The hole, if any, that is named at each place in a text. `size` numbers make a name. */
export function holesIn(text: string, naming: Naming, size: number): Array<Hole | undefined> {
	const found = uncommented(text).match(new RegExp(tokens[naming.form], 'gu')) ?? [];
	return found.map((_, at) => naming.holeNamed(found.slice(at, at + size).join()));
}

/** Every jump that a text may tell of: two holes close together, or one where directions are used. */
function jumpsHintedAt(text: string, naming: Naming, {named}: Written): Jump[] {
	const size = named.from.includes(',') ? 2 : 1;
	const holes = holesIn(text, naming, size);
	const near = (at: number): unknown[] => [-2, -1, 1, 2].map(step => holes[at + step * size]);
	return naming.board.jumps.filter(({from, into}) =>
		holes.some((hole, at) => hole === from && (named.direction || near(at).includes(into))),
	);
}

/** The jumps whose lines look unlike most. Lines from one `print` have the same letters and signs. */
function oddJumps({written, verdict}: Game): Written[] {
	const looks = written.map(({line, at}) => {
		const jumps = written.filter(each => each.line === line);
		const rest = at < 0 ? '' : jumps.reduce((text, jump) => text.replace(jump.text, ''), line.text);
		return [...new Set(rest.replaceAll(/[\d\s,.()[\]{}]/g, ''))].sort().join('');
	});
	const count = (look: string): number => looks.filter(each => each === look).length;
	const [usual = looks[0]] = looks
		.slice(0, verdict.jumps.length)
		.sort((a, b) => count(b) - count(a));
	return written.filter((_, at) => looks[at] !== usual);
}

/** The text that was passed over before a jump, or after the last, each piece with its line. */
function unreadBefore({written, unread}: Game, at: number): Array<[string, Line]> {
	const last = written[at - 1];
	const next = written[at];
	const lines = at === 0 ? unread[0].slice(-3) : unread[at];
	const pieces = lines.map((line): [string, Line] => [line.text, line]);
	if (last?.at >= 0) {
		const end = next?.line === last.line ? next.at : undefined;
		const rest = last.line.text.slice(last.at + last.text.length, end);
		// It may be a chain, in which the same peg goes on.
		pieces.unshift([`${last.named.into ?? ''} ${rest}`, last.line]);
	}
	if (next?.at > 0 && next.line !== last?.line)
		pieces.push([next.line.text.slice(0, next.at), next.line]);
	return pieces;
}

/** A line that starts as the jump before it does, but is no jump: `5 ->`. */
function halfJump({written, unread, verdict}: Game): Line | undefined {
	const wordingOf = (text: string): string => text.replaceAll(/\d+/g, '0').replaceAll(/\s/g, '');
	const halves = written.slice(0, verdict.jumps.length).flatMap(({line, text}, at) => {
		const upToEnd = line.text.slice(0, line.text.indexOf(text) + text.length);
		const stem = wordingOf(upToEnd).replace(/0\D*$/, '');
		return unread[at + 1].filter(
			each => /0[^0]/.test(stem) && wordingOf(each.text).startsWith(stem),
		);
	});
	return halves[0];
}

/** One account of the game so far: where it leads, and the first line that it reads otherwise. */
type Story = {readonly position: Position; readonly line?: Line};

const distinct = (stories: readonly Story[]): Story[] => [
	...new Map(stories.toReversed().map(story => [story.position.join(), story])).values(),
];

function afterJump(stories: readonly Story[], jump: Jump | undefined, line?: Line): Story[] {
	const allows = (pegs: Position): boolean =>
		jump !== undefined &&
		pegs.includes(jump.from) &&
		pegs.includes(jump.over) &&
		!pegs.includes(jump.into);
	return stories
		.filter(({position}) => allows(position))
		.map(story => ({position: makeJump(story.position, jump!), line: story.line ?? line}));
}

/**
 * A line that could mend the game: as a jump that was missed, as an undo, or as a remark that was
 * taken for a jump. All these stories are followed at once, until two jumps past the fault.
 */
export function mendingLine(naming: Naming, game: Game): Line | undefined {
	const {written, unread, verdict} = game;
	const legal = verdict.jumps.length;
	const odd = oddJumps(game);
	const doubtful = odd.includes(written[legal]) ? written[legal].line : halfJump(game);
	if (doubtful) return doubtful;
	const positions = positionsAlong(verdict.start, verdict.jumps);
	const fewestLines = Math.min(...unread.slice(1, -1).map(lines => lines.length));

	let stories: Story[] = [{position: verdict.start}];
	for (let at = 0; at <= Math.min(written.length, legal + 2); at++) {
		for (const [text, line] of unreadBefore(game, at)) {
			for (const jump of jumpsHintedAt(text, naming, written[0])) {
				stories = distinct([...stories, ...afterJump(stories, jump, line)]);
				if (stories.length > 1000) return line;
			}
		}
		if (at === written.length) break;
		const {jump, line} = written[at];
		const undone = unread[at].length > fewestLines ? positions.slice(0, at) : [];
		stories = [...stories, ...undone.map(position => ({position, line: unread[at][0]}))];
		const skipping = odd.includes(written[at]) ? stories.map(story => ({line, ...story})) : [];
		stories = distinct([...afterJump(stories, jump), ...skipping]);
	}
	const isBetter = ({position}: Story): boolean =>
		verdict.status === 'illegal' || position.length < verdict.finish.length;
	const better = stories.find(isBetter);
	return better && (better.line ?? written[0].line);
}
