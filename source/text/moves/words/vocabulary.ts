// The words that say something about the numbers beside them. Any other word is just a word.
import type {Cell} from '../../../rules/lattice.js';

export type Role = 'from' | 'over' | 'into';

export type Meaning =
	| Role
	/** Between two holes it says "over": `3 jumps 1`. */
	| 'verb'
	/** Announces a jump, or several. */
	| 'move'
	/** Names one number that is no hole. */
	| 'tally'
	/** Names holes that are no jump. */
	| 'state'
	| 'pause'
	| 'filler';

const words: Record<Meaning, string> = {
	from: 'from src source origin',
	over: 'over via across through thru mid middle removing removes removed remove capturing captures captured',
	into: 'to into onto dst dest destination land lands landed landing',
	verb: 'jumps jumped jumping hops hopped leaps takes',
	move: 'move moves moved moving jump hop step steps turn goes play make take solution path',
	tally:
		'depth level score count total time calls nodes version size seed cost part lab problem test',
	state:
		'pegs marbles holes empty vacant remaining remain remains final last initial board state goal best enter choose select which',
	pause: 'then and',
	filler:
		'the peg marble hole position pos spot cell square slot index at on in it row col column direction dir',
};

export const meanings: ReadonlyMap<string, Meaning> = new Map(
	Object.entries(words).flatMap(([meaning, list]) =>
		list.split(' ').map(word => [word, meaning as Meaning]),
	),
);

const compass: ReadonlyArray<readonly [string, Cell]> = [
	['up upper upwards north u n ↑', {x: 0, y: -1}],
	['down lower downwards south d s ↓', {x: 0, y: 1}],
	['left west l w ←', {x: -1, y: 0}],
	['right east r e →', {x: 1, y: 0}],
	['upleft northwest ul nw ↖', {x: -1, y: -1}],
	['upright northeast ur ne ↗', {x: 1, y: -1}],
	['downleft southwest dl sw ↙', {x: -1, y: 1}],
	['downright southeast dr se ↘', {x: 1, y: 1}],
];

/** Directions as they are on the screen. */
export const headings: ReadonlyMap<string, Cell> = new Map(
	compass.flatMap(([list, step]) => list.split(' ').map(word => [word, step])),
);

const things =
	'peg|marble|hole|move|jump|step|solution|call|node|state|position|row|second|test|byte';
const range = String.raw`[01a] ?(?:[-–]|to|and|through|\.\.) ?\w{1,3}\b`;

/** Numbers that are plainly no holes. */
export const noise = new RegExp(
	[
		// Dates, times and measurements.
		String.raw`\b(?:\d{4}[-/]\d\d[-/]\d\dT?|\d\d?[/.]\d\d?[/.]\d{4}\b)`,
		String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?`,
		String.raw`(?<=[a-z][ :=(]{1,3})\d+\.\d[\d.]*(?![\d>→–-]| ->)`,
		String.raw`\b\d[\d.m]{0,15} ?(?:%|(?:[mµn]s|secs?|seconds|(?<=\.\d+)s)\b)`,
		// `13 pegs left`, but neither `3 jumps over` nor `to 0 pegs left: 13`.
		String.raw`\b(?:1(?= (?:${things})\b)|\d{1,9}(?:,\d{3})*(?= (?:${things})s\b))(?! \w+(?:(?: left| remaining)? ?[:=#]? ?[([]*[a-z]?\d| (?:over|to|into|onto|from|the|peg|hole|up|down|right|north|south|east|west)|(?<=(?:jump|move)s) (?:left|[a-z]\d*\b)))`,
		String.raw`\b\d+ ?x ?\d+(?= (?:board|grid))|(?<=(?:board|grid|size)\W{1,3})\d+ ?x ?\d+`,
		// `Step 2 of 13`, `[2/13]` and `Step 3 - 0-5`.
		String.raw`(?<=\d )of \d+|(?<=\d)/\d+(?=:)|(?<=solution \d{1,9})/\d+(?! ?[,\d])|^\W?\[ ?\d+/\d+\](?= *\w)`,
		String.raw`(?<=(?:^|step|move|jump) ?#?\d{1,3} )[-–](?= (?:[a-z]{2}|\w+(?:[-–]| ?(?:->|→|to|over))))`,
		String.raw`(?<=(?:step|turn) #?\d{1,3} ?)[-=]>(?= ?(?:[a-z]{2}|[([]|\w+ ?(?:[-–→]|to|over)))`,
		// What a prompt offers.
		String.raw`(?<=[a-z] ?)[([]${range}[)\]](?= ?[:?>]| to | for |.{0,40}[:?]\W*\w*$)`,
		String.raw`(?<=(?:numbered|labell?ed|holes|positions|number|range|between|enter|choose|select|pick)(?: an?| the)?(?: hole| peg| position)?(?: are| from| go from)? \(?)${range}`,
		String.raw`\b(?:e\.g\.?|for example|such as)[:,]? [^):\n]{1,40}`,
		String.raw`\b(?=[01])(?<=(?:enter|choose|which|what|range)[^\n]{1,60})(?<!(?:move|jump)[^\n]{1,80})${range}`,
		// A key to the symbols.
		String.raw`\b\d ?(?:-|[-=]>) ?(?:peg|empty|hole)\b(?! ?#?\w)`,
		// Names in code: `x1=`, `x 2 y 3`, `r2c3`, `np.int64`, `Move@1b6d35`; and a board of ones and zeros.
		String.raw`\b[a-z]\d? ?=(?!>)|\b[xyrc]:|\bx(?= \d+,? y \d)|\br(?=\d+,? ?c\d)|(?<=\br\d{1,2},? ?)c(?=\d)|\b(?:np\.)?u?int\d+|@[\da-f]{5,}`,
		String.raw`\b[01](?:[ ,[\]]{0,5}[01]){8,}\b`,
	].join('|'),
	'gim',
);
