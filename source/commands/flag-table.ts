// Every flag, once. meow parses by this table, and the help is written from it.

const puzzleCommands = ['solve', 'count', 'tree', 'verify', 'show', 'generate'] as const;

export const commandNames = [...puzzleCommands, 'boards'] as const;

export type CommandName = (typeof commandNames)[number];

/** What a command line starts. */
export type CommandOrApp = CommandName | 'the app';

type Usage = {readonly about: string; readonly usedBy: readonly CommandOrApp[]};

type Flag = Usage & {
	readonly shortFlag?: string;
	/** What stands for the value in the help. */
	readonly value?: string;
	/** The flag may be given as `all`, which asks for several puzzles. */
	readonly all?: Usage;
};

/** Numbers are strings too, so that a bad one can be quoted. */
const valued = (
	value: string,
	usedBy: readonly CommandOrApp[],
	about: string,
	all?: Usage,
): Flag & {type: 'string'} => ({type: 'string', value, usedBy, about, all});

const toggle = (
	usedBy: readonly CommandOrApp[],
	about: string,
	shortFlag?: string,
): Flag & {type: 'boolean'} => ({type: 'boolean', usedBy, about, shortFlag});

const onPuzzles: readonly CommandOrApp[] = ['the app', ...puzzleCommands];

export const flagTable = {
	empty: valued('H[,H…]', onPuzzles, 'fill the board, then empty these holes', {
		usedBy: ['solve', 'count', 'tree'],
		about: 'every start with one empty hole, up to symmetry',
	}),
	start: valued('H[,H…]', onPuzzles, 'put pegs in just these holes'),
	finish: valued('H[,H…]', onPuzzles, 'goal: pegs in just these holes; or "any", or "same"', {
		usedBy: ['solve', 'count', 'tree'],
		about: 'every last peg that the class allows, up to symmetry',
	}),
	'max-pegs': valued('N', onPuzzles, 'goal: a finished game with at most N pegs'),
	notation: valued('NAME', onPuzzles, 'index0 (default), index1, grid (a1), rowcol0 or rowcol1'),
	lattice: valued('NAME', onPuzzles, 'read a file as square, triangular or diagonal'),
	legend: valued('TEXT', onPuzzles, "a file's symbols, as in 'peg=*,empty=o,wall=.'"),
	pick: valued('N', onPuzzles, 'take the Nth board of a file that has several', {
		usedBy: ['solve', 'count', 'tree', 'show'],
		about: 'every board of a file',
	}),
	'time-limit': valued('S', onPuzzles, 'default 60; 0 is none'),
	'max-memory': valued('MB', onPuzzles, 'default 2048'),

	better: valued('N', ['solve'], "the recursion's first solution, then N better ones"),
	all: toggle(['solve'], 'list every solution'),
	distinct: toggle(['solve', 'count'], 'solutions that differ in more than the order of jumps'),
	'fewest-pegs': toggle(['solve'], 'the best finished game'),
	'most-pegs': toggle(['solve'], 'the worst finished game'),
	'fewest-moves': toggle(['solve'], "the shortest solution; one peg's run of jumps is a move"),
	packs: toggle(['the app', 'solve'], 'a solution to remember, in a few named steps'),
	dual: toggle(['solve'], 'also print the dual solution'),
	depth: valued('N', ['tree'], 'how many jumps deep to outline'),
	moves: valued('TEXT', ['verify'], 'the jumps'),
	'moves-file': valued('FILE', ['the app', 'verify'], 'a file of jumps ("-": standard input)'),
	format: valued('TEXT', ['the app', 'verify'], "how one jump is printed: '{from} to {into}'"),
	'undo-format': valued('TEXT', ['the app', 'verify'], 'the same for an undo, in a trace'),
	trace: toggle(
		['the app', 'solve', 'verify'],
		'work on a trace: every jump that a search makes and undoes',
	),
	strategy: valued('NAME', ['the app', 'solve'], 'of the recursion: plain, remember or symmetry'),
	frames: toggle(['solve', 'verify'], 'print the board after every jump'),
	jumps: toggle(['show'], 'print the table of jumps, as (from, over, into)'),
	pegs: valued('N', ['generate'], 'how many pegs the puzzle starts with'),
	seed: valued('N', ['generate'], 'the same seed gives the same puzzle'),
	difficulty: valued('NAME', ['generate'], 'easy, medium or hard, by how rarely random play wins'),
	unique: toggle(['generate'], 'with exactly one distinct solution'),
	count: valued('N', ['generate'], 'N puzzles that differ under every symmetry'),
	svg: toggle(['solve', 'verify', 'show'], 'print a diagram, as SVG'),
	json: toggle(commandNames, 'print JSON, one object a line'),
	'no-mouse': toggle(['the app'], 'leave the mouse to the terminal'),
	help: toggle([], "print this; after a command, that command's options", 'h'),
	version: toggle([], 'print the version', 'v'),
};

export type FlagName = keyof typeof flagTable;

export const flagNames = Object.keys(flagTable) as FlagName[];

export const flagsOf = (program: CommandOrApp): FlagName[] =>
	flagNames.filter(name => flagTable[name].usedBy.includes(program));

/** The flags that say which puzzle, and within which limits. */
export const puzzleFlags = flagNames.filter(name => flagTable[name].usedBy === onPuzzles);
