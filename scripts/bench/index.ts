// npm run bench -- [section…] [--against 'any command, with {} for our arguments']
//   [--build PATH/dist/cli.js, for the sweeps] [--seed N, for the figures]
import {cpus} from 'node:os';
import {parseArgs} from 'node:util';
import {frames, longRun, startUp, waits} from './app.js';
import {ladder, uniquePuzzles} from './ladder.js';
import {published} from './published.js';
import {savedWork} from './saved.js';
import {shortest, shortLines} from './shortest.js';
import {figures, finding, packing, proving} from './solving.js';
import {
	centralGame,
	eightToEight,
	englishPairs,
	growth,
	memoryLimit,
	shortcuts,
	sweeps,
	wholeTree,
} from './sweeping.js';
import {tracing} from './tracing.js';
import {verifying} from './verifying.js';

type Sections = Record<string, () => void | Promise<void>>;

const {values, positionals} = parseArgs({
	options: {against: {type: 'string'}, build: {type: 'string'}, seed: {type: 'string'}},
	allowPositionals: true,
});

const usual: Sections = {
	'start-up': startUp,
	waits,
	frames,
	saved: savedWork,
	finding,
	proving,
	packs: packing,
	central: () => centralGame(values.against),
	growth,
	unique: uniquePuzzles,
	'whole-tree': wholeTree,
	verifying,
	tracing,
};
/** These take minutes, and run only when named. */
const slow: Sections = {
	shortcuts,
	sweeps: () => sweeps(values.build),
	'long-run': longRun,
	'8-to-8': () => eightToEight(values.against),
	figures: () => figures(values.seed === undefined ? undefined : Number(values.seed)),
	ladder,
	published,
	shortest,
	'short-lines': shortLines,
	'english-pairs': englishPairs,
	memory: memoryLimit,
};
const sections = {...usual, ...slow};

const unknown = positionals.find(name => !(name in sections));
if (unknown) {
	console.error(
		`There is no section "${unknown}". Choose from: ${Object.keys(sections).join(', ')}.`,
	);
	process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(usual))
	await sections[name]();
