import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/build-first.ts',
		// Vitest would leave one of two cores idle.
		maxWorkers: '100%',
		// A guard against hangs only: speed is the benchmark's business.
		testTimeout: 120_000,
	},
});
