export {dual, verify} from './rules/solution.js';
