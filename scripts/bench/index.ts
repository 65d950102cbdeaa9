// npm run bench -- [section…] [--against 'any command']
import {cpus} from 'node:os';
import {parseArgs} from 'node:util';
import {longSitting, startUp, waits} from './app.js';
import {programmes, shortest} from './shortest.js';
import {finding, proving} from './solving.js';
import {centralGame, englishPairs, fewestMoves, growth, shortcuts} from './sweeping.js';
import {verifying} from './verifying.js';

type Sections = Record<string, () => void | Promise<void>>;

const {values, positionals} = parseArgs({
	options: {against: {type: 'string'}},
	allowPositionals: true,
});

const usual: Sections = {
	'start-up': startUp,
	waits,
	finding,
	proving,
	central: () => centralGame(values.against),
	growth,
	verifying,
};
/** These take many minutes, and run only when named. */
const slow: Sections = {
	shortcuts,
	sitting: longSitting,
	shortest,
	programmes,
	'fewest-moves': fewestMoves,
	'english-pairs': englishPairs,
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
