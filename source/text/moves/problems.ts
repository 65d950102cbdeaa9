import type {Fault} from '../../rules/solution.js';
import type {Names} from '../phrases.js';
import type {WrittenJump} from './written-jump.js';

function whyNoLine(names: Names, {jump, unsaid}: WrittenJump): string {
	const [from, over, into] = [jump.from, jump.over, jump.into].map(hole => names[hole]);
	switch (unsaid) {
		case 'over':
			return `${from} and ${into} are not in a line with one hole between them`;
		case 'into':
			return `no hole lies in line beyond ${from} and ${over}`;
		case 'direction':
			return `no two holes lie that way from ${from}`;
		case 'first board':
			return "it is neither the puzzle's start nor one jump from it";
		case 'board':
			return 'no one jump leads to it from the board before';
		default:
			return `${from}, ${over} and ${into} are not neighbours in a line`;
	}
}

export function whyIllegal(names: Names, illegal: WrittenJump, fault: Fault): string {
	const {jump} = illegal;
	const reasons: Record<Fault, string> = {
		'not-a-line': whyNoLine(names, illegal),
		'from-empty': `there is no peg in ${names[jump.from]} to move`,
		'over-empty': `there is no peg in ${names[jump.over]} to jump over`,
		'into-full': `${names[jump.into]} already holds a peg`,
	};
	return reasons[fault];
}
