import {tmpdir} from 'node:os';
import path from 'node:path';
import {defineConfig} from 'vitest/config';
import {homeAt} from './scripts/terminal.js';

export default defineConfig({
	// React as it is shipped; its development mode is much slower over a frame.
	oxc: {jsx: {development: false}},
	test: {
		// No test, and nothing that one starts, knows the real home.
		env: {NODE_ENV: 'production', ...homeAt(path.join(tmpdir(), 'pegwise-no-home'))},
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/build-first.ts',
		// Vitest would leave one of two cores idle.
		maxWorkers: '100%',
		// Loading Ink and warming the solvers anew for each file is slow.
		isolate: false,
		restoreMocks: true,
		// Frames and searches make much short-lived garbage, and no core is spare to collect it.
		execArgv: ['--max-semi-space-size=64', '--single-threaded-gc'],
		// A guard against hangs only: speed is the benchmark's business.
		testTimeout: 120_000,
	},
});
