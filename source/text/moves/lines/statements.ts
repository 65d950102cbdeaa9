import type {Line} from '../../boards/lines.js';
import {narrowed} from '../../boards/symbols.js';
import {InputError} from '../../input-error.js';
import {longestLine} from './input-lines.js';
import type {Picture} from './pictures.js';

/** A line, or the lines that one list or one jump is spread over. */
export type Statement = Line & {readonly lineCount: number};

/** Also what was typed to a shell or to Prolog. `#1` is a number. */
const comment =
	/(?<!\S)(?:#(?!\(?\d)|\/\/|```|~~~).*|^(?:\S{0,80}\$|\?-|ghci>) .*|^(?:PS )?[A-Z]:\\.*/g;

export const withoutComments = (text: string): string =>
	text.replaceAll(comment, found => ' '.repeat(found.length));

const opened = (text: string): number =>
	(text.match(/[[({]/g)?.length ?? 0) - (text.match(/[\])}]/g)?.length ?? 0);

const onePart = (role: string): RegExp =>
	new RegExp(
		String.raw`^[^\d\n]{0,30}\b(?:${role})\b[^\d\n]{0,20}\b(?:\d+(?:\W{1,2}\d+)?|[a-z]\d*)\W{0,3}$`,
		'i',
	);
const [firstPart, laterPart] = [onePart('from|over|peg'), onePart('over|to|into')];

/** A list goes on while its bracket is open, and `From: 3` goes on to `To: 0`. */
function goesOn(last: string, next: string, depth: number): boolean {
	if (
		depth > 0 &&
		(/^(?:\s+\S|[,\])}])/.test(next) || (next !== '' && /[,[({]/.test(last.at(-1)!)))
	)
		return true;
	return firstPart.test(last) && laterPart.test(next) && !/from/i.test(next);
}

export function* statementsIn(items: Iterable<Line | Picture>): Generator<Statement | Picture> {
	let open: Statement | undefined;
	let [last, depth] = ['', 0];
	for (const item of items) {
		const text = 'text' in item ? narrowed(item.text) : undefined;
		if (open && text !== undefined && goesOn(last, text, depth)) {
			open = {...open, text: `${open.text}\n${text}`, lineCount: open.lineCount + 1};
			if (open.text.length > longestLine)
				throw new InputError('this list is far longer than any game; give a solution a list', {
					line: open.number,
				});
		} else {
			if (open) yield open;
			if ('symbols' in item) yield item;
			open = text === undefined ? undefined : {text, number: item.number, offset: 0, lineCount: 1};
			depth = 0;
		}
		last = withoutComments(text ?? '').trimEnd();
		depth += opened(last);
	}
	if (open) yield open;
}
