import {defineConfig} from 'vitest/config';

export default defineConfig({
	// React as it is shipped; its development mode is much slower over a frame.
	oxc: {jsx: {development: false}},
	test: {
		env: {NODE_ENV: 'production'},
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/build-first.ts',
		// Vitest would leave one of two cores idle.
		maxWorkers: '100%',
		// A guard against hangs only: speed is the benchmark's business.
		testTimeout: 120_000,
	},
});
