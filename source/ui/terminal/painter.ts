import {EventEmitter} from 'node:events';

const csi = '\u001B[';
// The alternate screen, with no cursor and no line wrapping.
const enterScreen = `${csi}?1049h${csi}?25l${csi}?7l`;
const leaveScreen = `${csi}0m${csi}?7h${csi}?25h${csi}?1049l`;
const atOnce = (text: string): string => `${csi}?2026h${text}${csi}?2026l`;

/**
 * Stands in for Ink's standard output. Ink 6.8 has no alternate screen, and clears the terminal
 * and its scrollback for every full-height frame. This takes its frames and paints changed rows.
 */
export class Painter extends EventEmitter {
	private isOpen = false;
	private frame: string[] = [];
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

	open(): void {
		this.isOpen = true;
		this.terminal.write(enterScreen);
		this.repaint();
	}

	close(): void {
		if (this.isOpen) this.terminal.write(leaveScreen);
		this.isOpen = false;
	}

	write(frame: string, done?: () => void): boolean {
		// Ink writes an empty string on its way out, to wait for the stream.
		if (frame !== '') this.frame = frame.split('\n');
		this.paint();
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
		const rows = Array.from({length: this.rows}, (_, y) => this.frame[y] ?? '');
		const changes = rows.map((row, y) =>
			row === this.shown[y] ? '' : `${csi}${y + 1}H${csi}2K${row}`,
		);
		this.shown = rows;
		if (changes.some(Boolean)) this.terminal.write(atOnce(changes.join('')));
	}
}
