// Turns a plan into its tags and their attributes.
import type { TopcardLesson } from 'topcard';
import type { Values } from '../shared/address.js';
import { isRightToLeft } from '../shared/wording.js';
import { KINDS } from '../games/index.js';
import { create } from '../shared/elements.js';
import { settingsOf } from './dealing.js';
import type { Plan } from './plan.js';
import { gamesFor } from './student-games.js';

export const languageOf = ({ lang }: Plan): Values => ({ lang, dir: isRightToLeft(lang) ? 'rtl' : 'ltr' });

/**
 * `student` is a name or a course system's id. It matters only in a lesson with different deals. Without a
 * `storage-key` among `more`, the lesson keeps nothing in the browser.
 */
export function createLesson(plan: Plan, more: Values, student = ''): TopcardLesson {
  const [{ name, tries }, storage] = [plan, more['storage-key'] ? '' : 'none'];
  const lesson = create('topcard-lesson', { name, tries, storage, ...languageOf(plan), ...more });
  const controls = plan.assists ? 'undo hint' : '';
  for (const game of gamesFor(plan, student))
    lesson.append(create(KINDS[game.kind].game, { ...settingsOf(game), controls, note: game.note }));
  return lesson;
}
