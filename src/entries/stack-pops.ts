import '../elements/stack-pops/define.js';

export { StackPops } from '../elements/stack-pops/element.js';
export type { PopsAction } from '../elements/stack-pops/keys.js';
export type { PopsValues } from '../elements/stack-pops/messages.js';
export type { PopsMove, PopsRound } from '../engine/pops/index.js';
export * from './shared.js';
