import { define } from '../game/base.js';
import { TopcardLesson } from './element.js';
import type { LessonEventMap } from './events.js';
import type { LESSON_SETTINGS } from './table.js';

define('topcard-lesson', TopcardLesson);

declare module '../game/frameworks.js' {
  interface Tags {
    'topcard-lesson': {
      props: Omit<import('../game/frameworks.js').SettingProps<typeof LESSON_SETTINGS>, 'handIn'> &
        Partial<Pick<TopcardLesson, 'handIn'>>;
      events: LessonEventMap;
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'topcard-lesson': TopcardLesson;
  }
}
