import {expect, test} from 'vitest';
import {plus, read, triangle} from './support.js';

/** The rows of the picture, each made of its cells: a peg, an empty hole or a wall. */
const written = (cells, row) =>
	plus
		.split('/')
		.map((text, y) =>
			row(
				Array.from(text, symbol => cells['O.X'.indexOf(symbol)]),
				y,
			),
		)
		.join('\n');

test.each(
	Object.entries({
		'an HTML table': `<table>\n${written(['●', '○', ''], row => `<tr><td>${row.join('</td><td>')}</td></tr>`)}\n</table>`,
		'HTML line breaks': written('o.#', row => `${row.join('')}<br>`),
		'a LaTeX table': `\\begin{tabular}{ccccccc}\n${written(['$\\bullet$', '$\\circ$', ' '], row => `${row.join(' & ')} \\\\`)}\n\\end{tabular}`,
		'a LaTeX matrix': written('102', row => `${row.join(' & ')} \\\\`),
		'an Org table': written('x. ', row => `| ${row.join(' | ')} |\n|${'---+'.repeat(6)}---|`),
		'an R matrix': `     [,1] [,2] [,3] [,4] [,5] [,6] [,7]\n${written([' 1', ' 0', 'NA'], (row, y) => `[${y + 1},]   ${row.join('   ')}`)}`,
		'a log': written('o.#', (row, y) => `[10:22:0${y}] DEBUG ${row.join(' ')}`),
		'an INI file': written('102', (row, y) => `row${y + 1}=${row.join('')}`),
		"a judge's input": `1\n7 7\n${written('o.#', row => row.join(''))}`,
		'a Python session': `>>> print(board)\n${written('X. ', row => row.join(' '))}\n>>>`,
	}),
)('a board in %s', (_, text) => {
	expect(read(text)).toBe(`square ${plus}`);
});

test.each([
	'    x          0\n   x x        1 2\n  x o x      3 4 5\n x x x x    6 7 8 9\nx x x x x   10 11 12 13 14',
	'    /*\\\n   /* *\\\n  /* o *\\\n /* * * *\\\n/* * * * *\\',
])('a triangle with a key or a frame beside it (%#)', text => {
	expect(read(text)).toBe(`triangular ${triangle}`);
});
