// Runs the real app to the seventh call of its first search, and saves that screen for the readme.
import {writeFileSync} from 'node:fs';
import {screenshot} from './screenshot.js';
import {keys, Terminal} from './terminal.js';

const terminal = new Terminal([process.execPath, 'dist/cli.js']);
await terminal.showing('enter solve');
await terminal.press(`${keys.enter} ${keys.right.repeat(6)}`, 'calls 7');
writeFileSync('docs/screen.svg', screenshot(terminal));
terminal.type('q');
await terminal.exitCode;
