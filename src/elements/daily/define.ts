import type { SettingValue } from '../../engine/text.js';
import { define } from '../game/base.js';
import { TopcardDaily } from './element.js';
import type { DailyEventMap } from './events.js';

define('topcard-daily', TopcardDaily);

type Attribute = 'timezone' | 'name' | 'storage-key' | 'since' | 'day' | 'deals' | 'share-url';

declare module '../game/frameworks.js' {
  interface Tags {
    'topcard-daily': {
      // Vue's checker turns a name with a hyphen into its property's.
      props: { [Name in Attribute]?: SettingValue } & Partial<
        Pick<TopcardDaily, 'tries' | 'storage' | 'storageKey' | 'shareUrl' | 'allowFuture' | 'onward'>
      >;
      events: DailyEventMap;
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'topcard-daily': TopcardDaily;
  }
}
