import type { LadderRound } from '../../engine/ladder/index.js';
import { define } from '../game/base.js';
// The provider comes first, so that it is there when a game asks for its settings.
import '../settings/define.js';
import { CardLadder } from './element.js';

define('card-ladder', CardLadder);

declare module '../game/frameworks.js' {
  interface Tags {
    'card-ladder': import('../game/frameworks.js').GameTag<LadderRound, 'difficulty'>;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'card-ladder': CardLadder;
  }
}
