import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';

const floors = {
	rules: 0,
	text: 1,
	search: 1,
	jobs: 2,
	commands: 3,
	ui: 3,
	library: 3,
	index: 4,
	cli: 4,
};
const partOf = file => file.split(/[/\\.]/)[0];

const imports = readdirSync('source', {recursive: true})
	.filter(file => /\.tsx?$/.test(file))
	.flatMap(file =>
		[
			...readFileSync(path.join('source', file), 'utf8').matchAll(
				/(?:from |import\()'([^']+\.js|[^'.]+)'/g,
			),
		].map(([, name]) => ({file, name, part: partOf(file)})),
	);

test('a folder imports only from floors below its own', () => {
	const crossings = imports
		.filter(({name}) => name.startsWith('.'))
		.map(each => ({...each, target: partOf(path.join(path.dirname(each.file), each.name))}))
		.filter(({part, target}) => part !== target);
	expect(crossings.length).toBeGreaterThan(100);
	expect(crossings.filter(({part, target}) => !(floors[target] < floors[part]))).toEqual([]);
});

test('only the UI knows React', () => {
	const users = imports.filter(({name}) => /^(react|ink)/.test(name)).map(({part}) => part);
	expect(new Set(users)).toEqual(new Set(['ui']));
});

test('rules and text use nothing of Node, and so do no I/O', () => {
	const users = imports.filter(({name}) => name.startsWith('node:')).map(({part}) => part);
	expect(new Set(users)).toEqual(new Set(['search', 'jobs', 'commands', 'ui', 'library', 'cli']));
});
