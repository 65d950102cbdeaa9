// Each screen, under the kind of its route.
export {AnalysisScreen as analysis} from './analysis.js';
export {DualScreen as dual} from './dual.js';
export {EditorScreen as editor} from './editor.js';
export {GameTreeScreen as 'game-tree'} from './game-tree/game-tree.js';
export {GenerateScreen as generate} from './generate.js';
export {HelpScreen as help} from './help.js';
export {MenuScreen as menu, StrategyScreen as strategy} from './menu.js';
export {OpenScreen as open} from './open.js';
export {PlayScreen as play} from './play/play.js';
export {ReplayScreen as replay} from './replay/replay.js';
export {ResultScreen as result} from './result/result.js';
export {SaveScreen as save} from './save.js';
export {GoToCallScreen as 'go-to-call', SearchScreen as search} from './search/search.js';
export {TraceScreen as trace} from './search/trace.js';
export {FinishScreen as finish, SetupScreen as setup} from './setup.js';
export {WorkingScreen as working} from './working.js';
