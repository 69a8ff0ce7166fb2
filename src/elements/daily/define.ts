import { define } from '../game/base.js';
import { TopcardDaily } from './element.js';
import type { DailyEventMap } from './events.js';
import type { DAILY_SETTINGS } from './table.js';

define('topcard-daily', TopcardDaily);

declare module '../game/frameworks.js' {
  interface Tags {
    'topcard-daily': {
      props: import('../game/frameworks.js').SettingProps<typeof DAILY_SETTINGS> &
        Partial<Pick<TopcardDaily, 'allowFuture' | 'onward'>>;
      events: DailyEventMap;
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'topcard-daily': TopcardDaily;
  }
}
