import {loadKernel, type Kernel} from './kernel/load.js';
import type {StepTables} from './step-tables.js';
import {parentsPerBatch, type Batch, type Stepper} from './stepper.js';

type StepKernel = Kernel<
	{step(count: number, keyBytes: number, symmetries: number, detailed: boolean): number},
	'rows' | 'dropped' | 'changes' | 'parents' | keyof Batch
>;

/** Steps with SIMD instructions, which JavaScript lacks: all eight images of a child at once. */
export class KernelStepper implements Stepper {
	readonly batch: Batch;
	private readonly kernel = loadKernel('step') as StepKernel;
	private readonly parents: Int32Array;

	static accepts({keyWords, keyBytes, symmetries, steps}: StepTables): boolean {
		return keyWords === 1 && keyBytes > 0 && symmetries <= 8 && steps <= 128;
	}

	constructor(private readonly tables: StepTables) {
		const {kernel} = this;
		const {buffer} = kernel.memory;
		new Int32Array(buffer, kernel.rows.value).set(tables.rows);
		new Uint8Array(buffer, kernel.dropped.value).set(tables.dropped);
		new Int32Array(buffer, kernel.changes.value).set(tables.changes);
		this.parents = new Int32Array(buffer, kernel.parents.value, parentsPerBatch);
		this.batch = {
			keys: new Int32Array(buffer, kernel.keys.value),
			ends: new Int32Array(buffer, kernel.ends.value),
			routes: new Uint16Array(buffer, kernel.routes.value),
			stabilisers: new Uint16Array(buffer, kernel.stabilisers.value),
		};
	}

	step(parents: Int32Array, detailed: boolean): number {
		this.parents.set(parents);
		return this.kernel.step(parents.length, this.tables.keyBytes, this.tables.symmetries, detailed);
	}
}
