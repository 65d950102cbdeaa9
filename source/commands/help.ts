import {
	appFlags,
	commandFlags,
	commandNames,
	puzzleFlags,
	type CommandName,
	type FlagName,
} from './flags.js';
import {rangeFlags, takers, type RangeFlag} from './ranges.js';

const flagHelp: Record<FlagName, readonly [value: string, about: string]> = {
	empty: ['H[,H…]', 'fill the board, then empty these holes'],
	'max-pegs': ['N', 'goal: a finished game with at most N pegs'],
	finish: ['H[,H…]', 'goal: pegs in exactly these holes ("any": one anywhere)'],
	notation: ['NAME', 'index0 (default), index1, grid (a1), rowcol0 or rowcol1'],
	lattice: ['NAME', 'read a file as square, triangular or diagonal'],
	legend: ['TEXT', "a file's symbols, as in 'peg=*,empty=o,wall=.'"],
	pick: ['N', 'take the Nth board of a file that has several'],
	'time-limit': ['S', 'default 60; 0 is none'],
	'max-memory': ['MB', 'default 2048'],
	better: ['N', "the watched search's first solution, then N better ones"],
	all: ['', 'stream every solution'],
	'fewest-pegs': ['', 'the best finished game'],
	'most-pegs': ['', 'the worst finished game'],
	'fewest-moves': ['', "the shortest solution; one peg's run of jumps is a move"],
	dual: ['', 'also print the dual solution'],
	trace: ['', 'print each make and undo of the watched search'],
	strategy: ['NAME', "the watched search's: plain, remember or symmetry"],
	frames: ['', 'print the board after every jump'],
	depth: ['N', 'how many jumps deep to outline'],
	moves: ['TEXT', 'the jumps'],
	'moves-file': ['FILE', 'a file of jumps ("-": standard input)'],
	pegs: ['N', 'how many pegs the puzzle starts with'],
	seed: ['N', 'the same seed gives the same puzzle'],
	difficulty: ['NAME', 'easy, medium or hard, by how rarely random play wins'],
	count: ['N', 'N puzzles that differ under every symmetry'],
	json: ['', 'print JSON, one object a line'],
	svg: ['', 'print a diagram, as SVG'],
	'no-mouse': ['', 'leave the mouse to the terminal'],
	help: ['', "print this; after a command, that command's options"],
	version: ['', 'print the version'],
};

const rangeHelp: Record<RangeFlag, string> = {
	empty: 'every start with one empty hole, up to symmetry',
	finish: 'every last peg that the class allows, up to symmetry',
	pick: 'every board of a file',
};

/** The first example of each is in the general help too. */
const commandHelp: Record<CommandName, {about: string; examples: readonly string[]}> = {
	solve: {
		about: 'find a solution, or prove that there is none',
		examples: [
			'english --fewest-moves --notation grid',
			'--empty 4 --max-pegs 3 --better 2',
			'french --empty center',
			'--empty all --finish all --fewest-moves',
		],
	},
	count: {about: 'count the solutions', examples: ['--empty 3 --json', '--empty all']},
	tree: {about: 'outline the game tree, with its statistics', examples: ['--depth 2']},
	verify: {
		about: 'check a list of jumps',
		examples: ['cross --moves "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"'],
	},
	show: {
		about: 'print the puzzle as it was read, with hole names',
		examples: ['english --notation grid'],
	},
	generate: {
		about: 'make a solvable puzzle on that board',
		examples: ['english --pegs 12 --seed 7', '--difficulty easy --count 3 --seed 1'],
	},
	boards: {about: 'list the catalogue', examples: ['--json']},
};

const puzzleHelp = `PUZZLE is a catalogue name, a file, or - for standard input.
The default is triangle, with hole 0 empty.`;

const exitCodeHelp = `Exit codes
  0 done   1 impossible, or not a solution   2 bad input   3 stopped at a limit`;

const section = (title: string, lines: readonly string[]): string => [title, ...lines].join('\n  ');

const optionLine = (typed: string, about: string): string => typed.padEnd(20) + about;

function flagLine(name: FlagName): string {
	const [value, about] = flagHelp[name];
	return optionLine(`--${name} ${value}`, about);
}

const ownFlagLines = (names: readonly FlagName[]): string[] =>
	names.filter(name => !puzzleFlags.includes(name)).map(flagLine);

function rangeSection(command?: CommandName): string[] {
	const lines = rangeFlags
		.filter(name => !command || takers[name].includes(command))
		.map(name => optionLine(`--${name} all`, rangeHelp[name]));
	const title = `Several puzzles in one run${command ? '' : ' (solve and count; for show, only --pick)'}`;
	return lines.length > 0 ? [section(title, lines)] : [];
}

const examplesOf = (command: CommandName): string[] =>
	commandHelp[command].examples.map(example => `pegwise ${command} ${example}`);

const operandOf = (command: CommandName): string => (command === 'boards' ? '' : '[PUZZLE]');

const usageLine = (command: string, operand: string, about: string): string =>
	`pegwise ${command.padEnd(9)}${operand.padEnd(11)}${about}`;

const generalHelp = (): string[] => [
	'Solves peg solitaire, and shows how.',
	section('Usage', [
		usageLine('', '[PUZZLE]', 'the full-screen app (without a terminal: solve)'),
		...commandNames.map(name => usageLine(name, operandOf(name), commandHelp[name].about)),
	]),
	puzzleHelp,
	section('Puzzle options', puzzleFlags.map(flagLine)),
	...rangeSection(),
	section('App options', ownFlagLines(appFlags)),
	section('Other options', ownFlagLines(['json', 'help', 'version'])),
	exitCodeHelp,
	section('Examples', ['pegwise', ...commandNames.map(name => examplesOf(name)[0])]),
];

const helpAbout = (command: CommandName): string[] => [
	`Usage: pegwise ${command} ${operandOf(command)}`.trim() + `\n  ${commandHelp[command].about}`,
	section('Options', ownFlagLines(commandFlags[command])),
	...(operandOf(command) ? [puzzleHelp, section('Puzzle options', puzzleFlags.map(flagLine))] : []),
	...rangeSection(command),
	exitCodeHelp,
	section('Examples', examplesOf(command)),
];

export const helpFor = (command?: CommandName): string =>
	(command ? helpAbout(command) : generalHelp()).join('\n\n');
