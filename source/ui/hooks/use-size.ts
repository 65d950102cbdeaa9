import {measureElement, type DOMElement} from 'ink';
import {useLayoutEffect, useRef, useState, type RefObject} from 'react';
import type {Size} from '../terminal/geometry.js';

/** Gives a ref for a box, and the size that flexbox gave that box; none before the first layout. */
export function useSize(): [RefObject<DOMElement | null>, Size | undefined] {
	const box = useRef<DOMElement>(null);
	const [size, setSize] = useState<Size>();
	// After every render, since any neighbour may have grown.
	// oxlint-disable-next-line react/exhaustive-deps
	useLayoutEffect(() => {
		const now = box.current && measureElement(box.current);
		if (now && (now.width !== size?.width || now.height !== size.height)) setSize(now);
	});
	return [box, size];
}
