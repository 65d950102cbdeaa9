import {makeJump} from '../../rules/position.js';
import {framesOf, type SearchEvent} from '../../search/watched/backtrack.js';
import {figure, jumpPhrase, plural, questionPhrase, type Names} from '../../text/phrases.js';
import type {Picture} from '../draw/board.js';
import {showingUndo, undoLegend} from '../draw/glyphs.js';
import {drawJumpTable} from '../draw/jump-table.js';
import {flowed, paint, pinned} from '../draw/text.js';
import {namesOf} from '../model/navigation.js';
import {stepsPerSecond} from '../model/pace.js';
import type {Pane, View} from '../model/screen-definition.js';
import type {App, Search} from '../model/state.js';
import {boardPane, positionPicture, withJump} from './common-panes.js';
import {runSoFar} from './run-so-far.js';

function eventLine(names: Names, event: SearchEvent): string {
	switch (event.kind) {
		case 'start':
			return 'list the legal jumps';
		case 'make':
			return `${paint.good('make')} ${jumpPhrase(names, event.jump)}`;
		case 'undo':
			return `${paint.notable('undo')} ${jumpPhrase(names, event.jump)}`;
		case 'dead-end':
			return `${paint.bad('dead end')}: no jump is left`;
		case 'solution':
			return 'go on from the last solution';
	}
}

function withEvent(picture: Picture, event: SearchEvent): Picture {
	if (event.kind !== 'undo') return withJump(picture, event.top?.jump);
	return {
		...picture,
		glyphs: showingUndo(picture.glyphs, event.jump),
		focus: event.jump.over,
		legend: [...(picture.legend ?? []), undoLegend],
	};
}

const pseudocode: ReadonlyArray<readonly [string, SearchEvent['kind']?]> = [
	['search(position):', 'start'],
	['    if it is a goal: report the stack', 'solution'],
	['    if no jump is legal: return', 'dead-end'],
	['    for each legal jump:'],
	['        make the jump and push it', 'make'],
	['        search(position)'],
	['        pop the jump and undo it', 'undo'],
];

const codePane = (event: SearchEvent): Pane => ({
	title: 'The recursion',
	draw: () =>
		pseudocode.map(([line, kind]) =>
			kind === event.kind ? paint.focus(`> ${line}`) : `  ${line}`,
		),
});

function activity({mode, pace, at, tape}: Search): string {
	if (mode === 'skipping') return 'Skipping to the result.';
	const speed = `${plural(stepsPerSecond(pace), 'step')} a second`;
	if (mode === 'running') return `Searching, ${speed}.`;
	return at < tape.newest
		? `Paused, ${plural(tape.newest - at, 'step')} back.`
		: `Paused (${speed}).`;
}

export function searchView(app: App<Search>): View {
	const {run, tape, at} = app.screen;
	const {event, calls, undos} = tape.at(at);
	const names = namesOf(app);
	const frames = framesOf(event.top);
	const jumps = frames.map(frame => frame.jump);
	const position = jumps.reduce(makeJump, run.puzzle.start);
	const notes = {heading: 'trying', cells: frames.map(each => `${each.option} of ${each.options}`)};
	const counters = [`calls ${figure(calls)}`, `undos ${figure(undos)}`, `pegs ${position.length}`];
	return {
		question: questionPhrase(names, run.search.question),
		main: boardPane(withEvent(positionPicture(run.puzzle, names, position), event)),
		side: {
			title: 'Move stack',
			draw({width, height}) {
				const foot = [eventLine(names, event), ...flowed(counters, width)];
				const room = {width, height: height - foot.length};
				const stack = drawJumpTable({names, jumps, notes, current: jumps.length - 1}, room);
				return pinned(stack, foot, height);
			},
		},
		extra: codePane(event),
		status: `${activity(app.screen)}   Solutions so far: ${runSoFar(run)}`,
	};
}
