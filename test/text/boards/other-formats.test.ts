import {describe, expect, test} from 'vitest';
import {parsePuzzle} from '../../../source/text/boards/parse-puzzle.js';
import {maxInputBytes} from '../../../source/text/limits.js';
import {orRefusal} from '../../../source/text/input-error.js';
import {decode} from '../../../source/text/decode.js';
import {
	central,
	cleanMessage,
	english,
	lines,
	plus,
	read,
	refusalOf,
	spelled,
	triangle,
} from './support.js';

const gameId = spelled(plus, 'PHO').replaceAll('\n', '');

describe('symbols', () => {
	test.each([
		['dots for pegs', spelled(central, '.o '), central],
		['x for the empty hole', spelled(central, 'ox.'), central],
		['2 for a peg', spelled(central, '210'), central],
		['2 for the empty hole', spelled(central, '120'), central],
		['letters of no custom, on a known board', spelled(central, 'abc'), central],
		['upper case for pegs and lower for holes', spelled(plus, 'Oo '), plus],
		['both cases of a letter', lines(plus).replace('XX', 'xx').replace('OO', 'oo'), plus],
		['a gap for the empty hole', spelled(central, 'o  '), central],
		['gaps for the empty holes', spelled(plus, 'o #'), plus],
		['empty brackets', spelled(plus, ['[x]', '[ ]', '   ']), plus],
		['a key below', `${spelled(plus, 'ox ')}\n\no = peg, x = empty`, plus],
		['a key above', `Pegs: 2  Holes: 1\n${spelled(plus, '210')}`, plus],
		['a key in a sentence', `Here b is a peg and a is empty.\n${spelled(plus, 'ba ')}`, plus],
		['a key on a legend line', `Legend: o = peg, x = hole\n${spelled(plus, 'ox ')}`, plus],
		['one 0 for walls and the empty hole', spelled(central, '100'), central],
		['a full board', lines(central.replace('.', 'O')), central.replace('.', 'O')],
		['our symbols and one peg', '..O..', '..O..'],
		['our symbols and no jump', 'O.O.O', 'O.O.O'],
		['our symbols and two pieces', 'OO.XOO.', 'OO.XOO.'],
		['our symbols and inner walls', lines('...../.OXO./.OOO./.....'), '...../.OXO./.OOO./.....'],
		['our symbols and spaces for walls', lines('OOO.O/O O O/O O O'), 'OOO.O/OXOXO/OXOXO'],
		['a count that is no key', `${spelled(central, '10 ')}\n\nPegs: 32, empty: 1`, central],
		['dots in the corners', lines('.ooo./ooxoo/.ooo.'), 'XOOOX/OO.OO/XOOOX'],
		['stars in the corners', lines('*ooo*/o..oo/*ooo*'), 'XOOOX/O..OO/XOOOX'],
		['# for pegs on a round board', lines('.###./##o##/.###.'), 'XOOOX/OO.OO/XOOOX'],
		['pillars', lines('ooooo/o#o#o/oo.oo/o#o#o/ooooo'), 'OOOOO/OXOXO/OO.OO/OXOXO/OOOOO'],
		['a lone peg in our symbols', lines('..../.O../....'), '..../.O../....'],
		['one row of bits', '110111', 'OO.OOO'],
		['one row in a list', '[1, 1, 0, 1]', 'OO.O'],
	])('%s', (_, text, picture) => {
		expect(read(text)).toBe(`square ${picture}`);
	});

	test.each([
		['o among x', spelled(plus, 'ox#'), plus],
		['x among o', spelled(plus, 'XO '), plus],
		['1 beside 2', spelled(plus, '120'), plus],
		['a wall that may be the one empty hole', lines('2110/1110/1100'), 'XOO./OOO./OO..'],
		[
			'# in the middle and dots in the corners',
			lines('.#o#./o##oo/o#o#o/.##o.'),
			'XO.OX/.OO../.O.O./XOO.X',
		],
		[
			'# all over the board',
			lines('##o##/o##oo/#o.##/#o#o#/#o#oo/.o#o.'),
			'OO.OO/.OO../O.XOO/O.O.O/O.O../X.O.X',
		],
		['a lone * that cannot jump', lines('oo.oo/ooooo/oo*oo/ooooo'), 'OO.OO/OOOOO/OOXOO/OOOOO'],
		['stars in a corner and one dot', lines('.oo**/ooo**/ooooo'), '.OOXX/OOOXX/OOOOO'],
		['stars in a corner and scattered dots', lines('o.o**/.oo**/oo.oo'), 'O.OXX/.OOXX/OO.OO'],
		[
			'a wall in the middle of a figure',
			lines('..o../.ooo./oo#oo/.ooo./..o..'),
			'..O../.OOO./OOXOO/.OOO./..O..',
		],
		['a mask, or a figure', spelled(central, '110'), central.replace('.', 'O')],
	])('%s: the refusal has the legend for each reading', (_, text, picture) => {
		const {code, choices} = orRefusal(() => parsePuzzle(text));
		const readings = choices.map(legend => read(text, {legend}));
		expect(code).toBe('unclear-symbols');
		expect(readings).toContain(`square ${picture}`);
		expect(new Set(readings).size).toBe(choices.length);
	});

	test('a mask shows the board when the caller places the pegs', () => {
		expect(read(spelled(central, '110'), {changesStart: () => true})).toBe(
			`square ${central.replace('.', 'O')}`,
		);
	});

	test('a picture needs no pegs when the caller places them', () => {
		const bare = plus.replaceAll('O', '.');
		expect(read(spelled(bare, 'o.#'), {changesStart: () => true})).toBe(`square ${bare}`);
		expect(refusalOf(() => parsePuzzle(spelled(bare, 'o.#')))).toMatch(/no pegs/);
	});

	test('a legend settles what nothing else can', () => {
		const legend = 'peg=q,empty=z,wall=k';
		expect(read(lines('kqzq/zqzq/qqzz'), {legend})).toBe('square XO.O/.O.O/OO..');
		expect(read('qQ,k', {legend: 'peg=qQ,empty=,,wall=k'})).toBe('square OO.');
		expect(read('** *', {legend: 'peg=*,empty=space'})).toBe('square OO.O');
		expect(read('on on off', {legend: 'peg="on",empty=off'})).toBe('square OO.');
	});
});

