import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import {homedir} from 'node:os';
import path from 'node:path';
import {expect, test, vi} from 'vitest';
import {saveFile} from '../source/files/save.js';
import {entriesMatching, expandHome, splitTyped} from '../source/files/typed-path.js';
import {scratchFolder} from './support/scratch.js';

test.each([0o664, 0o600, 0o666])('saving keeps mode %i', mode => {
	const file = path.join(scratchFolder(), 'board');
	fs.writeFileSync(file, 'old');
	fs.chmodSync(file, mode);
	saveFile(file, 'new');
	expect([fs.statSync(file).mode & 0o777, fs.readFileSync(file, 'utf8')]).toEqual([mode, 'new']);
});

test('saving writes through links, whether or not their file exists', () => {
	const folder = scratchFolder();
	const [first, second, file] = ['first', 'second', 'file'].map(name => path.join(folder, name));
	fs.symlinkSync('second', first);
	fs.symlinkSync(file, second);
	for (const text of ['made', 'replaced']) {
		saveFile(first, text);
		expect(fs.readFileSync(file, 'utf8')).toBe(text);
		expect([first, second].map(link => fs.readlinkSync(link))).toEqual(['second', file]);
	}
});

test('a loop of links and a missing folder are refused, and nothing is left behind', () => {
	const folder = scratchFolder();
	fs.symlinkSync('loop', path.join(folder, 'loop'));
	expect(() => saveFile(path.join(folder, 'loop'), '')).toThrow('circle');
	expect(() => saveFile(path.join(folder, 'missing', 'board'), '')).toThrow('no such');
	expect(fs.readdirSync(folder)).toEqual(['loop']);
});

/** Saves "new" in a process of its own, after `before` and `after` loading; prints any refusal. */
function savedApart(file, {before = '', after = ''}) {
	const program = `
		import fs from 'node:fs';
		${before}
		const {saveFile} = await import('./source/files/save.ts');
		${after}
		try { saveFile(process.argv[1], 'new'); } catch (error) { console.log(error.message); }`;
	const flags = ['--import', 'tsx', '--input-type=module', '-e'];
	return execFileSync(process.execPath, [...flags, program, file], {encoding: 'utf8'});
}

test('a save clears away the drafts of killed saves, and no others', () => {
	const folder = scratchFolder();
	const file = path.join(folder, 'board');
	const before = "fs.renameSync = () => process.kill(process.pid, 'SIGKILL');";
	expect(() => savedApart(file, {before})).toThrow('Command failed');
	expect(fs.readdirSync(folder)).toEqual([expect.stringMatching(/^\.pegwise-/)]);
	const others = [`.pegwise-${process.ppid}-1`, '.pegwise-notes'];
	for (const name of others) fs.writeFileSync(path.join(folder, name), '');
	saveFile(file, 'new');
	expect(fs.readdirSync(folder).toSorted()).toEqual([...others, 'board']);
});

test('a read-only file is not replaced, though its folder may be written', () => {
	const folder = scratchFolder();
	const file = path.join(folder, 'board');
	fs.chmodSync(folder, 0o777);
	fs.writeFileSync(file, 'old', {mode: 0o444});
	// Nothing is read-only to root.
	const said = savedApart(file, {after: 'if (process.getuid?.() === 0) process.setuid(65534);'});
	expect([said, fs.readFileSync(file, 'utf8')]).toEqual(['permission is denied\n', 'old']);
});

test('a rename that a scanner holds up is tried again', () => {
	const file = path.join(scratchFolder(), 'board');
	const before = `
		const {renameSync} = fs;
		let refusals = 3;
		fs.renameSync = (from, to) => {
			if (to === process.argv[1] && refusals-- > 0) throw Object.assign(new Error(), {code: 'EPERM'});
			renameSync(from, to);
		};`;
	expect([savedApart(file, {before}), fs.readFileSync(file, 'utf8')]).toEqual(['', 'new']);
});

test('the text reaches the disk before the rename, and the folder after it', () => {
	const file = path.join(scratchFolder(), 'board');
	const synced = [];
	vi.spyOn(fs, 'fsyncSync').mockImplementation(descriptor =>
		synced.push([fs.fstatSync(descriptor).isDirectory(), fs.existsSync(file)]),
	);
	saveFile(file, 'new');
	expect(synced).toEqual([
		[false, false],
		[true, true],
	]);
});

test('a save that fails half way leaves the old file, and no draft', () => {
	const folder = scratchFolder();
	const file = path.join(folder, 'board');
	fs.writeFileSync(file, 'old');
	vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
		throw Object.assign(new Error('full'), {code: 'ENOSPC'});
	});
	expect(() => saveFile(file, 'new')).toThrow('the disk is full');
	expect([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')]).toEqual([['board'], 'old']);
});

test.each([
	['win32', 'C:\\boards\\cr', 'C:\\boards\\', 'cr'],
	['win32', 'boards/old\\', 'boards/old\\', ''],
	['win32', 'C:cr', 'C:', 'cr'],
	['posix', 'boards/a\\b', 'boards/', 'a\\b'],
	['posix', 'cr', '', 'cr'],
])('on %s, %s is split into folder and name', (system, typed, ...parts) => {
	expect(splitTyped(typed, path[system])).toEqual(parts);
});

test('a tilde is home only before a separator of the system', () => {
	expect(expandHome('~\\boards', path.win32)).toBe(`${homedir()}\\boards`);
	expect(expandHome('~/boards', path.win32)).toBe(`${homedir()}/boards`);
	expect(expandHome('~', path.posix)).toBe(homedir());
	expect(expandHome('~\\boards', path.posix)).toBe('~\\boards');
	expect(expandHome('~old', path.win32)).toBe('~old');
});

test('a folder is completed with a separator', () => {
	const folder = scratchFolder();
	fs.mkdirSync(path.join(folder, 'boards'));
	expect(entriesMatching(path.join(folder, 'bo'))).toEqual([`boards${path.sep}`]);
});
