import type { PopsRound } from '../../engine/pops/index.js';
import type { Paper } from '../game/kit.js';
import type { Words } from '../game/text/words.js';
import type { PopsValues } from './messages.js';

export const paper = (say: Words<PopsValues>, { row, piles, rows }: PopsRound): Paper => ({
  goal: piles ? say.twoPileGoal() : say.goal(),
  notation: say.writeMoves({ send: say.send(), push: say.push(), pop: say.pop(), piles: piles ?? 1 }),
  proof: rows === 'prove' ? say.circleThree() : undefined,
  cards: { row: row.map(String) },
  piles,
});
