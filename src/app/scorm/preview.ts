// A course system's Preview. Moodle grades whatever a preview sends, and the real deals would be free practice.
import { type GameElement, GAMES, KINDS } from '../games/index.js';
import type { Plan } from '../lesson/plan.js';
import { create } from '../shared/elements.js';
import { type Course, STATUS } from './api.js';

const MOST_SEEDS_TRIED = 100;

/** A game like the lesson's first, with a deal that the lesson does not have. */
export function sampleOf({ games }: Plan): GameElement {
  const { game, settings } = KINDS[games[0]!.kind];
  const taken = games.map(({ deal }) => deal);
  const seeds = Array.from({ length: MOST_SEEDS_TRIED }, (_, index) => `sample ${index}`);
  const seed = seeds.find((seed) => !taken.includes(GAMES[game].rules.start({ ...settings, seed }).deal))!;
  return create(game, { ...settings, seed, controls: 'restart review' });
}

/** Leaves the attempt as it is. Moodle would complete one that is still "not attempted" at `LMSFinish`. */
export function markAsBrowsed(course: Course): void {
  const status = course.getIfOffered(STATUS).toLowerCase();
  if (status === 'not attempted') course.setIfOffered(STATUS, 'browsed');
  if (status === 'incomplete') course.setIfOffered('cmi.core.exit', 'suspend');
}
