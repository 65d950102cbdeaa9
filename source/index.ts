// The library. Whatever is exported here has to keep working in every later release.

export {generate, type Generated, type GenerateOptions} from './library/generate.js';
export * from './library/rules.js';
export {
	analyse,
	count,
	fewestMoves,
	fewestPegs,
	mostPegs,
	solutions,
	solve,
	type CountOptions,
} from './library/searches.js';

export type {SearchOptions} from './library/ask-in-turn.js';
export type {Difficulty, Outcome, Progress} from './search/index.js';
