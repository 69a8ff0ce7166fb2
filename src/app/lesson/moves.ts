// Moves in words, as a teacher reads them, in an answer key and in a student's work.
import { type LadderRound, pops, type PopsRound, type Round } from 'topcard/engine';
import type { DealtGame } from '~/progress/progress-text';

const RANKS: Readonly<Record<number, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

function sayLadderMove({ columns }: LadderRound, { moves }: LadderRound): string {
  const { from, to } = moves.at(-1)!;
  const [card, onto] = [from, to].map((column) => columns[column]!.at(-1)!).map((rank) => RANKS[rank] ?? rank);
  return `${card} on ${onto} (column ${from + 1} to ${to + 1})`;
}

function sayPopsMove(before: PopsRound, after: PopsRound): string {
  const move = after.moves.at(-1)!;
  if (move === 'jam') return 'Says that it can’t be sorted';
  const verb = move === 'send' ? 'Send' : move === 'pop' ? 'Pop' : 'Push';
  if (!pops.legalMoves(before).includes(move)) return `${verb} (refused)`;
  if (verb !== 'Push') return `${verb} ${after.run.at(-1)}`;
  return `Push ${before.row[0]}${before.piles ? ` on pile ${move === 'push' ? 1 : 2}` : ''}`;
}

/** Each move of a line in words. */
export function sayMoves({ engine, fresh }: DealtGame, moves: readonly unknown[]): string[] {
  const sayMove = (fresh.game === 'card-ladder' ? sayLadderMove : sayPopsMove) as (
    before: Round,
    after: Round,
  ) => string;
  let round = fresh;
  return moves.map((move) => {
    const before = round;
    round = engine.play(before, move);
    return sayMove(before, round);
  });
}
