import type { PopsRound } from '../../engine/pops/index.js';
import type { POPS_SETTINGS } from '../../engine/pops/settings.js';
import { define } from '../game/base.js';
// The provider comes first, so that it is there when a game asks for its settings.
import '../settings/define.js';
import { StackPops } from './element.js';

define('stack-pops', StackPops);

declare module '../game/frameworks.js' {
  interface Tags {
    'stack-pops': import('../game/frameworks.js').GameTag<PopsRound, typeof POPS_SETTINGS>;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'stack-pops': StackPops;
  }
}
