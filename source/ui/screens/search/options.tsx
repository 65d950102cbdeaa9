import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {triplePhrase, type Names} from '../../../text/phrases.js';
import {tones, type Tone} from '../../components/tones.js';
import {windowStart} from '../../model/clamp.js';
import type {Search} from '../../model/state.js';
import {useTerminalSize} from '../../terminal/geometry.js';
import {shownCall, standingOf, type Standing} from './focus.js';

export const standings: Record<Standing, {mark: string; word: string; tone: Tone}> = {
	failed: {mark: 'x', word: 'failed', tone: 'bad'},
	seen: {mark: '=', word: 'seen before', tone: 'notable'},
	solved: {mark: '+', word: 'solved', tone: 'good'},
	trying: {mark: '>', word: 'trying', tone: 'focus'},
	untried: {mark: '?', word: 'not yet', tone: 'faint'},
};

/** The legal jumps of the call on show, each with how it stands. */
export function Options({names, search}: {names: Names; search: Search}): ReactElement {
	const {width, height} = useTerminalSize();
	const call = shownCall(search);
	const most = Math.floor((width * height) / 160);
	const first = windowStart(call.options.length, most, call.tried.length);
	const shown = call.options
		.map((jump, option) => ({jump, ...standings[standingOf(call, option, search.now)]}))
		.slice(first, first + most);
	const later = call.options.length - first - shown.length;
	const key = [...new Set(shown.map(({mark, word}) => `${mark} ${word}`))];
	const isListed = !['start', 'seen', 'solution'].includes(search.now.event.kind);
	return (
		<>
			<Box columnGap={2} flexWrap="wrap">
				{(key.length > 0 ? key : [isListed ? 'none' : 'not listed']).map((text, index) => (
					<Text key={text}>
						{index === 0 && 'options '}
						<Text dimColor>{text}</Text>
					</Text>
				))}
			</Box>
			<Box columnGap={2} flexWrap="wrap" minHeight={1}>
				{first > 0 && <Text dimColor>{first} before</Text>}
				{shown.map(({jump, mark, tone}, index) => (
					<Text key={index} {...tones[tone]}>
						{mark} {triplePhrase(names, jump)}
					</Text>
				))}
				{later > 0 && <Text dimColor>{later} more</Text>}
			</Box>
		</>
	);
}
