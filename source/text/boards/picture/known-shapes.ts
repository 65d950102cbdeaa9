import type {Board} from '../../../rules/board.js';
import {boardPictures, trianglePicture} from '../built-in-pictures.js';
import {pictureRows} from '../format-puzzle.js';

const shapes: readonly (readonly [name: string, picture: readonly string[]])[] = [
	['English board', boardPictures.english],
	['French board', boardPictures.french],
	['diamond', boardPictures.diamond],
	['Wiegleb board', boardPictures.wiegleb],
	['asymmetric board', boardPictures.asymmetric],
	['square of 6', boardPictures['square-6']],
	['hexagon', boardPictures.hexagon],
];

/** Smaller triangles turn up by chance. */
const smallestTriangle = 4;

/** The name of the catalogue board that has this shape, either way up. */
export function knownShapeOf(board: Board): string | undefined {
	const rows = pictureRows(board, []);
	const outlines = [rows.join('\n'), rows.toReversed().join('\n')];
	const matches = (picture: readonly string[]): boolean =>
		outlines.includes(picture.join('\n').replaceAll('O', '.'));
	const side = rows.length;
	const mayBeTriangle = side >= smallestTriangle && board.cells.length === (side * (side + 1)) / 2;
	if (mayBeTriangle && matches(trianglePicture(side, 0))) return 'triangle';
	return shapes.find(([, picture]) => matches(picture))?.[0];
}
