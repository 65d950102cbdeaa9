// The entry of the thread that solves programmes. It reports each part of its work as it goes.
import {workerData} from 'node:worker_threads';
import {brotliDecompressSync} from 'node:zlib';
// Its build as an ES module needs `import.meta`, which a thread started on a string has not.
import highsPackage = require('highs');
import packedHighs from 'highs/runtime';
import type {Assignment, Report} from './messages.js';
import {proveByProgrammes} from './prove.js';

const {puzzle, port, sent} = workerData as Assignment;

function send(report: Report): void {
	port.postMessage(report);
	Atomics.add(sent, 0, 1);
	Atomics.notify(sent, 0);
}

async function load(): Promise<highsPackage.Highs> {
	const binary = brotliDecompressSync(Buffer.from(packedHighs, 'base64'));
	// Emscripten's way to hand over the code. In highs 1.15 the option `wasmBinary` has no effect.
	const options: object = {
		printErr() {},
		instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) {
			receive(new WebAssembly.Instance(new WebAssembly.Module(binary), imports));
		},
	};
	return highsPackage.default(options);
}

async function work(): Promise<void> {
	const parts = proveByProgrammes(await load(), puzzle);
	for (let part = parts.next(); ; part = parts.next()) {
		send(part);
		if (part.done) return;
	}
}

// HiGHS may fail to load, throw or abort. The search then goes on without these proofs.
work().catch(() => send({done: true, value: undefined}));
