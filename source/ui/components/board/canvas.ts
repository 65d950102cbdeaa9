import type {Cell} from '../../../rules/lattice.js';
import type {Tone} from '../tones.js';
import {bracketed, type Glyph} from './glyphs.js';
import type {Picture} from './picture.js';
import {labelOf, riseOf, type Art, type Placing} from './scale.js';

/** A run of characters in one style. `fill` is part of a disc, and `face` is written on one. */
export type Span = {readonly text: string; readonly tone: Tone; readonly part?: 'fill' | 'face'};

type Style = Omit<Span, 'text'>;

const blank: Span = {text: ' ', tone: 'plain'};

/** A grid of styled characters, on which a picture is drawn. */
export class Canvas {
	readonly rows: Span[][];

	constructor(
		picture: Picture,
		private readonly placing: Placing,
	) {
		const {width, height, spots, scale} = placing;
		this.rows = Array.from({length: height}, () => Array.from({length: width}, () => blank));
		for (const [cell, glyph] of picture.glyphs.entries()) {
			const label = labelOf(picture.names?.[cell] ?? '');
			if (scale.art && glyph.shape) this.drawShape(spots[cell], glyph, label, scale.art);
			else this.drawSymbol(cell, glyph, label);
		}
		if (picture.arrow) this.drawArrow(picture.arrow.map(hole => spots[hole]));
	}

	private write({x, y}: Cell, text: string, {tone, part}: Style): void {
		for (let i = 0; i < text.length; i++) {
			if (this.rows[y]?.[x + i]) this.rows[y][x + i] = {text: text[i], tone, part};
		}
	}

	private center({x, y}: Cell, text: string, style: Style): void {
		this.write({x: Math.max(0, x - (text.length >> 1)), y}, text, style);
	}

	private drawShape({x, y}: Cell, glyph: Glyph, label: string, art: Art): void {
		const {symbol, brackets, tone, shape = 'ring'} = glyph;
		const isDisc = shape === 'disc';
		const edge: Style = isDisc ? {tone, part: 'fill'} : {tone: tone === 'plain' ? 'faint' : tone};
		const face: Style = {tone, part: isDisc ? 'face' : undefined};
		for (const [row, text] of art[shape].entries())
			this.center({x, y: y + row - riseOf(art)}, text, edge);
		this.center({x, y}, brackets ? bracketed(symbol, brackets) : ` ${symbol} `, face);
		const hasRoom = art.ring.length > 3 && label;
		this.center({x, y: y + 1}, hasRoom ? ` ${label} ` : label, face);
	}

	private drawSymbol(cell: number, {symbol, brackets, tone}: Glyph, label: string): void {
		const {spots, scale} = this.placing;
		const {x, y} = spots[cell];
		const faint: Style = {tone: 'faint'};
		if (scale.names === 'beside') {
			this.write({x: brackets ? x - 1 : x, y}, bracketed(symbol + label, brackets), {tone});
			this.write({x: x + 1, y}, label, faint);
			return;
		}
		this.center({x, y}, bracketed(symbol, brackets), {tone});
		if (scale.names === 'below') this.center({x, y: y + 1}, label, faint);
		if (scale.names !== 'margin') return;
		if (spots[cell - 1]?.y !== y) this.write({x: x - 2 - label.length, y}, label, faint);
		if (spots[cell + 1]?.y !== y) this.write({x: x + 3, y}, label, faint);
	}

	/** A shaft in the first gap and a head in the second, each in the nearest free place. */
	private drawArrow([from, over, into]: readonly Cell[]): void {
		const [dx, dy] = [Math.sign(over.x - from.x), Math.sign(over.y - from.y)];
		const shaft = dy === 0 ? '-' : '/|\\'[dx * dy + 1];
		const head = dy === 0 ? '< >'[dx + 1] : '^ v'[dy + 1];
		const {scale} = this.placing;
		// The row before the lower cell begins is the gap, or as near to one as there is.
		const between = (a: Cell, b: Cell): Cell => ({
			x: (a.x + b.x) >> 1,
			y: dy === 0 ? a.y : Math.max(a.y, b.y) - (scale.art ? riseOf(scale.art) : 0) - 1,
		});
		// Where rows touch there is no gap, and the head stands beside the jumped peg.
		const parts: Array<[string, Cell]> =
			scale.down === 1
				? [[head, {...over, x: over.x - 1}]]
				: [
						[shaft, between(from, over)],
						[head, between(over, into)],
					];
		for (const [text, {x, y}] of parts) {
			const free = [0, 1, -1, 2, -2].find(shift => this.rows[y][x + shift] === blank);
			if (free === undefined) continue;
			const isBroad = scale.art && [-1, 1].every(side => this.rows[y][x + free + side] === blank);
			this.center({x: x + free, y}, text.repeat(isBroad ? 3 : 1), {tone: 'notable'});
		}
	}
}

/** Joins neighbouring characters of one style, up to the last that is not blank. */
export function spansOf(characters: readonly Span[]): Span[] {
	const spans: Array<Style & {text: string}> = [];
	const end = characters.findLastIndex(character => character !== blank);
	for (const next of characters.slice(0, Math.max(1, end + 1))) {
		const {text, tone, part} = next;
		const last = spans.at(-1);
		if (last && last.part === part && (last.tone === tone || next === blank)) last.text += text;
		else spans.push({text, tone, part});
	}
	return spans;
}
