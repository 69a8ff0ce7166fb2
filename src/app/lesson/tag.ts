// Turns a plan into its tags: elements for one of this site's pages, or markup for a snippet or a package.
import 'topcard';
import type { TopcardLesson } from 'topcard';
import type { Values } from '../shared/address.js';
import { isRightToLeft } from '../shared/locales.js';
import { element } from '../shared/markup.js';
import { createGame } from '../games/index.js';
import { KINDS, type SetDeal, settingsOf } from './kinds.js';
import { handInFor, type Plan } from './plan.js';

export const languageOf = ({ lang }: Plan): Values => ({ lang, dir: isRightToLeft(lang) ? 'rtl' : 'ltr' });

/** The attributes for a lesson outside a course system, whose work is kept in the browser and handed in as a link. */
export const asHomework = (plan: Plan): Values => ({
  'storage-key': plan.id,
  'hand-in': handInFor(plan),
});

const lessonAttributes = (plan: Plan, more: Values): Values => ({
  name: plan.name,
  tries: plan.tries,
  ...languageOf(plan),
  ...more,
});

const gameAttributes = ({ assists }: Plan, deal: SetDeal): Values => ({
  ...settingsOf(deal),
  ...(assists && { controls: 'undo hint' }),
});

export function lessonOf(plan: Plan, more: Values): TopcardLesson {
  const lesson = document.createElement('topcard-lesson');
  for (const [name, value] of Object.entries(lessonAttributes(plan, more))) lesson.setAttribute(name, value);
  lesson.append(...plan.deals.map((deal) => createGame(KINDS[deal.kind].game, gameAttributes(plan, deal))));
  return lesson;
}

export function markupOf(plan: Plan, more: Values): string {
  const games = plan.deals.map((deal) => `  ${element(KINDS[deal.kind].game, gameAttributes(plan, deal))}\n`);
  return element('topcard-lesson', lessonAttributes(plan, more), `\n${games.join('')}`);
}

/** The scripts that the markup needs, from the root of the site. */
export const scriptsFor = ({ lang }: Plan): string[] => [
  'topcard.js',
  ...(lang === 'en' ? [] : [`locales/${lang}.js`]),
];
