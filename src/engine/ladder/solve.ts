import { TooTangledError } from '../errors.js';
import type { Allowance } from '../types.js';
import { COLUMNS, type Columns, fits, type LadderMove } from './rules.js';
import { put, type Stack, stacksOf } from './stack.js';

interface Visit extends LadderMove {
  readonly stacks: readonly Stack[];
  readonly moves: number;
  readonly before: Visit | undefined;
}

const boundOf = (stacks: readonly Stack[]): number =>
  stacks.reduce((least, { bound }) => Math.min(least, bound), Infinity);

/** The stacks' codes with a 0 digit between them: at most 24 digits in base 4, so it is exact. */
const keyOf = (stacks: readonly Stack[]): number => stacks.reduce((key, { code, span }) => key * 4 * span + code, 0);

function lineTo(visit: Visit): LadderMove[] {
  const line: LadderMove[] = [];
  for (; visit.before; visit = visit.before) line.unshift({ from: visit.from, to: visit.to });
  return line;
}

/**
 * A shortest line of at most `longest` moves, by A*. The bound never overestimates and falls by at most
 * one a move, so the first visit to a position, and the first win, is by a shortest line.
 */
export function solve(columns: Columns, longest: number, allowance: Allowance): LadderMove[] | null {
  const cards = columns.reduce((sum, column) => sum + column.length, 0);
  const seen = new Set(allowance.deadEnds);
  let exhaustive = true;
  // The visits to make, by moves made plus bound. Taking the newest first runs straight down a good line.
  const waiting: Visit[][] = [];
  const plan = (visit: Visit): void => {
    const total = visit.moves + boundOf(visit.stacks);
    if (total === Infinity) return;
    if (total > longest) exhaustive = false;
    else (waiting[total] ??= []).push(visit);
  };
  plan({ stacks: stacksOf(columns, cards), moves: 0, before: undefined, from: 0, to: 0 });

  for (let total = 0; total < waiting.length; total++) {
    for (let visit; (visit = waiting[total]?.pop());) {
      const { stacks, moves } = visit;
      if (moves === total) return lineTo(visit);
      if (seen.size === seen.add(keyOf(stacks)).size) continue;
      if (--allowance.positions < 0) throw new TooTangledError();

      for (let from = 0; from < COLUMNS; from++) {
        const { rank, below } = stacks[from]!;
        for (let to = 0; to < COLUMNS; to++) {
          if (!fits(rank, stacks[to]!.rank)) continue;
          const after = stacks.slice();
          after[from] = below!;
          after[to] = put(stacks[to]!, rank, cards);
          plan({ stacks: after, moves: moves + 1, before: visit, from, to });
        }
      }
    }
  }
  if (exhaustive) allowance.deadEnds = seen;
  return null;
}
