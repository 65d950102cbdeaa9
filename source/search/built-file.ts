import {createRequire} from 'node:module';

/** The path of a file in dist/, whether this code runs from the bundle or from its source. */
export const builtFile = (name: string): string =>
	createRequire(import.meta.url).resolve(`#dist/${name}`);