describe('layout', () => {
	test.each([
		['a game ID', `7x7cross:${gameId}`, plus],
		['a link to a game', `https://example.org/pegs.html#7x7random:${gameId}`, plus],
		['a game ID that is wider than tall', '4x2:PPHPOHPO', 'OO.O/X.OX'],
		['slashes between rows', plus, plus],
		['a slash between two rows', 'xxxx/.xxx', 'OOOO/.OOO'],
		['a short title above a short row', 'Level 2\nOO.', 'OO.'],
		['slashes between the cells of a row', '●/●/○/●/●', 'OO.OO'],
		['quoted code', lines('> b = [/>  [1, 1, 0],/>  [0, 1, 1],/> ]'), 'OO./.OO'],
		['a count of boards above', lines('1/1101/1111/1111'), 'OO.O/OOOO/OOOO'],
		['a comment in a frame', `########\n# Plus\n########\n\n${lines(plus)}`, plus],
		['a comment with an empty line', `format: 1\n# Plus\n#\n${lines(plus)}`, plus],
		['a block comment', `/*\n${lines(plus).replaceAll(/^/gm, ' * ')}\n */`, plus],
		['a message quoted twice', lines(plus).replaceAll(/^/gm, '> > '), plus],
		['dots that a phone has joined', lines(plus).replaceAll('...', '…'), plus],
		['a size above one row', '1 4\n1 1 0 1', 'OO.O'],
		['a string with line ends written out', JSON.stringify(lines(plus)), plus],
		['a stray blank line', lines(plus.replace('/.OO', '//.OO')), plus],
		['a YAML document', lines('---/board:/  - "XOOO"/  - "OO.O"'), 'XOOO/OO.O'],
		['a YAML list', lines('board:/  - XOOO/  - OO.O'), 'XOOO/OO.O'],
		['a matrix with semicolons', '[1 1 0; 1 1 1; 0 1 1]', 'OO./OOO/.OO'],
		['a matrix with a name', 'B = [1 1 0; 1 1 1; 0 1 1];', 'OO./OOO/.OO'],
		['a matrix of two rows', 'B = [1 1 0; 0 1 1];', 'OO./.OO'],
		['rows between semicolons', '1101;1111;0111', 'OO.O/OOOO/.OOO'],
		['cells between semicolons', 'let b = [1; 1; 0; 1; 1; 1; 1]', 'OO.OOOO'],
		['one long line', plus.replaceAll('/', ''), plus],
		['lost indentation', spelled(plus, ['O', '.', '']), plus],
		['a first line that lost its indentation', spelled(plus, 'O. ').trim(), plus],
		['tabs four wide', spelled(plus, ['O ', '. ', '  ']).replaceAll(/^ {4}(?=.*\n)/gm, '\t'), plus],
		['emoji after two spaces a wall', spelled(plus, ['🔴', '⚪', '  ']), plus],
		['stars after two spaces a wall', spelled(plus, ['⭐', '⚪', '  ']), plus],
		['dashes for spaces', spelled(plus, '10-').replaceAll(/(?<=.)(?=.)/g, '-'), plus],
		['underscores for spaces', lines('x_x_x_x/x_o_x_x/__x_x__'), 'OOOO/O.OO/XOOX'],
		['a size with a third number', `7 7 0\n${spelled(plus, 'P. ')}`, plus],
		[
			'a size in the digits of the picture',
			`9 3\n${lines('911111119/111101111/911111119')}`,
			'XOOOOOOOX/OOOO.OOOO/XOOOOOOOX',
		],
		['a size a line apart', `7,7,1\n\n${spelled(plus, '102')}`, plus],
		['a size on two lines', `7\n7\n${spelled(plus, '102')}`, plus],
		['a Python string', `board = """\n${lines(plus)}\n"""`, plus],
		['a Python string that starts at once', `board = """${lines(plus)}"""`, plus],
		['colours from a terminal', spelled(plus, ['\u001B[31mO\u001B[0m', '.', 'X']), plus],
		['a size of ten', `10 10\n${lines('OO.O/'.repeat(10))}`, 'OO.O/'.repeat(10).slice(0, -1)],
		['a size above', `7 7\n${lines(plus)}`, plus],
		['a size with an x', `7x7\n${lines(plus)}`, plus],
		['a row that looks like a rule', lines('+-++-/+---+/-+++-'), 'O.OO./O...O/.OOO.'],
		['rules above and below', `-------\n${lines(plus)}\n-------`, plus],
		['a comment between rows', lines('OOO/# the middle row/O.O/OOO'), 'OOO/O.O/OOO'],
		['named rows', lines('Row 1: OOO/Row 2: O.O/Row 3: OOO'), 'OOO/O.O/OOO'],
		['links between holes', lines('O-O-O/| | |/O-.-O/| | |/O-O-O'), 'OOO/O.O/OOO'],
		['a spreadsheet with empty rows', lines('sep=;/;;;/;1;1;0/;1;1;1/;;;'), 'OO./OOO'],
	])('%s', (_, text, picture) => {
		expect(read(text)).toBe(`square ${picture}`);
	});

	test('a triangle in the corner of a matrix', () => {
		const matrix = lines('1,-1,-1,-1,-1/1,1,-1,-1,-1/1,0,1,-1,-1/1,1,1,1,-1/1,1,1,1,1');
		expect(read(matrix)).toBe(`triangular ${triangle}`);
		expect(read(matrix, {lattice: 'square'})).toBe('square OXXXX/OOXXX/O.OXX/OOOOX/OOOOO');
	});

	test('a triangle with its sides drawn', () => {
		const text = [
			'    /O\\',
			'   /O O\\',
			'  /O . O\\',
			' /O O O O\\',
			'/O O O O O\\',
			'-----------',
		];
		expect(read(text.join('\n'))).toBe(`triangular ${triangle}`);
	});

	test('one board of several can be picked', () => {
		const text = `First\n${lines(english)}\n\nSecond\n${lines(plus)}`;
		expect(read(text, {pick: 1})).toBe(`square ${english}`);
		expect(parsePuzzle(text, {pick: 2}).puzzle.name).toBe('Second');
		expect(read(`7x7:${gameId}\n3x1:PPH`, {pick: 2})).toBe('square OO.');
		expect(read('[[[1,1,0],[1,1,1]], [[0,1,1],[1,1,1]]]', {pick: 2})).toBe('square .OO/OOO');
	});
});

