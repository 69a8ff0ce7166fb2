import {
  burialByPush,
  cardFor,
  homelessCard,
  kindOf,
  type PopsMove,
  type PopsRound,
  wantedBy,
} from '../../engine/pops/index.js';
import type { Script, Step } from '../game/kit.js';
import { sayShape } from './endings.js';
import type { PopsValues } from './messages.js';

type PopsScript = Script<PopsRound, PopsValues>;
type PopsStep = Step<PopsRound, PopsValues>;

const step = (move: PopsMove, message: 'tryPush' | 'trySend' | 'tryPop'): PopsStep => ({
  move,
  why: (say, round) => say[message]({ card: cardFor(round, move)!, wanted: wantedBy(round) }),
});
const [PUSH, SEND, POP] = [step('push', 'tryPush'), step('send', 'trySend'), step('pop', 'tryPop')];
const POP_FIRST: PopsStep = {
  move: 'pop',
  why: (say, round) => say.tryPopFirst({ card: wantedBy(round), front: round.row[0]! }),
};

const actionsFor: PopsScript['actionsFor'] = (move) => [kindOf(move)];

const objection: PopsScript['objection'] = (say, { before, move }, after) => {
  if (after.picked && after.reason) return sayShape(say, after.picked);
  const [burial, card] = [burialByPush(before, move), homelessCard(after)];
  return burial ? say.wouldBury({ buried: burial.card }) : card ? say.tryNoRoom({ card }) : '';
};

const ONE_PILE: PopsScript = {
  settings: { deal: '2 1 4 3' },
  steps: [PUSH, SEND, POP_FIRST, PUSH, SEND, POP],
  moral: (say) => say.helpBury(),
  actionsFor,
  objection,
};

/** The first card is already on a pile, because it makes no difference which of two empty piles takes it. */
const TWO_PILES: PopsScript = {
  settings: { deal: '3 2 4 1', piles: 2 },
  opening: ['push'],
  steps: [
    { move: 'push', why: (say) => say.tryLookAhead({ card: 2, onto: 3, later: 4 }) },
    { move: 'push2', why: (say) => say.tryOtherPile({ card: 4, buried: 2 }) },
    SEND,
    POP,
    POP,
    POP,
  ],
  moral: (say) => say.helpRoom(),
  actionsFor,
  objection,
};

const JAM: PopsScript = {
  settings: { deal: '2 1 4 5 3', rows: 'any' },
  steps: [PUSH, SEND, POP_FIRST, PUSH, { move: 'jam', why: (say) => say.tryJam({ card: 5, buried: 4 }) }],
  moral: (say) => say.jamRule(),
  actionsFor,
  objection,
};

/** The three cards are not neighbours, and one of them has left the row by the time of the call. */
const PROOF: PopsScript = {
  settings: { deal: '3 1 4 2', rows: 'prove' },
  steps: [PUSH, SEND, { move: 'jam 3 4 2', why: (say) => say.tryCall({ middle: 3, high: 4, low: 2 }) }],
  moral: (say) => say.proveRule(),
  actionsFor,
  objection,
};

export const tutorial = ({ piles, rows }: PopsRound): PopsScript =>
  piles ? TWO_PILES : rows === 'prove' ? PROOF : rows ? JAM : ONE_PILE;
