import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {Layout} from '../components/layout.js';
import {Lines, Pager, Pane} from '../components/pane.js';
import {Paragraphs, tones} from '../components/text.js';
import {useLocal} from '../hooks/screen.js';
import {backKey, pageKeys, type Keys, type Local} from '../keys/binding.js';
import type {ScreenProps} from '../model/store.js';

const rules =
	'The rules: a peg jumps over a neighbouring peg into the empty hole just beyond, and the peg jumped over is taken. A game is finished when no jump is left; the fewer pegs, the better. A move is one or more jumps in a row by the same peg.';

const helpKeys: Keys<Local<{page: number}>> = [
	{...pageKeys(({state, set}, by) => set({page: state.page + by})), name: 'page'},
	{...backKey, name: 'close', keys: ['esc', '?', 'enter']},
];

/** The help for the screen beneath: what it is for, its keys, and the rules. */
export function HelpScreen({heading, about, keys, quit}: ScreenProps['help']): ReactElement {
	const screen = useLocal({page: 0});
	function closeAndQuit(): void {
		screen.app.pop();
		quit();
	}
	return (
		<Layout heading={heading} keys={helpKeys} screen={screen} onQuit={closeAndQuit}>
			<Pane title="Help">
				<Pager page={screen.state.page}>
					<Paragraphs>
						{about}
						<Lines>
							{keys.map(({label, help}) => (
								<Box key={label}>
									<Box width={8} flexShrink={0}>
										<Text {...tones.focus}>{label}</Text>
									</Box>
									<Text>{help}</Text>
								</Box>
							))}
						</Lines>
						{rules}
					</Paragraphs>
				</Pager>
			</Pane>
		</Layout>
	);
}