describe('rows with blank lines between them', () => {
	const text = lines('OO.O//.OOO//O.OO');

	test('are several boards or one picture, as a flag says', () => {
		expect(refusalOf(() => parsePuzzle(text))).toMatch(/3 boards.*--pick N.*--lattice square/);
		expect(read(text, {pick: 2})).toBe('square .OOO');
		expect(read(text, {pick: 3, lattice: 'square'})).toBe('square O.OO');
		expect(read(text, {lattice: 'square'})).toBe('square OO.O/.OOO/O.OO');
	});

	test.each(['OO.O//.OO.OO//OOOO', 'xxo//oxx//xxox', 'OO.//O?O//.OO'])(
		'%s are not joined',
		rows => {
			expect(refusalOf(() => parsePuzzle(lines(rows)))).toMatch(/3 boards/);
		},
	);

	test.each(['OOOO/O.OO/OOOO', 'XO.OX/OO.OO/XO.OX'])('%s is one picture', picture => {
		expect(read(picture.replaceAll('/', '\n\n'))).toBe(`square ${picture}`);
	});
});

describe('encodings', () => {
	const utf16 = text => Buffer.from(text, 'utf16le');
	const circles = spelled(plus, '●○·').replaceAll('\n', '\r\n');
	test.each([
		['UTF-8 with a mark', Buffer.from(`\uFEFF${circles}`)],
		['UTF-16LE', utf16(`\uFEFF${circles}`)],
		['UTF-16BE', utf16(`\uFEFF${circles}`).swap16()],
		[
			'the colours of grep',
			Buffer.from(circles.replaceAll('●', '\u001B[01;31m\u001B[K●\u001B[m\u001B[K')),
		],
		['Windows-1252 words', Buffer.from(`Été\r\n${spelled(plus, 'o.#')}`, 'latin1')],
		['the end mark of DOS', Buffer.from(`${circles}\r\n\u001A`)],
	])('%s', (_, bytes) => {
		expect(read(decode(bytes))).toBe(`square ${plus}`);
	});

	test.each([
		['UTF-16 with no mark', utf16(circles)],
		['symbols of Windows-1252', Buffer.from(spelled(plus, '\u0095·#'), 'latin1')],
	])('%s is refused', (_, bytes) => {
		expect(() => read(decode(bytes))).toThrow('as UTF-8');
	});

	test.each(['Problème', 'name: Café', 'format: 1\nname: Café', 'One\nDéjà vu'])(
		'%j in Windows-1252 is never shown garbled',
		words => {
			const reading = parsePuzzle(decode(Buffer.from(`${words}\n${lines(plus)}`, 'latin1')));
			expect(reading.puzzle.start).toHaveLength(9);
			expect(JSON.stringify(reading)).not.toContain('\uFFFD');
		},
	);
});

