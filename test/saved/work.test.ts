import {execFileSync, spawnSync} from 'node:child_process';
import fs from 'node:fs';
import {homedir} from 'node:os';
import path from 'node:path';
import process from 'node:process';
import {expect, onTestFinished, test, vi} from 'vitest';
import {SavedFolder, usualFolder} from '../../source/saved/folder.js';
import {formatWork, parseWork} from '../../source/saved/format.js';
import {merged, noWork, withBookmark} from '../../source/saved/work.js';
import {scratchFolder} from '../support/scratch.js';

// What users have saved. These never change: a later format gets a file of its own.
const [format1, format2, format3] = [1, 2, 3].map(format =>
	fs.readFileSync(`test/saved/format-${format}.json`, 'utf8'),
);
const sample = parseWork(format1).work;
const [game, solution, drawing] = sample.bookmarks;

let clock = game.time;

/** A running copy of the app, and the troubles that it has heard of. */
function copyIn(folder) {
	const troubles = [];
	const files = new SavedFolder(folder, trouble => troubles.push(trouble));
	const copy = {
		troubles,
		work: files.load(),
		save: news => files.save((copy.work = merged(news, copy.work))),
		mark: (id, bookmark) => copy.save(withBookmark(copy.work, {id, time: ++clock}, bookmark)),
	};
	return copy;
}

function folderWith(files) {
	const folder = scratchFolder();
	for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
	return folder;
}

/** Runs `other` just before the next file is written. */
function duringNextSave(other) {
	const write = vi.spyOn(fs, 'writeFileSync').mockImplementationOnce((...given) => {
		write.mockRestore();
		other();
		fs.writeFileSync(...given);
	});
}

test('format 1 opens whole, and is saved again as format 3', () => {
	expect(game).toMatchObject({at: 1, notation: 'grid', coach: 'quiet', hints: 2, challenge: 'row'});
	expect(solution.jumps).toEqual([{from: 0, over: 1, into: 3}]);
	const {bookmarks, wins} = JSON.parse(format1);
	expect(JSON.parse(formatWork(sample))).toEqual({
		format: 3,
		bookmarks: bookmarks.map(each => ({...each, id: expect.any(String)})),
		removed: [],
		wins,
	});
	const folder = folderWith({'progress-a.json': format1, 'progress-b.json': format1});
	expect(copyIn(folder)).toMatchObject({work: sample, troubles: []});
});

test.each([
	[2, format2],
	[3, format3],
])('format %i opens whole', (_, text) => {
	const {work, isDamaged} = parseWork(text);
	expect([JSON.parse(formatWork(work)), isDamaged]).toEqual([
		{...JSON.parse(text), format: 3},
		false,
	]);
});

test.each([
	['nothing', 0, () => ''],
	['half a file', 0, text => text.slice(0, 400)],
	['an illegal jump', 3, text => text.replace('[0,1,2]', '[3,2,1]')],
	['a solution that is none', 3, text => text.replace('[[0,1,3]]', '[]')],
	['a place past the last jump', 3, text => text.replace('"at":1', '"at":3')],
	['a peg off the board', 3, text => text.replace('[0,1,3]', '[0,1,3,4]')],
	['a hole twice', 3, text => text.replace('[[0,0],[1,1]]', '[[0,0],[0,0]]')],
	['holes out of order', 3, text => text.replace('[[0,0],[1,1]]', '[[1,1],[0,0]]')],
	['a hole off the lattice', 3, text => text.replace('[4,2]', '[5,2]')],
	['a hole far away', 3, text => text.replace('[[0,0],[1,1]]', '[[0,0],[99999,99999]]')],
	['an unknown notation', 3, text => text.replace('grid', 'chess')],
	['a bookmark without its id', 3, text => text.replace('"id"', '"di"')],
	['a number as text', 4, text => text.replace('"moves":3', '"moves":"3"')],
])('%s is damage, and leaves %i of 4 bookmarks', (_, kept, spoil) => {
	const {work, isDamaged} = parseWork(spoil(formatWork(sample)));
	expect([isDamaged, work.bookmarks.length]).toEqual([true, kept]);
});

test('a saved name cannot steer the terminal', () => {
	const {work} = parseWork(format1.replace('Row', String.raw`\u001B[2JRow`));
	expect(work.bookmarks[0].puzzle.name).toBe('[2JRow');
});

