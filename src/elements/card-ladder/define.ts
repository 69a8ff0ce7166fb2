import type { LadderRound } from '../../engine/ladder/index.js';
import type { LADDER_SETTINGS } from '../../engine/ladder/settings.js';
import { define } from '../game/base.js';
// The provider comes first, so that it is there when a game asks for its settings.
import '../settings/define.js';
import { CardLadder } from './element.js';

define('card-ladder', CardLadder);

declare module '../game/frameworks.js' {
  interface Tags {
    'card-ladder': import('../game/frameworks.js').GameTag<LadderRound, typeof LADDER_SETTINGS>;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'card-ladder': CardLadder;
  }
}
