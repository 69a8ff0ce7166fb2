// A course system's Preview. Moodle grades whatever a preview sends, and the real deals would be free practice.
import type { TopcardLesson } from 'topcard';
import { createGame, GAMES, type Tag } from '../games/index.js';
import { type Course, STATUS } from './api.js';
import { gamesIn } from './progress.js';

const MOST_SEEDS_TRIED = 100;

/** Shows a game like the lesson's first in its place, with a deal that the lesson does not have. */
export function showSample(lesson: TopcardLesson): void {
  const games = gamesIn(lesson);
  const first = games[0]!;
  const tag = first.localName as Tag;
  const variant = { piles: first.getAttribute('piles') ?? '', rows: first.getAttribute('rows') ?? '' };
  const taken = games.map(({ round }) => round?.deal);
  const seeds = Array.from({ length: MOST_SEEDS_TRIED }, (_, index) => `sample ${index}`);
  const seed = seeds.find((seed) => !taken.includes(GAMES[tag].rules.start({ ...variant, seed }).deal))!;
  lesson.replaceWith(createGame(tag, { ...variant, seed, controls: 'restart review' }));
}

/** Leaves the attempt as it is. Moodle would complete one that is still "not attempted" at `LMSFinish`. */
export function markAsBrowsed(course: Course): void {
  const status = course.getIfOffered(STATUS).toLowerCase();
  if (status === 'not attempted') course.setIfOffered(STATUS, 'browsed');
  if (status === 'incomplete') course.setIfOffered('cmi.core.exit', 'suspend');
}