test('a damaged file is set aside whole, and its sound part is kept', () => {
	const spoilt = format1.replace('grid', 'chess');
	const folder = folderWith({'progress-a.json': spoilt, 'progress-a.json.damaged': 'older'});
	const work = {...sample, bookmarks: sample.bookmarks.slice(1)};
	expect(copyIn(folder)).toMatchObject({work, troubles: [expect.stringContaining('damaged')]});
	expect(copyIn(folder)).toMatchObject({work, troubles: []});
	const textOf = name => fs.readFileSync(path.join(folder, `progress-a.json${name}`), 'utf8');
	expect([textOf('.damaged'), textOf('.damaged.damaged')]).toEqual(['older', spoilt]);
});

function makeHuge(file) {
	fs.writeFileSync(file, '');
	fs.truncateSync(file, 600 * 2 ** 20);
}

test.each([
	['a folder', 'not a file', file => fs.mkdirSync(file)],
	['a FIFO', 'not a file', file => execFileSync('mkfifo', [file])],
	['a link to a device', 'not a file', file => fs.symlinkSync('/dev/zero', file)],
	['a link to nowhere', 'no such file', file => fs.symlinkSync('nowhere', file)],
	['a link to itself', 'circle', file => fs.symlinkSync(file, file)],
	['a huge file', 'too large', makeHuge],
	['a newer format', 'newer', file => fs.writeFileSync(file, '{"format": 4}')],
])('%s is mentioned once and left alone, and the rest is kept', (_, cause, make) => {
	const folder = folderWith({'progress-b.json': format1});
	make(path.join(folder, 'progress-a.json'));
	const copy = copyIn(folder);
	expect(copy.work).toEqual(sample);
	copy.mark('new', {...game, at: 0});
	expect(copy.troubles).toEqual([expect.stringMatching(`progress-a.json .*${cause}`)]);
	expect(copyIn(folder).work.bookmarks).toHaveLength(5);
	expect(fs.readdirSync(folder)).toContain('progress-a.json');
});

test('several odd entries get one notice', () => {
	const folder = folderWith({'progress-a.json': '{"format": 4}', 'progress-b.json': format1});
	for (const name of ['progress-c.json', 'progress-d.json']) fs.mkdirSync(path.join(folder, name));
	expect(copyIn(folder).troubles).toEqual([expect.stringMatching(/newer.* So are 2 more\.$/)]);
});

test('copies that save in the middle of each other keep the last state of each game, and no other', () => {
	const folder = scratchFolder();
	const older = Array.from({length: 7}, (_, hints) => ({...game, id: `old ${hints}`, hints}));
	copyIn(folder).save({bookmarks: older});
	const copies = [0, 1, 2].map(() => copyIn(folder));
	const last = [];
	let hints = 100;
	const play = who => copies[who].mark(`game ${who}`, {...game, hints: (last[who] = ++hints)});
	for (let turn = 0; turn < 20; turn++) {
		const who = turn % 3;
		duringNextSave(() => play((who + 1) % 3));
		play(who);
	}
	const hintsKept = () => new Set(copyIn(folder).work.bookmarks.map(each => each.hints));
	expect(hintsKept()).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, ...last]));

	// One game is won, while another copy still writes out its last state.
	duringNextSave(() => copies[0].mark('game 0', undefined));
	play(1);
	expect(hintsKept()).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, last[1], last[2]]));
	expect(fs.readdirSync(folder)).toHaveLength(1);
});

test('two copies that continue one game each keep their own', () => {
	const folder = folderWith({'progress-a.json': format1});
	const copies = [copyIn(folder), copyIn(folder)];
	for (const [index, copy] of copies.entries()) {
		copy.save({removed: [{id: game.id, time: game.time}]});
		copy.mark(`game ${index}`, {...game, at: 2 * index});
	}
	const games = copyIn(folder).work.bookmarks.filter(({kind}) => kind === 'game');
	expect(games.map(({at}) => at)).toEqual([2, 0]);
});

test('a file that another copy merges away during a load is found under its new name', () => {
	const folder = folderWith({'progress-a.json': format1});
	const other = copyIn(folder);
	other.mark('new', {...game, at: 0});
	const stat = vi.spyOn(fs, 'statSync').mockImplementationOnce((...given) => {
		stat.mockRestore();
		copyIn(folder);
		return fs.statSync(...given);
	});
	expect(copyIn(folder)).toMatchObject({work: other.work, troubles: []});
});

