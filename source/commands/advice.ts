// The one place where the code of an error becomes advice about flags.
import type {ErrorCode, InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';

/** As a shell needs it. */
const word = (value: string): string =>
	/^[\w,]+$/.test(value) ? value : `'${value.replaceAll("'", String.raw`'\''`)}'`;

const either = (flag: string, choices: readonly string[]): string =>
	listed(
		choices.map(choice => `--${flag} ${word(choice)}`),
		'or',
	);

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
export const advised = ({message, code, choices}: InputError): string =>
	[message, advice[code](choices)].filter(Boolean).join('; ');
