import type { SettingValue } from '../../engine/text.js';
import { define } from '../game/define.js';
import { TopcardLesson } from './element.js';
import type { LessonEventMap } from './events.js';

define('topcard-lesson', TopcardLesson);

declare module '../game/frameworks.js' {
  interface Tags {
    'topcard-lesson': {
      // Vue's checker turns a name with a hyphen into its property's.
      props: { [Name in 'name' | 'tries' | 'storage-key' | 'storageKey' | 'hand-in' | 'handIn']?: SettingValue };
      events: LessonEventMap;
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'topcard-lesson': TopcardLesson;
  }
}
