// The one place where the code of an error becomes advice about flags.
import type {ErrorCode, InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {printable} from '../text/printable.js';
import {Unsure, type Settings} from '../text/verify/task.js';

/** As a shell needs it. */
const word = (value: string): string =>
	/^\w[\w,-]*$/.test(value) ? value : `'${value.replaceAll("'", String.raw`'\''`)}'`;

const either = (flag: string, choices: readonly string[]): string =>
	listed(
		choices.map(choice => `--${flag} ${word(choice)}`),
		'or',
	);

/** Options that go together: `--format '{from} to {into}' --notation grid` */
export const asFlags = (settings: Settings): string =>
	Object.entries(settings)
		.filter(([, value]) => value !== undefined)
		.map(([name, value]) => `--${name.replace('Format', '-format')} ${word(printable(value))}`)
		.join(' ');

const advice: Record<ErrorCode, (choices: readonly string[]) => string> = {
	'bad-input': () => '',
	'several-boards': ([lattice]) =>
		`choose one with --pick N${lattice ? `, or read the rows as one board with --lattice ${lattice}` : ''}; solve, count and show also take --pick all`,
	'no-such-board': ([last]) => `give --pick a number from 1 to ${last}`,
	'unclear-symbols': legends => `say what the symbols mean, as in ${either('legend', legends)}`,
	'unclear-lattice': lattices => `settle it with ${either('lattice', lattices)}`,
	'unclear-goal': () => 'settle it with --finish HOLES, --finish any or --max-pegs N',
	'unclear-start': () => 'or give the start with --empty HOLES or --start HOLES',
	'unclear-format': formats => `try ${either('format', formats)}`,
	'unclear-notation': notations => `try ${either('notation', notations)}`,
};

/** The error's message, and the flag that settles it if there is one. */
export function advised(error: InputError): string {
	const {message, code, choices} = error;
	const flags = error instanceof Unsure && asFlags(error.settings);
	return [message, flags ? `try ${flags}` : advice[code](choices)].filter(Boolean).join('; ');
}
