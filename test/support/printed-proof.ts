// Puzzles and proofs as the commands print them, which is all that the checker reads.
import {boardFields, proofFields, puzzleFields} from '../../source/commands/json.js';
import {checkProof} from '../../docs/check-proof.js';

const asJson = fields => JSON.parse(JSON.stringify(fields));

export const shown = puzzle => asJson({...puzzleFields(puzzle), ...boardFields(puzzle.board)});
export const printed = proof => asJson(proofFields(proof));
export const check = (puzzle, proof) => checkProof(shown(puzzle), printed(proof));
