import { hear } from '../../../support/daily.js';
import { gameOn, lessonOn } from '../../../support/lesson.js';
import { openBrowser, plainPage, serve } from '../../../support/pages.js';

const [open, server] = await Promise.all([openBrowser(), serve('dist')]);

export const GAMES = `<stack-pops deal="2 1 3"></stack-pops>
  <stack-pops deal="3 1 4 5 2" rows="any"></stack-pops>
  <card-ladder seed="week 3" difficulty="easy"></card-ladder>`;

/** A page with one lesson, which keeps each `topcard-progress`. */
export async function openLesson(t, attributes = '', inner = GAMES, { head, after = '', ...options } = {}) {
  const url = server.add(plainPage(`<topcard-lesson ${attributes}>${inner}</topcard-lesson>${after}`, head));
  const page = await open(t, url, options, (page) => hear(page, 'topcard-progress'));
  return { page, lesson: lessonOn(page), games: [0, 1, 2].map((index) => gameOn(page, index)) };
}
