import {execFileSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import packageJson from '../package.json' with {type: 'json'};
import {commandNames, flagNames} from '../source/commands/flag-table.js';
import {helpFor} from '../source/commands/help.js';
import {parsePuzzle} from '../source/text/boards/parse-puzzle.js';
import {shell} from './support/command.js';

const pages = [
	'readme.md',
	'changelog.md',
	...readdirSync('docs')
		.filter(name => name.endsWith('.md'))
		.map(name => `docs/${name}`),
];
const textOf = page => readFileSync(page, 'utf8');

const blocks = kind =>
	pages.flatMap(page =>
		[...textOf(page).matchAll(new RegExp(`^\`\`\`${kind}\n([^]*?)^\`\`\``, 'gm'))].map(
			([, body]) => body,
		),
	);

const transcripts = blocks('console').flatMap(body =>
	body
		.split(/^\$ /m)
		.slice(1)
		.map(part => part.split(/\n([^]*)/)),
);

test.each(transcripts)('%s prints what the manual shows', (line, output) => {
	expect(shell(line).stdout.trimEnd()).toBe(output.trimEnd());
});

test.each(blocks('js'))('library example %# logs what its comments say', code => {
	const logged = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
		encoding: 'utf8',
		env: {},
	});
	expect(logged.trimEnd().split('\n')).toEqual(
		[...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line),
	);
});

test.each(blocks('text board'))('board example %# is a puzzle', text => {
	expect(parsePuzzle(text).puzzle.start).not.toHaveLength(0);
});

const helps = [undefined, ...commandNames].map(command => helpFor(command));
const examples = new Set(helps.flatMap(help => help.split('Examples\n')[1].split('\n')));

test.each([...examples])('the example in --help runs:%s', line => {
	expect(shell(line).status).toBe(line.includes('--empty center') ? 1 : 0);
});

test('every flag is in --help and in the manual', () => {
	const missingFrom = text => flagNames.filter(name => !text.includes(`--${name}`));
	expect([missingFrom(helps.join('')), missingFrom(textOf('docs/command-line.md'))]).toEqual([
		[],
		[],
	]);
});

test('every link to a file leads to one that is shipped', () => {
	const shipped = ['readme.md', ...packageJson.files];
	const isShipped = file => existsSync(file) && shipped.includes(file.split(path.sep)[0]);
	const targets = pages.flatMap(page =>
		[...textOf(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, link]) =>
			path.join(path.dirname(page), link),
		),
	);
	expect(targets.length).toBeGreaterThan(10);
	expect(targets.filter(target => !isShipped(target))).toEqual([]);
});

test('every link to a heading leads to one', () => {
	const anchorOf = heading =>
		heading
			.toLowerCase()
			.replaceAll(/[^\w -]/g, '')
			.replaceAll(' ', '-');
	const anchors = pages.flatMap(page =>
		[...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => `${page}#${anchorOf(heading)}`),
	);
	const targets = pages.flatMap(page =>
		[...textOf(page).matchAll(/\]\(([\w./-]*)(#[^)]*)/g)].map(
			([, file, anchor]) => (file ? path.posix.join(page, '..', file) : page) + anchor,
		),
	);
	expect(targets.length).toBeGreaterThan(10);
	expect(targets.filter(target => !anchors.includes(target))).toEqual([]);
});
