// Why a round ended, and what to advise. All that is said here must be true of what this player did.
import { burialByPush, homelessCard, isLegal, jamIn, pops, type PopsRound } from '../../engine/pops/index.js';
import type { Narration } from '../game/kit.js';
import { sentences, type Words } from '../game/text/words.js';
import type { PopsValues } from './messages.js';

/** Says in which order three cards come, as in "3, 1, 4 come as middle, low, high." */
export function sayShape(say: Words<PopsValues>, cards: readonly number[]): string {
  const heights = cards.map((card) => say.height({ height: cards.filter((other) => other <= card).length }));
  return say.shape({ cards: cards.join(say.separator()), shape: heights.join(say.separator()) });
}

const isWonByCall = ({ status, row }: PopsRound): boolean => status === 'won' && row.length > 0;

export const endings: Pick<Narration<PopsRound, PopsValues>, 'finding' | 'cause' | 'forecast' | 'advice'> = {
  finding: (say, round) => (isWonByCall(round) ? say.foundJam() : ''),

  cause(say, round) {
    const { buried, reason, picked } = round;
    if (buried) return say.buried(buried);
    if (reason === 'no-room') return say.noRoom({ card: homelessCard(round)! });
    if (reason) return reason === 'wrong-cards' ? say.wrongCards() : say.wrongJam();
    return !isWonByCall(round) ? '' : picked ? sayShape(say, picked) : say.jammed(jamIn(round)!);
  },

  forecast(say, round, hasHappened) {
    if (round.picked) return sayShape(say, round.picked);
    const [card, jam] = [homelessCard(round), round.rows && jamIn(round)];
    if (jam) return sentences(say.wasJammed(), say.jammed(jam));
    return card ? (hasHappened ? say.stuck : say.noRoomYet)({ card }) : '';
  },

  advice(say, round) {
    const made = pops.review(round)!.turningPoint!;
    const [before, move] = [pops.rewind(round, made), round.moves[made]!];
    if (!move.startsWith('push') || !isLegal(before, move) || pops.cannotBeWon(round)) return '';
    const [top, other] = (move === 'push' ? [before.pile, before.pile2] : [before.pile2, before.pile]).map(
      (pile) => pile?.at(-1) ?? Infinity,
    );
    if (isLegal(before, 'send') || isLegal(before, 'pop')) return say.adviceOnePile();
    if (burialByPush(before, move)) return '';
    return top! < other! ? say.adviceHard() : say.adviceTwoPiles();
  },
};
