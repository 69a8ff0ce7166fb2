import { fullAllowance } from './allowance.js';
import { LONGEST_ROUND } from './budget.js';
import { replay } from './round.js';
import type { Allowance, Review, Round, Rules } from './types.js';

export function review<Position, Move>(
  rules: Rules<Position, Move>,
  { status, deal, moves, par, budget }: Round<Move>,
  allowance: Allowance = fullAllowance(),
): Review<Move> | null {
  if (status === 'playing') return null;
  const positions = replay(rules, deal, moves);
  const target = status === 'won' ? par : (budget ?? LONGEST_ROUND);
  const lineAfter = (count: number): Move[] | null => rules.solve(positions[count]!, target - count, allowance);
  if (status === 'won' && moves.length === par) return { turningPoint: null, line: lineAfter(0)! };

  // Moves made plus the shortest line never falls, so the target is within reach up to one move and
  // never after it, and halving finds that move.
  let [within, beyond] = [0, moves.length];
  let line: Move[] | undefined;
  while (beyond - within > 1) {
    const middle = (within + beyond) >> 1;
    const found = lineAfter(middle);
    if (found) [within, line] = [middle, found];
    else beyond = middle;
  }
  return { turningPoint: within, line: line ?? lineAfter(0)! };
}
