import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/build-first.ts',
		// A guard against hangs only: speed is the benchmark's business.
		testTimeout: 120_000,
	},
});
