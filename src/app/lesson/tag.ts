// Turns a plan into its tags: elements for one of this site's pages, or markup for a snippet or a package.
import type { TopcardLesson } from 'topcard';
import type { Values } from '../shared/address.js';
import { isRightToLeft } from '../shared/wording.js';
import { element } from '../shared/markup.js';
import { createGame, type GameElement, KINDS } from '../games/index.js';
import { settingsOf } from './dealing.js';
import { handInFor, type Plan, type PlannedGame } from './plan.js';
import { gamesFor } from './student-games.js';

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

const gameAttributes = ({ assists }: Plan, game: PlannedGame): Values => ({
  ...settingsOf(game),
  ...(assists && { controls: 'undo hint' }),
  ...(game.note && { note: game.note }),
});

/** `student` is a name or a course system's id. It matters only in a lesson with different deals. */
export const gameElementsFor = (plan: Plan, student = ''): GameElement[] =>
  gamesFor(plan, student).map((game) => createGame(KINDS[game.kind].game, gameAttributes(plan, game)));

export function lessonOf(plan: Plan, more: Values, student = ''): TopcardLesson {
  const lesson = document.createElement('topcard-lesson');
  for (const [name, value] of Object.entries(lessonAttributes(plan, more))) lesson.setAttribute(name, value);
  lesson.append(...gameElementsFor(plan, student));
  return lesson;
}

export function markupOf(plan: Plan, more: Values, student = ''): string {
  const games = gamesFor(plan, student).map(
    (game) => `  ${element(KINDS[game.kind].game, gameAttributes(plan, game))}\n`,
  );
  return element('topcard-lesson', lessonAttributes(plan, more), `\n${games.join('')}`);
}

/** The scripts that the markup needs, from the root of the site. */
export const scriptsFor = ({ lang }: Plan): string[] => [
  'topcard.js',
  ...(lang === 'en' ? [] : [`locales/${lang}.js`]),
];
