import {Text, Transform, type TextProps} from 'ink';
import type {ReactElement} from 'react';

const leadingSpace = /^((?:\p{Cc}\[[\d;]*m)*) +/u;

/** `Text` for sentences. Ink 6.8 carries the space after a full line over to the start of the next. */
export const Prose = (props: TextProps): ReactElement => (
	<Transform transform={line => line.replace(leadingSpace, '$1')}>
		<Text {...props} />
	</Transform>
);
