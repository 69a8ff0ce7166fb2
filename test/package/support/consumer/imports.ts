// Every import that the package offers, used with its types.
import { CardLadder, type Keys, type Messages, StackPops, TopcardSettings } from 'topcard';
import { CardLadder as LadderAlone } from 'topcard/card-ladder.js';
import { ladder, type LadderRound, pops, SettingsError, TooTangledError } from 'topcard/engine';
import type { Score } from 'topcard/lesson';
import ar from 'topcard/locales/ar';
import de from 'topcard/locales/de';
import es from 'topcard/locales/es.js';
import ja from 'topcard/locales/ja';
import { StackPops as PopsAlone } from 'topcard/stack-pops';

let round: LadderRound = ladder.start({ seed: 'monday', cards: 12 });
for (const move of ladder.solve(round)!) round = ladder.play(round, move);

export const found = [
  round.status,
  pops.start({ deal: '2 1' }).shortest,
  CardLadder === LadderAlone && StackPops === PopsAlone,
  [TopcardSettings, SettingsError, TooTangledError].map((value) => typeof value).join(),
  [ar, de, es, ja].map(({ common }) => common.restart).join(),
];

export function typed(
  messages: Messages = { pops: { sent: ({ card }) => card.toFixed() } },
  keys: Keys = { column1: ['a'] },
) {
  Object.assign(document.createElement('topcard-settings'), { messages, keys });
  const game = document.createElement('card-ladder');
  game.cards = 12;
  game.addEventListener('topcard-move', ({ detail }) => detail.round.columns[detail.move.from]);
  game.addEventListener('click', ({ clientX }) => clientX);
  document.addEventListener('topcard-error', ({ detail }) => detail.error.code);
  const lesson = document.createElement('topcard-lesson');
  document.addEventListener('topcard-progress', ({ detail }): Score => (lesson.restore(detail.progress), lesson.score));
  // @ts-expect-error That is a move of the other game.
  game.play('push');
  // @ts-expect-error The round is read-only.
  game.round = null;
  // @ts-expect-error There is no such message.
  messages.ladder = { nonsense: '' };
}
