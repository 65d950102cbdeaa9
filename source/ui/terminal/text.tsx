import {Text, Transform, type TextProps} from 'ink';
import type {ReactElement} from 'react';

const leadingSpace = /^((?:\p{Cc}\[[\d;]*m)*) +/u;

/** `Text` for sentences. Ink 6.8 carries the space after a full line over to the start of the next. */
export const Prose = (props: TextProps): ReactElement => (
	<Transform transform={line => line.replace(leadingSpace, '$1')}>
		<Text {...props} />
	</Transform>
);

/** Puts a text's digits in place of zeros, in each of its lines in turn. */
function withDigitsOf(text: string): (line: string, index: number) => string {
	let digits: string[] = [];
	return (line, index) => {
		if (index === 0) digits = text.match(/\d/g) ?? [];
		// Colour codes have digits too.
		return line.replaceAll(/\p{Cc}\[[\d;]*m|0/gu, part =>
			part === '0' ? (digits.shift() ?? part) : part,
		);
	};
}

type Props = Omit<TextProps, 'children' | 'wrap'> & {readonly children: string};

/**
 * Text with figures that never repeat. Ink 6.8 keeps every distinct string that it measures
 * for ever, so it is given zeros to measure, and the digits are put back as it draws.
 */
export const Counter = ({children: text, ...style}: Props): ReactElement => (
	<Transform transform={withDigitsOf(text)} accessibilityLabel={text}>
		<Text {...style}>{text.replaceAll(/\d/g, '0')}</Text>
	</Transform>
);
