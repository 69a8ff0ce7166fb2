import '../elements/lesson/define.js';

export { TopcardLesson } from '../elements/lesson/element.js';
export type { LessonEventMap, LessonProgress } from '../elements/lesson/events.js';
export type { LessonValues } from '../elements/lesson/messages.js';
export type { Score } from '../progress/lesson-work.js';
