import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Jump} from '../../../rules/board.js';
import {callersOf, type Call, type Moment} from '../../../search/watched/calls.js';
import {figure, plural, triplePhrase, type Names} from '../../../text/phrases.js';
import {Room} from '../../components/room.js';
import {Scrolled} from '../../components/scrolled.js';
import {tones} from '../../components/tones.js';
import {windowStart} from '../../model/clamp.js';
import type {Search} from '../../model/state.js';
import {Counter} from '../../terminal/counter.js';
import {shownCall, standingOf, type Standing} from './focus.js';
import {standings} from './options.js';

type Branch = {
	/** The lines to its left, two characters a level. */
	readonly trunks: string;
	readonly jump: Jump;
	readonly standing: Standing;
	readonly call: Call;
	readonly option: number;
};

/** The options of each open call in turn, with the next call's beneath the one being tried. */
function branchesOf([call, ...deeper]: readonly Call[], now: Moment, trunks = ''): Branch[] {
	return call.options.flatMap((jump, option) => {
		const isLast = option === call.options.length - 1;
		const standing = standingOf(call, option, now);
		const own = {trunks: trunks + (isLast ? '└─' : '├─'), jump, standing, call, option};
		if (standing !== 'trying') return [own];
		return [own, ...branchesOf(deeper, now, trunks + (isLast ? '  ' : '│ '))];
	});
}

/** From the fullest to the shortest. */
function remarksOn({standing, call, option}: Branch, now: Moment, shown: Call): string[] {
	if (standing === 'untried') return ['not yet tried', '?'];
	if (standing === 'seen') return ['seen before', '='];
	if (standing === 'trying') {
		const ends = {seen: 'seen before', 'dead-end': 'dead end', solution: 'a goal'};
		const end = call.depth === now.call.depth - 1 && ends[now.event.kind as keyof typeof ends];
		if (end) return [`<- ${end}`, '<-'];
		return call.depth === shown.depth ? ['<- trying', '<-'] : [''];
	}
	const {calls} = call.tried[option];
	const {word, mark} = standings[standing];
	const cost = plural(calls, 'call');
	return [
		`${word} after ${cost}`,
		`${word}, ${cost}`,
		`${mark} ${cost}`,
		`${mark} ${figure(calls)}`,
		mark,
	];
}

/** Room for a jump and a short remark; beside long names, for a mark and a figure. */
const leastTextWidth = 22;
const markWidth = 4;

/** The path from the root, with the siblings at each level and the calls that each has cost. */
export function SearchTree({names, search}: {names: Names; search: Search}): ReactElement {
	const {now} = search;
	const shown = shownCall(search);
	const rows = [undefined, ...branchesOf([...callersOf(now.call), now.call], now)];
	const depth = shown.options.length > 0 ? shown.depth : shown.depth - 1;
	const focus = Math.max(
		0,
		rows.findLastIndex(row => row?.call.depth === depth && row.standing !== 'untried'),
	);
	const textOf = ({jump}: Branch): string => ` ${triplePhrase(names, jump)}  `;
	return (
		<Room least={1}>
			{({width, height}) => {
				// A deep tree is shifted left, so that the branches in view keep their words.
				const visible = rows.slice(windowStart(rows.length, height, focus)).slice(0, height);
				const least = Math.min(leastTextWidth, Math.ceil(width * 0.6));
				const widths = visible.map(row =>
					row ? row.trunks.length + Math.max(least, textOf(row).length + markWidth) : 0,
				);
				const cut = Math.max(0, Math.max(...widths) - width);
				return (
					<Scrolled items={rows} height={height} focus={focus}>
						{row => {
							if (!row) return <Text>start</Text>;
							const trunks = row.trunks.slice(cut) || '…';
							const jump = textOf(row);
							const remarks = remarksOn(row, now, shown);
							const fitting = remarks.find(text => (trunks + jump + text).length <= width);
							const style = tones[standings[row.standing].tone];
							return (
								<Box>
									<Text dimColor>{trunks}</Text>
									<Counter {...style} wrap="truncate" bold={row.standing === 'trying'}>
										{jump + (fitting ?? '')}
									</Counter>
								</Box>
							);
						}}
					</Scrolled>
				);
			}}
		</Room>
	);
}
