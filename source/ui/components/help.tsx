import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Keys} from '../keys/binding.js';
import {Prose} from '../terminal/prose.js';
import {Pager} from './pager.js';
import {Pane} from './pane.js';
import {KeyList, Paragraphs} from './paragraphs.js';

type Props = {readonly about: string; readonly keys: Keys; readonly page: number};

/** The help for a screen: what it is for, its keys, and the rules. */
export function Help({about, keys, page}: Props): ReactElement {
	return (
		<Pane title="Help">
			<Pager page={page}>
				<Paragraphs>
					<Prose>{about}</Prose>
					<KeyList rows={[...new Map(keys.map(({label, help}) => [label, help]))]} />
					<Prose>
						<Text bold>The rules.</Text> A peg jumps over a neighbouring peg into the empty hole
						just beyond, and the peg jumped over is taken. A game is finished when no jump is left;
						the fewer pegs, the better. A move is one or more jumps in a row by the same peg.
					</Prose>
				</Paragraphs>
			</Pager>
		</Pane>
	);
}
