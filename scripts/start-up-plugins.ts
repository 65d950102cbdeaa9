// What the bundle leaves out or swaps, so that it starts quickly.
import {readFileSync} from 'node:fs';
import {isBuiltin} from 'node:module';
import type {Plugin} from 'esbuild';

/** Ink imports React's developer tools on demand, and they are not installed. */
const withoutDevtools: Plugin = {
	name: 'without-devtools',
	setup(bundler) {
		bundler.onLoad({filter: /ink[/\\]build[/\\]devtools\.js$/}, () => ({contents: ''}));
	},
};

/** What meow does as it loads, all to find and tidy a package.json that we hand it ready-made. */
const meowsChores = {
	'= requireNormalize();': '= () => {};',
	"import { execFile } from 'node:child_process';": 'const execFile = () => {};',
};

const leanMeow: Plugin = {
	name: 'lean-meow',
	setup(bundler) {
		bundler.onLoad({filter: /meow[/\\]build[/\\]dependencies\.js$/}, ({path}) => {
			let contents = readFileSync(path, 'utf8');
			for (const [chore, stub] of Object.entries(meowsChores)) {
				if (!contents.includes(chore)) throw new Error(`meow no longer has: ${chore}`);
				contents = contents.replace(chore, stub);
			}
			return {contents};
		});
	},
};

/** Importing a built-in module runs all its lazy getters, which loads many more. Requiring it does not. */
const requiringBuiltIns: Plugin = {
	name: 'requiring-built-ins',
	setup(bundler) {
		bundler.onResolve({filter: /^(node:|\w+$)/}, ({path, kind}) =>
			kind === 'import-statement' && isBuiltin(path) ? {path, namespace: 'built-in'} : undefined,
		);
		bundler.onLoad({filter: /^/, namespace: 'built-in'}, ({path}) => ({
			contents: `module.exports = require('${path}');`,
		}));
	},
};

export const startUpPlugins: Plugin[] = [withoutDevtools, leanMeow, requiringBuiltIns];
