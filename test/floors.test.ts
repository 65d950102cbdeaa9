import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';

/** The parts of each folder, from its lowest floor up. `*` is every file that is not named. */
const buildings = {
	'': ['rules', 'text search', 'jobs files', 'saved', 'commands ui library', 'index cli'],
	'search/': ['*', 'bounds watched', 'beam sweep', 'moves short-lines packs', 'solvers', 'index'],
	'ui/': ['terminal model', 'keys', 'hooks', 'components', 'screens', 'app', 'run-app'],
};

const files = readdirSync('source', {recursive: true})
	.filter(file => /\.tsx?$/.test(file))
	.map(file => file.replaceAll(path.sep, '/'));
const stemOf = file => file.replace(/\.\w+$/, '');

/** `target` is a file's stem, or a package's name. */
const imports = files.flatMap(file =>
	[
		...readFileSync(path.join('source', file), 'utf8').matchAll(
			/(?:from |import\()'([^']+\.js|[^'.]+)'/g,
		),
	].map(([, name]) => ({
		file: stemOf(file),
		target: name.startsWith('.') ? stemOf(path.posix.join(file, '..', name)) : name,
		isLocal: name.startsWith('.'),
	})),
);

const partOf = (stem, folder = '') => stem.slice(folder.length).split('/')[0];
const partsUsing = pattern =>
	new Set(imports.filter(({target}) => pattern.test(target)).map(({file}) => partOf(file)));

describe.each(Object.entries(buildings))('in source/%s', (folder, floors) => {
	const floorOf = part => floors.findIndex(floor => floor.split(' ').includes(part));
	function placeOf(stem) {
		const part = partOf(stem, folder);
		return floorOf(part) < 0 && stem === folder + part ? '*' : part;
	}

	test('every part has a floor', () => {
		const inside = files.map(stemOf).filter(stem => stem.startsWith(folder));
		expect(inside.filter(stem => floorOf(placeOf(stem)) < 0)).toEqual([]);
	});

	test('a part imports only from floors below its own', () => {
		const crossings = imports
			.filter(
				({file, target, isLocal}) =>
					isLocal && [file, target].every(stem => stem.startsWith(folder)),
			)
			.filter(({file, target}) => placeOf(file) !== placeOf(target));
		expect(crossings.length).toBeGreaterThan(20);
		expect(
			crossings.filter(({file, target}) => floorOf(placeOf(target)) >= floorOf(placeOf(file))),
		).toEqual([]);
	});
});

test('the only ways into the search are its index and watched/', () => {
	const entries = imports
		.filter(({file, target}) => partOf(target) === 'search' && partOf(file) !== 'search')
		.map(({file, target}) => ({file, entry: partOf(target, 'search/')}));
	expect(entries.length).toBeGreaterThan(20);
	expect(entries.filter(({entry}) => entry !== 'index' && entry !== 'watched')).toEqual([]);
});

test('no files of the UI import each other in a circle', () => {
	// Takes away the files that import none of those left, until only circles remain.
	let left = imports.filter(({file, target}) =>
		[file, target].every(each => partOf(each) === 'ui'),
	);
	expect(left.length).toBeGreaterThan(100);
	for (let before; before !== left.length;) {
		before = left.length;
		const importers = new Set(left.map(({file}) => file));
		left = left.filter(({target}) => importers.has(target));
	}
	expect(left).toEqual([]);
});

test('only the UI knows React', () => {
	expect(partsUsing(/^(react|ink)/)).toEqual(new Set(['ui']));
});

test('rules and text use nothing of Node, and so do no I/O', () => {
	const users = partsUsing(/^node:/);
	expect(['files', 'rules', 'text'].filter(part => users.has(part))).toEqual(['files']);
});

test('the watched search, with all that it imports, can run in a browser', () => {
	const reached = new Set(files.map(stemOf).filter(stem => stem.startsWith('search/watched/')));
	for (const stem of reached) {
		for (const {file, target} of imports) if (file === stem) reached.add(target);
	}
	expect(reached).toContain('search/outcome');
	expect([...reached].filter(stem => !/^(rules|search)\//.test(stem))).toEqual([]);
});
