import truncate from 'cli-truncate';
import {Box, Transform} from 'ink';
import type {ReactElement} from 'react';

type Props = {readonly lines: readonly string[]; readonly width: number};

/**
 * Lines of styled text, clipped to a width. Ink 6.8 keeps every distinct string that it measures
 * for ever, so live counters in a `Text` leak. What a `Transform` returns is never measured.
 */
export function Rows({lines, width}: Props): ReactElement {
	return (
		<Box flexDirection="column" flexShrink={0} width={width}>
			{lines.map((line, y) => (
				<Transform key={y} transform={() => truncate(line, width)}>
					{' '}
				</Transform>
			))}
		</Box>
	);
}
