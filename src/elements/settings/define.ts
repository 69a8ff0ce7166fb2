import { define } from '../game/upgrade.js';
import { TopcardSettings } from './element.js';

define('topcard-settings', TopcardSettings);

declare global {
  interface HTMLElementTagNameMap {
    'topcard-settings': TopcardSettings;
  }
}
