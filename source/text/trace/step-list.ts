import type {Jump} from '../../rules/board.js';
import type {TraceStep} from '../../rules/trace/steps.js';
import type {Meter} from '../input/lines.js';

const stepsPerBlock = 2 ** 14;

/** A step's kind and holes, a byte each. */
function packed({kind, jump}: TraceStep): number {
	const holes = jump ? (1 << 24) | (jump.from << 16) | (jump.over << 8) | jump.into : 0;
	return (Number(kind === 'make') << 25) | holes;
}

function unpacked(bits: number, line: number): TraceStep {
	const jump: Jump = {from: (bits >> 16) & 255, over: (bits >> 8) & 255, into: bits & 255};
	return bits >> 25
		? {kind: 'make', jump, line}
		: {kind: 'undo', jump: bits >> 24 ? jump : undefined, line};
}

/** Steps at eight bytes each: as objects, the whole tree of the triangle would take 200 MB. */
export class StepList implements Iterable<TraceStep> {
	private length = 0;
	private readonly blocks: Uint32Array[] = [];

	constructor(
		steps: Iterable<TraceStep>,
		private readonly meter: Meter,
	) {
		for (const step of steps) {
			const at = 2 * (this.length++ % stepsPerBlock);
			if (at === 0) {
				meter.reserve(8 * stepsPerBlock);
				this.blocks.push(new Uint32Array(2 * stepsPerBlock));
			}
			const block = this.blocks[this.blocks.length - 1];
			block[at] = packed(step);
			block[at + 1] = step.line;
		}
	}

	*[Symbol.iterator](): Generator<TraceStep> {
		for (const [index, block] of this.blocks.entries()) {
			this.meter.checkLimits();
			const end = 2 * Math.min(stepsPerBlock, this.length - index * stepsPerBlock);
			for (let at = 0; at < end; at += 2) yield unpacked(block[at], block[at + 1]);
		}
	}
}
