import fs from 'node:fs';
import {homedir} from 'node:os';
import path from 'node:path';
import {expect, test} from 'vitest';
import {entriesMatching, expandHome, saveFile, splitTyped} from '../../source/jobs/files.js';
import {scratchFolder} from '../support/scratch.js';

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
