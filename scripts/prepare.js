// Builds dist/ after an install. Plain JavaScript, because a global install from a git URL
// arrives here without the build tools. The tarball is built already, so `prepack` takes this
// script out of its package.json: npm would warn of it at every install.
import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';

const run = command => execSync(command, {stdio: ['ignore', process.stderr, process.stderr]});

if (!existsSync('node_modules/tsx')) {
	run('npm ci --include=dev --ignore-scripts --global=false --prefix .');
}
run('npm run --silent build');