test('a copy does not bring back a bookmark whose removal is long forgotten', () => {
	const folder = folderWith({'progress-a.json': format1});
	const [idle, busy] = [copyIn(folder), copyIn(folder)];
	busy.mark(game.id, undefined);
	busy.save({removed: Array.from({length: 100}, (_, id) => ({id: `${id}`, time: ++clock}))});
	copyIn(folder);
	idle.mark('new', {...game, at: 0});
	expect(copyIn(folder).work.bookmarks.map(({id}) => id)).not.toContain(game.id);
});

test.skipIf(process.platform === 'win32')('a new folder is for its owner alone', () => {
	const folder = path.join(scratchFolder(), 'pegwise');
	copyIn(folder);
	expect(fs.statSync(folder).mode & 0o777).toBe(0o700);
});

test('a later state wins even if the clock is set back, and an unchanged one is no change', () => {
	const first = withBookmark(noWork, {id: 'a', time: 50}, game);
	const gone = withBookmark(first, {id: 'a', time: 10}, undefined);
	const again = withBookmark(gone, {id: 'a', time: 10}, {...game, at: 0});
	expect(merged(first, gone).bookmarks).toEqual([]);
	expect(merged(first, gone, again).bookmarks).toMatchObject([{at: 0}]);
	expect(withBookmark(first, {id: 'a', time: 99}, {...game})).toBe(first);
});

test('a bookmark made after the clock is set back is the newest', () => {
	const {bookmarks} = withBookmark(sample, {id: 'new', time: 10}, {...game, at: 0});
	expect(bookmarks.map(({id}) => id)).toEqual(['new', ...sample.bookmarks.map(({id}) => id)]);
});

test('a game or a drawing that passes through the place of another leaves that one alone', () => {
	const kinds = bookmark =>
		withBookmark(sample, {id: 'new', time: clock}, {...bookmark}).bookmarks.filter(
			({kind}) => kind === bookmark.kind,
		);
	expect([game, drawing, solution].map(each => kinds(each).length)).toEqual([2, 2, 1]);
});

test('the best win is kept', () => {
	const win = (moves, hints) => ({challenge: 'three-pack', moves, hints});
	const wins = [win(3, 4), win(3, 2), win(4, 0)];
	expect(merged({wins}).wins).toEqual([wins[1]]);
});

test('any number of bookmarks and removals are kept, and a save writes only what changed', () => {
	const games = Array.from({length: 500}, (_, hints) => ({...game, id: `${hints}`, hints}));
	const folder = folderWith({'progress-a.json': formatWork({...noWork, bookmarks: games})});
	const copy = copyIn(folder);
	copy.save({removed: games.slice(0, 150).map(({id, time}) => ({id, time}))});
	copy.mark('new', drawing);
	const [written] = fs.readdirSync(folder).filter(name => name !== 'progress-a.json');
	const {work} = parseWork(fs.readFileSync(path.join(folder, written), 'utf8'));
	expect(work.bookmarks).toMatchObject([{id: 'new'}]);
	// The first start merges the files, and the second reads the result.
	expect([1, 2].map(() => copyIn(folder).work.bookmarks.length)).toEqual([351, 351]);
});

test('a start clears away the draft of a save that was killed', () => {
	const folder = folderWith({[`.pegwise-${spawnSync('true').pid}-1`]: '{"form'});
	copyIn(folder);
	expect(fs.readdirSync(folder)).toEqual([]);
});

test('a save that fails deletes nothing, and the next one makes up for it', () => {
	const folder = folderWith({'progress-a.json': format1});
	const copy = copyIn(folder);
	duringNextSave(() => {
		throw Object.assign(new Error('full'), {code: 'ENOSPC'});
	});
	copy.mark('one', {...game, at: 0});
	expect([copyIn(folder).work, copy.troubles]).toEqual([sample, [expect.stringContaining('full')]]);
	copy.mark('two', {...game, at: 2});
	expect(copyIn(folder).work.bookmarks).toHaveLength(6);
});

test.each([
	['below a file', path.resolve('package.json/pegwise')],
	['without a home', '.local/share/pegwise'],
])('a folder %s is mentioned once', (_, folder) => {
	const copy = copyIn(folder);
	expect(copy.work).toEqual(noWork);
	copy.save(sample);
	expect([copy.troubles, fs.existsSync(folder)]).toEqual([
		[expect.stringContaining('Progress cannot be kept')],
		false,
	]);
});

test.runIf(process.platform === 'linux')('a relative XDG_DATA_HOME is ignored', async () => {
	vi.stubEnv('XDG_DATA_HOME', 'data');
	onTestFinished(() => void vi.unstubAllEnvs());
	expect(await usualFolder()).toBe(path.join(homedir(), '.local/share/pegwise'));
});
