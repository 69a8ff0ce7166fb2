import { refuser } from './errors.js';
import { readTyped } from './text.js';

export const LARGEST_BUDGET = 999;
/** A round with no budget still ends here, so that no stored round is unbounded. */
export const LONGEST_ROUND = 9999;

/** `moves` moves, on top of par when `overPar`; `null` is no budget. */
export type Budget = { readonly overPar: boolean; readonly moves: number } | null;

const badBudget = (value: unknown): never =>
  refuser('budget', value)(
    'bad-budget',
    `It must be a number up to ${LARGEST_BUDGET}, par, a sum such as par+2, or none.`,
    {
      most: LARGEST_BUDGET,
    },
  );

export function readBudget(value: unknown, usual: string): Budget {
  const text = readTyped('budget', value) || usual;
  if (text === 'none') return null;
  // A space may stand for the plus, as it does when `par+2` is read from an address.
  const [, plus, digits] = /^(?:((?:par\s*)?\+|par\s)?\s*(\d+)|par)$/.exec(text) ?? badBudget(value);
  const moves = Number(digits ?? 0);
  if (moves > LARGEST_BUDGET) badBudget(value);
  return { overPar: !!plus || !digits, moves };
}

export const writeBudget = (budget: Budget): string =>
  budget ? `${budget.overPar ? 'par+' : ''}${budget.moves}` : 'none';

/** The moves that a budget allows a deal. Refuses a budget under `par`. */
export function movesFor(budget: Budget, par: number, value: unknown): number | null {
  if (!budget) return null;
  const moves = budget.moves + (budget.overPar ? par : 0);
  if (moves > LARGEST_BUDGET) badBudget(value);
  if (moves < par) refuser('budget', value)('too-few-moves', `A win takes at least ${par} moves.`, { least: par });
  return moves;
}
