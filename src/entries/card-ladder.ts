import '../elements/card-ladder/define.js';

export { CardLadder } from '../elements/card-ladder/element.js';
export type { LadderAction } from '../elements/card-ladder/keys.js';
export type { LadderValues } from '../elements/card-ladder/messages.js';
export type { LadderMove, LadderRound } from '../engine/ladder/index.js';
export * from './shared.js';
