// Uses a worker, the sweep's kernel and the decoder. No top-level await: it is also built as CommonJS.
import {cataloguePuzzle, count, InputError, parsePuzzle, solve, type Outcome} from 'pegwise';
import * as rules from 'pegwise/rules';

async function main(): Promise<void> {
	const outcome: Outcome = await solve(cataloguePuzzle('english'));
	const counted = await count(cataloguePuzzle('english'));
	const bytes = new TextEncoder().encode('name: Café\nOO.O\n');
	console.log(
		outcome.status,
		counted.status === 'counted' && String(counted.solutions),
		parsePuzzle(bytes).puzzle.name,
		String(InputError === rules.InputError),
	);
}

void main();
