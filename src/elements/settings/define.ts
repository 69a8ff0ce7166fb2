import type { TopcardEventMap } from '../game/events.js';
import { define } from '../game/base.js';
import { TopcardSettings } from './element.js';

define('topcard-settings', TopcardSettings);

declare module '../game/frameworks.js' {
  interface Tags {
    'topcard-settings': { props: Partial<Pick<TopcardSettings, 'messages' | 'keys'>>; events: TopcardEventMap };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'topcard-settings': TopcardSettings;
  }
}
