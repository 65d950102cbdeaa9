import {Text, Transform, type TextProps} from 'ink';
import type {ReactElement} from 'react';

type Props = Omit<TextProps, 'children'> & {readonly children: string};

/**
 * One line with figures that never repeat. Ink 6.8 keeps every distinct string that it measures
 * for ever, so it is given zeros to measure, and the digits are put back as it draws.
 */
export function Counter({children: text, ...style}: Props): ReactElement {
	function withDigits(line: string): string {
		const digits = text.match(/\d/g) ?? [];
		// Colour codes have digits too.
		return line.replaceAll(/\p{Cc}\[[\d;]*m|0/gu, part =>
			part === '0' ? (digits.shift() ?? part) : part,
		);
	}
	return (
		<Transform transform={withDigits} accessibilityLabel={text}>
			<Text {...style}>{text.replaceAll(/\d/g, '0')}</Text>
		</Transform>
	);
}
