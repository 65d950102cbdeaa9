import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {pegwise, table} from './measure.js';

const students = 60;
const megabytes = 2 ** 20;

/** What one student's program prints: ever better solutions, with the board after each jump. */
const oneStudent = (): string => pegwise('solve --max-pegs 3 --better 2 --frames').output;

const junk: Record<string, string> = {
	'line ends': '\n',
	'`3-0` lines': '3-0\n',
	'one line of `3-0`': '3-0 ',
	sentences: 'Trying hole 4 at depth 7, with 9 pegs left\n',
	'illegal solutions': 'Solution 1\n4-3\nSolution 2\n4-3\n',
};

export function verifying(): void {
	const folder = mkdtempSync(path.join(tmpdir(), 'pegwise-'));
	const file = path.join(folder, 'output.txt');
	const verify = (text: string, codes: number[]): ReturnType<typeof pegwise> => {
		writeFileSync(file, text);
		return pegwise(`verify --max-pegs 3 --json --moves-file ${file}`, codes);
	};
	try {
		const text = oneStudent();
		const startUp = verify(text, [0]).seconds;
		const row = table(
			'Checking solutions',
			'classes',
			'solutions',
			'seconds',
			'ms a solution, past start-up',
			'MB',
		);
		for (const classes of [1, 10, 100]) {
			const {seconds, megabytes, output} = verify(text.repeat(classes * students), [0]);
			const {length} = JSON.parse(output).solutions;
			row(classes, String(length), seconds, (1000 * (seconds - startUp)) / length, megabytes);
		}
		const all = pegwise('solve --empty 3 --all').output.repeat(3);
		const listed = table('Checking long lists', 'wording', 'solutions', 'seconds', 'CPU s', 'MB');
		for (const [name, list] of Object.entries({
			'`solve --all`': all,
			'`3 nach 0`': all.replaceAll(/(\d+)-\d+-(\d+)/g, '$1 nach $2,'),
		})) {
			writeFileSync(file, list);
			const run = pegwise(`verify --empty 3 --moves-file ${file}`, [0]);
			listed(
				name,
				/([\d,]+) solutions:/.exec(run.output)![1],
				run.seconds,
				run.cpuSeconds,
				run.megabytes,
			);
		}
		const refusal = table('Refusing 63 MB of junk', 'junk', 'seconds', 'MB');
		for (const [name, piece] of Object.entries(junk)) {
			const run = verify(piece.repeat((63 * megabytes) / piece.length), [2]);
			refusal(name, run.seconds, run.megabytes);
		}
	} finally {
		rmSync(folder, {recursive: true});
	}
}
