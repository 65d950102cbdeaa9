import truncate from 'cli-truncate';
import {Box} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'fast-string-width';
import {questionPhrase, titlePhrase} from '../../text/phrases.js';
import {drawKeyBar} from '../draw/key-bar.js';
import {arrange, bodyHeightWanted, keyBarHeight, leastSize} from '../draw/layout.js';
import {padded, paint, pinned, wrap, type Size} from '../draw/text.js';
import {namesOf} from '../model/navigation.js';
import type {View} from '../model/screen-definition.js';
import type {App} from '../model/state.js';
import {bindingsOf, definitionOf} from '../reduce.js';
import {helpPane} from '../screens/help.js';
import {Rows} from '../terminal/rows.js';
import {Pane} from './pane.js';

type Props = {readonly app: App; readonly size: Size};

const leastTitleWidth = 8;

/** The question matters most, so the title gives way to it. */
function header(app: App, view: View, width: number): string {
	const question = view.question ?? questionPhrase(namesOf(app), app.puzzle);
	const title = view.title ?? titlePhrase(app.puzzle);
	const room = width - stringWidth(question) - 2;
	if (room < leastTitleWidth) return question;
	const short = title.replace(/, [^,]*$/, '');
	const titles = [title, short].map(text => `${paint.strong('pegwise')} · ${text}`);
	const fitting = titles.find(text => stringWidth(text) <= room) ?? truncate(short, room);
	return padded(fitting, room + 2) + question;
}

function statusLines({notice, helpPage}: App, view: View, {width, height}: Size): string[] {
	if (helpPage !== undefined) return [];
	const text = notice ? paint.notable(notice) : view.status;
	const rows = Math.min(notice ? 4 : (view.statusRows ?? 1), height);
	const lines = wrap(text, width);
	// What does not fit runs on in the last row, where it is cut with an ellipsis.
	return lines.length <= rows
		? lines
		: [...lines.slice(0, rows - 1), lines.slice(rows - 1).join(' ')];
}

function Panes({view, size}: {view: View; size: Size}): ReactElement {
	const {direction, main, side, extra} = arrange(view, size);
	return (
		<Box flexDirection={direction}>
			<Pane pane={view.main} size={main} />
			<Box flexDirection="column">
				<Pane pane={view.side} size={side} />
				{view.extra && extra && <Pane pane={view.extra} size={extra} />}
			</Box>
		</Box>
	);
}

/** What every screen has: a header, panes, a status line and the key bar. */
export function Frame({app, size}: Props): ReactElement {
	if (size.width < leastSize.width || size.height < leastSize.height) {
		const plea = `pegwise needs more room: ${leastSize.width}×${leastSize.height} at least. Ctrl-C quits.`;
		return <Rows lines={wrap(plea, size.width).slice(0, size.height)} width={size.width} />;
	}
	const view = definitionOf(app).view(app);
	const width = size.width - 1;
	const barHeight = keyBarHeight(size);
	const bar = pinned([], drawKeyBar(app, bindingsOf(app), {width, height: barHeight}), barHeight);
	const room = size.height - 1 - barHeight;
	const status = statusLines(app, view, {
		width,
		height: Math.max(1, room - bodyHeightWanted(size)),
	});
	const body = {width: size.width, height: room - status.length};
	const indented = (lines: string[]): string[] => lines.map(line => ` ${line}`);
	return (
		<Box flexDirection="column" {...size}>
			<Rows lines={indented([header(app, view, width - 1)])} width={size.width} />
			{app.helpPage === undefined ? (
				<Panes view={view} size={body} />
			) : (
				<Pane pane={helpPane(definitionOf(app), app.helpPage)} size={body} />
			)}
			<Rows lines={indented([...status, ...bar])} width={size.width} />
		</Box>
	);
}
