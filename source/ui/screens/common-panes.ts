import type {Jump} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Progress} from '../../search/index.js';
import {figure, plural, type Names} from '../../text/phrases.js';
import {drawBoard, roomNeeded, type Picture} from '../draw/board.js';
import {
	asFinish,
	finishLegend,
	glyphsOf,
	makeLegend,
	marking,
	pegLegend,
	showingMake,
} from '../draw/glyphs.js';
import {paragraphs} from '../draw/text.js';
import type {Pane} from '../model/screen-definition.js';
import type {App} from '../model/state.js';
import {holeNames} from '../../text/notation.js';

export const boardPane = (picture: Picture, title = 'Board'): Pane => ({
	title,
	wants: roomNeeded(picture),
	draw: size => drawBoard(picture, size),
});

export const textPane = (title: string, texts: readonly string[]): Pane => ({
	title,
	draw: ({width}) => paragraphs(texts, width),
});

export const progressPhrase = (progress: Progress | undefined): string =>
	progress ? `${progress.task}: ${plural(progress.positions, 'position')}…` : 'Starting…';

export const stoppedPhrase = ({maxMemory}: App): string =>
	`Stopped: no answer within ${figure(maxMemory)} MB. Start pegwise with a higher --max-memory.`;

/** A position, with the holes of an exact goal marked. */
export function positionPicture({board, goal}: Puzzle, names: Names, position: Position): Picture {
	const finish = 'finish' in goal ? goal.finish : [];
	return {
		board,
		names,
		glyphs: marking(glyphsOf(board, position), finish, asFinish),
		focus: position[0],
		legend: [[...pegLegend, ...(finish.length > 0 ? finishLegend : [])]],
	};
}

/** A puzzle's start. */
export const previewPane = ({notation}: App, puzzle: Puzzle, title?: string): Pane =>
	boardPane(positionPicture(puzzle, holeNames(puzzle.board, notation), puzzle.start), title);

/** The same picture with the jump that has just been made. */
export const withJump = (picture: Picture, jump: Jump | undefined): Picture => ({
	...picture,
	glyphs: showingMake(picture.glyphs, jump),
	focus: jump?.over ?? picture.focus,
	legend: [...(picture.legend ?? []), makeLegend],
});
