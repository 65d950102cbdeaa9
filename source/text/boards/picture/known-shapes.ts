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

const holesIn = (picture: readonly string[]): number =>
	picture.join('').replaceAll(/[X ]/g, '').length;

/** The name of the catalogue board that has this shape, either way up. */
export function knownShapeOf(board: Board): string | undefined {
	const {cells} = board;
	const side = cells[cells.length - 1].y + 1;
	const isTriangular = side >= smallestTriangle && cells.length === (side * (side + 1)) / 2;
	const triangles = isTriangular ? [['triangle', trianglePicture(side, 0)] as const] : [];
	return [...triangles, ...shapes].find(([, picture]) => {
		if (picture.length !== side || holesIn(picture) !== cells.length) return false;
		const rows = pictureRows(board, []);
		const outline = picture.join('\n').replaceAll('O', '.');
		return [rows, rows.toReversed()].some(each => each.join('\n') === outline);
	})?.[0];
}
