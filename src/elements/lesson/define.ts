import type { SettingValue } from '../../engine/text.js';
import { define } from '../game/base.js';
import { TopcardLesson } from './element.js';
import type { LessonEventMap } from './events.js';

define('topcard-lesson', TopcardLesson);

declare module '../game/frameworks.js' {
  interface Tags {
    'topcard-lesson': {
      // Vue's checker turns a name with a hyphen into its property's.
      props: { [Name in 'name' | 'student' | 'storage-key' | 'storageKey' | 'hand-in']?: SettingValue } & Partial<
        Pick<TopcardLesson, 'tries' | 'storage' | 'handIn'>
      >;
      events: LessonEventMap;
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'topcard-lesson': TopcardLesson;
  }
}
