import type {View} from '../model/screen-definition.js';
import {clamp, type Size} from './text.js';

/** Below this the app only asks for more room. */
export const leastSize: Size = {width: 32, height: 14};

const leastSideWidth = 29;
const leastBesideWidth = 56;
/** A stacked pane shorter than this would show nothing but its frame and headings. */
const leastStackedHeight = 5;
/** What a pane's border and padding take. */
const frame: Size = {width: 4, height: 2};

export const insideOf = ({width, height}: Size): Size => ({
	width: width - frame.width,
	height: height - frame.height,
});

export const keyBarHeight = ({width}: Size): number => (width >= 80 ? 2 : 3);

/** A long status may grow only while it leaves the panes this much. */
export const bodyHeightWanted = ({width}: Size): number => (width < leastBesideWidth ? 14 : 8);

export type Layout = {
	readonly direction: 'row' | 'column';
	readonly main: Size;
	readonly side: Size;
	readonly extra?: Size;
};

/** Shares the room between the panes: side by side where they fit, else one above the other. */
export function arrange(view: View, {width, height}: Size): Layout {
	const wants = (view.main.wants ?? []).map(size => ({
		width: size.width + frame.width,
		height: size.height + frame.height,
	}));
	if (width < leastBesideWidth) {
		const tallest = height - leastStackedHeight;
		const wanted = wants.find(size => size.height <= tallest - 3) ?? wants.at(-1);
		const top = clamp(wanted?.height ?? height >> 1, frame.height + 1, tallest);
		return {direction: 'column', main: {width, height: top}, side: {width, height: height - top}};
	}

	const widest = width - leastSideWidth;
	const wanted = wants.find(size => size.width <= widest && size.height <= height) ?? wants.at(-1);
	// A board makes use of a large terminal; text is not better for longer lines.
	const share = wanted ? Math.max((width - 1) >> 1, width - 60) : width >> 1;
	const left = Math.min(Math.max(share, wanted?.width ?? 0), wanted ? widest : width);
	const main = {width: left, height};
	const side = {width: width - left, height};
	if (!view.extra || height < 30 || side.width < 44) return {direction: 'row', main, side};
	const extra = {...side, height: view.extra.draw(insideOf(side)).length + frame.height};
	return {direction: 'row', main, side: {...side, height: height - extra.height}, extra};
}
