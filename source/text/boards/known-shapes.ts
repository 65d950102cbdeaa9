import type {Board} from '../../rules/board.js';
import {boardPictures, trianglePicture} from './built-in-pictures.js';
import {pictureRows} from './format-puzzle.js';

const outline = (rows: readonly string[]): string => rows.join('\n').replaceAll('O', '.');

/** Smaller triangles turn up by chance. */
const smallestTriangle = 4;

/** The name of the catalogue board that has this shape, either way up. */
export function knownShapeOf(board: Board): string | undefined {
	const rows = pictureRows(board, []);
	const outlines = [outline(rows), outline(rows.toReversed())];
	const side = rows.length;
	const isTriangle =
		side >= smallestTriangle &&
		board.cells.length === (side * (side + 1)) / 2 &&
		outlines.includes(outline(trianglePicture(side, 0)));
	if (isTriangle) return 'triangle';
	return Object.entries(boardPictures).find(([, picture]) =>
		outlines.includes(outline(picture)),
	)?.[0];
}
