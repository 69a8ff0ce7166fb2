import { define } from '../game/upgrade.js';
// The provider comes first, so that it is there when a game asks for its settings.
import '../settings/define.js';
import { CardLadder } from './element.js';

define('card-ladder', CardLadder);

declare global {
  interface HTMLElementTagNameMap {
    'card-ladder': CardLadder;
  }
}
