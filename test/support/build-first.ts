import {execFileSync} from 'node:child_process';
import {readdirSync, statSync} from 'node:fs';
import path from 'node:path';

const changedAt = file => statSync(file, {throwIfNoEntry: false})?.mtimeMs ?? 0;
const allIn = folder => [
	folder,
	...readdirSync(folder, {recursive: true}).map(name => path.join(folder, name)),
];

/** Workers and the end-to-end tests run the bundle, so it has to be fresh. `npm ci` leaves it so. */
export default function buildFirst() {
	const inputs = [
		...allIn('source'),
		...allIn('scripts'),
		...readdirSync('.').filter(name => name.endsWith('.json')),
	];
	const builtAt = Math.min(changedAt('.embedded'), changedAt('dist/types/index.d.ts'));
	if (inputs.some(file => changedAt(file) >= builtAt))
		execFileSync('npm', ['run', '--silent', 'build'], {stdio: 'inherit'});
}
