import {EventEmitter} from 'node:events';
import {csi} from './keys.js';

const atOnce = (text: string): string => `${csi}?2026h${text}${csi}?2026l`;

/**
 * Stands in for Ink's standard output. Ink 6.8 clears the terminal and its scrollback for every
 * full-height frame. This takes its frames and paints the changed rows of the newest.
 */
export class Painter extends EventEmitter {
	isOpen = false;
	private frame = '';
	private shown: string[] = [];

	constructor(private readonly terminal: NodeJS.WriteStream) {
		super();
	}

	get columns(): number {
		return this.terminal.columns || 80;
	}

	get rows(): number {
		return this.terminal.rows || 24;
	}

	write(frame: string, done?: () => void): boolean {
		// Ink writes an empty string on its way out, to wait for the stream.
		if (frame !== '') this.frame = frame;
		// A new screen is rendered again once it has been measured.
		queueMicrotask(() => this.paint());
		done?.();
		return true;
	}

	/** Paints every row, for when the terminal may no longer show what was painted. */
	repaint(): void {
		this.shown = [];
		this.paint();
	}

	private paint(): void {
		if (!this.isOpen) return;
		const lines = this.frame.split('\n');
		const rows = Array.from({length: this.rows}, (_, y) => lines[y] ?? '');
		const changes = rows.map((row, y) =>
			row === this.shown[y] ? '' : `${csi}${y + 1}H${csi}2K${row}`,
		);
		this.shown = rows;
		if (changes.some(Boolean)) this.terminal.write(atOnce(changes.join('')));
	}
}