describe('titles and notes', () => {
	test.each([
		['Cross', 'Cross'],
		['# The plus #', 'The plus'],
		['No. 5', 'No. 5'],
		['Box', 'Box'],
		['#12', '12'],
		['Title: Day 3', 'Day 3'],
		['Загадка', 'Загадка'],
		['十字', '十字'],
		['Form: a plus', 'Form: a plus'],
		['Evil\u001B]0;x\u0007 \u202Etitle', 'Evil title'],
	])('%j above a picture', (title, name) => {
		const text = `${title}\n${lines(plus)}`;
		expect(read(text)).toBe(`square ${plus}`);
		expect(parsePuzzle(text).puzzle.name).toBe(name);
	});

	test('nothing is noted when nothing was inferred', () => {
		expect(parsePuzzle(lines(plus)).notes).toEqual([]);
		expect(parsePuzzle(`lattice: triangular\n${lines(triangle)}`).notes).toEqual([]);
	});

	test('what was inferred is noted', () => {
		expect(parsePuzzle(`Stuck here\n${spelled(triangle, 'xo')}`).notes).toEqual([
			'Read the symbols as "peg=x,empty=o".',
			'Took the lattice to be triangular, from the rows.',
			'Took line 1 as the title.',
		]);
	});
});

describe('refusals', () => {
	test.each([
		['nothing', ' \n', /empty/],
		['binary data', decode(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1)), /binary/],
		['only words', 'Dear reader,\nno board here.', /^line 1.*no board/],
		['two boards', lines(`${plus}//${plus}`), /^line 9.*goal:.*--pick/],
		['symbols of no custom', lines('abab/baba/aabb'), /--legend 'peg=a,empty=b'/],
		['numbers that could be either way round', spelled(plus, '120'), /--legend/],
		[
			'walls that are not to be taken for pegs',
			lines('#oo#o/#ooo#/oxoxo/#oo##'),
			/--legend 'peg=.,empty=.,wall=#'/,
		],
		['a goal on the line of its label', 'OO.O\ngoal: .O..', /^line 2.*below it/],
		['a stray symbol', lines(plus.replace('.OOO', '.O%O')), /^line 4, column 3: "%"/],
		['a stray in the first row', lines(plus.replace('...', '.?.')), /^line 1, column 4: "\?"/],
		['a stray for the tip of a triangle', lines(triangle.replace('O', '?')), /^line 1, column 5/],
		['a zero for an O', lines(english.replace('OOO', 'O0O')), /^line 1, column 4: "0"/],
		[
			'a zero for an O, with no walls',
			spelled(plus, 'O. ').replace('OOOOO', 'OO0OO'),
			/^line 4, column 4: "0"/,
		],
		['an x on a spot', spelled(plus, '*. ').replace('*****', '**x**'), /^line 4, column 4: "x"/],
		['a comma for a dot', lines(plus.replace('...O', '.,.O')), /^line 3, column 2: ","/],
		['a remark beside a row', `${lines(plus)} last row`, /^line 7.*words/],
		['words in a cell', lines('1;1;0;1/1;1;1;1/about 1;1;1;1/1;1;1;1'), /^line 3.*words/],
		['a row out of line', lines('O O O/O . O/ O O O/O O O O'), /^line 3.*line up/],
		['a row that lost a wall', lines(english.replace('XXOOOXX', 'XOOOXX')), /^line 1.*6 cells.*7/],
		['numbered holes', lines('  1/ 2 3/4 5 6/7 8 9 10'), /^line 1.*no empty hole/],
		['two symbols in a cell', lines('1,1,0/1,10,1/1,1,1'), /^line 2, column 4.*one symbol/],
		['no line of three', lines('OO/O.'), /no three holes/],
		['a game ID that was cut short', '7x7:PPH', /^line 1, column 8.*49 letters/],
		['a game seed', '7x7random#123456', /no board/],
		['too many holes', `${'O'.repeat(19)}.\n`.repeat(20), /400 holes.*256/],
		['too many holes in one row', `${'O'.repeat(256)}.`, /257 holes/],
		['too many lines', 'OO.\n\n'.repeat(6000), /10,000 lines/],
		['over 1 MB', 'O'.repeat(maxInputBytes + 1), /1 MB/],
	])('%s', (_, input, message) => {
		const refusal = refusalOf(() => parsePuzzle(input));
		expect(refusal).toMatch(message);
		expect(refusal).toMatch(cleanMessage);
	});

	test.each([
		[{pick: 2}, /no board 2.*1 board/],
		[{legend: 'pig=O'}, /"pig=O".*peg=\*/],
		[{legend: 'peg=O,empty=O'}, /two meanings/],
		[{legend: 'peg=*'}, /^line 1, column 1: "O"/],
	])('the options %j', (options, message) => {
		expect(refusalOf(() => parsePuzzle('OO.', options))).toMatch(message);
	});
});
