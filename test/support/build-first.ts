import {execFileSync} from 'node:child_process';

/** Workers and the end-to-end tests run the bundle, so it has to be fresh. */
export default function buildFirst() {
	execFileSync('npm', ['run', '--silent', 'build'], {stdio: 'inherit'});
}
