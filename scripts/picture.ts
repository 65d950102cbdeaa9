// Runs the real app some way into its first search, and saves that screen for the readme.
import {writeFileSync} from 'node:fs';
import {screenshot} from './screenshot.js';
import {keys, Terminal} from './terminal.js';

const terminal = new Terminal([process.execPath, 'dist/cli.js']);
await terminal.showing('enter solve');
await terminal.press(` :40${keys.enter}`, 'calls 40');
writeFileSync('docs/screen.svg', screenshot(terminal));
terminal.type('q');
await terminal.exitCode;
