// The library. A program that follows docs/library.md keeps working in later releases.

export * from './library/rules.js';
export {
	analyse,
	count,
	fewestMoves,
	fewestPegs,
	generate,
	mostPegs,
	packs,
	solutions,
	solve,
	type CountOptions,
	type Generated,
	type GenerateOptions,
} from './library/searches.js';

export type {SearchOptions} from './library/ask-in-turn.js';
export type {Step} from './rules/steps.js';
export type {Difficulty, Outcome, Progress} from './search/index.js';
