import {freshSeed, type Generated, type Unknown} from '../../search/index.js';
import {generatedName, outOfReachPhrase} from '../../text/phrases.js';
import {job} from '../model/job.js';
import {open} from '../model/navigation.js';
import type {ScreenDefinition, Task} from '../model/screen-definition.js';
import {show, type App, type GeneratePrompt} from '../model/state.js';
import {backKey} from './common-keys.js';
import {previewPane, stoppedPhrase} from './common-panes.js';
import {entryKeys, entryPane, refused} from './entry.js';

function tasks(app: App<GeneratePrompt>): Array<Task<GeneratePrompt>> {
	const {text, isSubmitted} = app.screen;
	if (!isSubmitted) return [];
	const pegs = /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : 0;
	if (pegs === 0) {
		const refuse = (current: App<GeneratePrompt>): App =>
			refused(current, 'type a whole number, 1 or more');
		return [{identity: ['refuse', text], start: ({update}) => update(refuse)}];
	}
	const seed = freshSeed();
	function onAnswer(current: App<GeneratePrompt>, made: Generated | Unknown): App {
		if (made.status === 'unknown') return refused(current, stoppedPhrase(current));
		if (made.status === 'out-of-reach') return refused(current, outOfReachPhrase(pegs, made));
		return open(current, {puzzle: {...made.puzzle, name: generatedName(app.puzzle, pegs, seed)}});
	}
	return [
		job(app, {name: 'generate', about: [pegs], input: {base: app.puzzle, pegs, seed}, onAnswer}),
	];
}

export const generateScreen: ScreenDefinition<GeneratePrompt> = {
	about: 'The puzzle is grown backwards from its goal, so it is sure to have a solution.',
	keys: [
		...entryKeys('make it'),
		backKey('Back to the menu', app => show(app, {kind: 'boards', highlighted: 1})),
	],
	view: app => ({
		main: previewPane(app, app.puzzle),
		side: entryPane('Random puzzle', app.screen, [
			`How many pegs? From 1 to ${app.puzzle.board.cells.length - 1}; more is harder.`,
		]),
		status: app.screen.isSubmitted ? 'Growing the puzzle…' : 'Type the number of pegs.',
	}),
	tasks,
};
