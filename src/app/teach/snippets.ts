import { KINDS } from '../games/index.js';
import { element, frameTag, here, SHARING } from '../shared/markup.js';
import { handInFor, linkTo, type Plan, titleOf } from '../lesson/plan.js';
import { isPersonal } from '../lesson/student-games.js';
import { gameAttributes, lessonAttributes } from '../lesson/tag.js';

/** The lesson fills its frame, and this is the height that the tallest game asks for. */
const FRAME_HEIGHT = 528;

/** Markup holds one set of deals, so there is none for a lesson in which each student has their own. */
export function scriptSnippet(plan: Plan): string {
  if (isPersonal(plan)) return '';
  const scripts = ['topcard.js', ...(plan.lang === 'en' ? [] : [`locales/${plan.lang}.js`])];
  const games = plan.games.map((game) => `  ${element(KINDS[game.kind].game, gameAttributes(plan, game))}\n`);
  const attributes = lessonAttributes(plan, { 'storage-key': plan.id, 'hand-in': handInFor(plan) });
  return [
    ...scripts.map((path) => element('script', { src: here(path) })),
    element('topcard-lesson', attributes, `\n${games.join('')}`),
  ].join('\n');
}

export const frameSnippet = (plan: Plan): string =>
  frameTag({ src: linkTo(plan), title: titleOf(plan), allow: SHARING }, FRAME_HEIGHT);
