import type {ReactElement} from 'react';
import {Preview} from '../components/board/board.js';
import {MenuScreen} from '../components/menu.js';
import {useStore} from '../hooks/screen.js';
import type {ScreenProps} from '../model/store.js';

const about =
	'Choose a board. Your games, solutions and drawings are kept until you delete them. So are the challenges that you have won.';

/** Any list of boards: the catalogue, the challenges, saved work, or those of one text. */
export function BoardsScreen(menu: ScreenProps['boards']): ReactElement {
	const {state} = useStore();
	return (
		<MenuScreen
			{...menu}
			around={highlighted => {
				const item = menu.items[highlighted];
				const puzzle = item.puzzle?.() ?? state.puzzle;
				const board = <Preview title="Preview" puzzle={puzzle} isSteady />;
				return {about, puzzle, status: item.note, board};
			}}
		/>
	);
}
