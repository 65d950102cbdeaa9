import {Box} from 'ink';
import type {ReactElement} from 'react';
import {positionsAlong} from '../../../rules/position.js';
import type {Solution} from '../../../rules/solution.js';
import {endsPhrase, whyTheDualWorks} from '../../../text/phrases.js';
import {Board} from '../../components/board/board.js';
import {pictureOf, withJump, type Picture} from '../../components/board/picture.js';
import {fitsIn, namesEveryHole, placingsOf} from '../../components/board/scale.js';
import {leastStackWidth, MoveStack, type StackProps} from '../../components/move-stack.js';
import {Foot, Pane, useIsStacked} from '../../components/pane.js';
import {Room} from '../../components/room.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {latestOf, namesOf, solutionOn} from '../../model/navigation.js';
import type {Dual} from '../../model/state.js';
import type {Size} from '../../terminal/geometry.js';
import {Prose} from '../../terminal/prose.js';
import {dualKeys} from './keys.js';

const leastStackHeight = 4;

type BothProps = {readonly picture: Picture; readonly stack: StackProps; readonly room: Size};

/** The board beside the jumps or above them, wherever it is larger. Half a board would mislead, so none is shown. */
function BoardAndJumps({picture, stack, room}: BothProps): ReactElement {
	const stackWidth = leastStackWidth(stack);
	const beside = {...room, width: room.width - stackWidth};
	const above = {...room, height: Math.min(room.height - leastStackHeight, room.height * 0.6)};
	const placing = placingsOf(picture)
		.filter(each => each.scale.names !== 'none' && (namesEveryHole(each) || room.height > 8))
		.find(each => fitsIn(each, beside) || fitsIn(each, above));
	const isBeside = placing && fitsIn(placing, beside);
	return (
		<Box {...room} flexDirection={isBeside ? 'row' : 'column'}>
			{placing && (
				<Box flexBasis={isBeside ? beside.width : placing.height} flexShrink={0}>
					<Board picture={{...picture, legend: isBeside ? picture.legend : []}} />
				</Box>
			)}
			<MoveStack {...stack} />
		</Box>
	);
}

type Props = ScreenProps<Dual> & {
	readonly title: string;
	readonly solution: Solution;
	readonly row?: number;
};

/** A solution at its start, or at the jump in `row`. */
function SolutionPane({app, title, solution, row}: Props): ReactElement {
	const {start, jumps, finish} = solution;
	const {puzzle} = app.screen.run;
	const names = namesOf(app);
	const position = positionsAlong(start, jumps)[row === undefined ? 0 : row + 1];
	const plain = pictureOf({...puzzle, goal: {finish}}, names, position);
	const picture = {...(row === undefined ? plain : withJump(plain, jumps[row])), legend: []};
	return (
		<Pane title={title}>
			<Room least={2}>
				{room => (
					<BoardAndJumps picture={picture} stack={{names, jumps, current: row}} room={room} />
				)}
			</Room>
			<Foot>
				<Prose bold>{endsPhrase(names, puzzle.board, solution)}</Prose>
			</Foot>
		</Pane>
	);
}

export function DualScreen({app}: ScreenProps<Dual>): ReactElement {
	const {run, row} = app.screen;
	const isStacked = useIsStacked();
	const original = latestOf(run);
	// The same triple stands in the opposite row.
	const mirroredRow = row === undefined ? undefined : original.jumps.length - 1 - row;
	return (
		<Screen
			about={`Every solution has a dual. ${whyTheDualWorks} The dual starts with holes where the original ends with pegs, and ends with pegs where the original starts with holes.`}
			keys={dualKeys}
			puzzle={run.puzzle}
			status={<Prose>{whyTheDualWorks}</Prose>}
		>
			{/* Flexbox would halve an odd size exactly, and then round the text in it onto a border. */}
			<Room>
				{room => (
					<Box {...room} flexDirection={isStacked ? 'column' : 'row'}>
						<Box flexBasis={(isStacked ? room.height : room.width) >> 1}>
							<SolutionPane app={app} title="Original" solution={original} row={row} />
						</Box>
						<SolutionPane
							app={app}
							title="Dual"
							solution={solutionOn(app.screen)}
							row={mirroredRow}
						/>
					</Box>
				)}
			</Room>
		</Screen>
	);
}
