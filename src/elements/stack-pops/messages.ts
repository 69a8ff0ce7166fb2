import type { GameValues } from '../game/text/messages.js';
import type { Wording } from '../game/text/wording.js';

/** The named values of each of Stack Pops' messages. A `card` is its number. */
export interface PopsValues extends GameValues {
  shortestLabel: void;
  shortest: { count: number };
  row: void;
  pile: void;
  run: void;
  send: void;
  pop: void;
  wanted: void;
  sendCard: { card: number };
  pushCard: { card: number };
  popCard: { card: number };
  push: void;
  pushBuries: { card: number; buried: number };

  rowFront: { card: number };
  rowCard: { card: number };
  pileTop: { card: number };
  pileBuried: { card: number };
  placeFilled: { card: number };
  placeOpen: { card: number };
  placeWaiting: { card: number };
  rowCards: { cards: string };
  pileCards: { cards: string };
  rowEmpty: void;
  pileEmpty: void;
  runWants: { card: number };

  sent: { card: number };
  pushed: { card: number };
  popped: { card: number };
  notWanted: { card: number; wanted: number };
  nextCard: { card: number };
  wouldBury: { buried: number };
  outOfReach: void;
  buried: { card: number; under: number };

  twoPiles: void;
  onPile: { pile: number; text: string };
  pileFromTop: { pile: number; cards: string };
  noRoom: { card: number };
  jamGoal: void;
  jamRule: void;
  jam: void;
  jammed: { middle: number; high: number; low: number };
  wrongJam: void;
  writeMoves: { send: string; push: string; pop: string; piles: number };

  keySend: void;
  keyPush: void;
  keyPop: void;
  keyCursor: void;

  unwinnable: void;
  notTogether: { other: string };
  missingCard: { card: number; count: number };
  unsortable: { middle: number; high: number; low: number };
}

declare module '../game/text/words.js' {
  interface MessageValues {
    pops: PopsValues;
  }
}

export const english: Wording<PopsValues> = {
  title: 'Stack Pops',
  goal: 'Sort the row into the run, from 1 up. Park cards on the pile, but never on a lower card.',
  rules:
    'Click the front card to send it to the run, or Push to park it on the pile. Click the pile to pop its top ' +
    'card to the run. The run takes only the card that it wants. Pushing a higher card onto a lower one buries ' +
    'it and loses the round. Every move costs one, a refused one too.',
  shortestLabel: 'Shortest from here',
  shortest: ({ count }) => `Shortest from here: ${count}.`,
  row: 'Row',
  pile: 'Pile',
  run: 'Run',
  send: 'Send',
  pop: 'Pop',
  wanted: 'Wanted',
  sendCard: ({ card }) => `Send ${card}`,
  pushCard: ({ card }) => `Push ${card}`,
  popCard: ({ card }) => `Pop ${card}`,
  push: 'Push',
  pushBuries: ({ card, buried }) => `Push ${card}: this buries ${buried} and ends the round`,

  rowFront: ({ card }) => `Row: ${card}, front`,
  rowCard: ({ card }) => `Row: ${card}`,
  pileTop: ({ card }) => `Pile: ${card}, on top`,
  pileBuried: ({ card }) => `Pile: ${card}, underneath`,
  placeFilled: ({ card }) => `Run: ${card}, filled`,
  placeOpen: ({ card }) => `Run: ${card}, empty, wanted now`,
  placeWaiting: ({ card }) => `Run: ${card}, empty`,
  rowCards: ({ cards }) => `Row: ${cards}.`,
  pileCards: ({ cards }) => `Pile from the top: ${cards}.`,
  rowEmpty: 'The row is empty.',
  pileEmpty: 'The pile is empty.',
  runWants: ({ card }) => `The run wants ${card}.`,

  sent: ({ card }) => `Sent ${card}.`,
  pushed: ({ card }) => `Pushed ${card}.`,
  popped: ({ card }) => `Popped ${card}.`,
  notWanted: ({ card, wanted }) => `The run wants ${wanted}, not ${card}.`,
  nextCard: ({ card }) => `Front ${card}.`,
  wouldBury: ({ buried }) => `A push buries ${buried}.`,
  outOfReach: 'Too few moves are left to win.',
  buried: ({ card, under }) => `Round lost: ${card} is buried under ${under}.`,

  twoPiles: 'Choose a pile for each push. One that leaves a later card no room loses the round.',
  onPile: ({ pile, text }) => `Pile ${pile}: ${text}`,
  pileFromTop: ({ pile, cards }) => (cards ? `Pile ${pile} from the top: ${cards}.` : `Pile ${pile} is empty.`),
  noRoom: ({ card }) => `Round lost: ${card} would fit on neither pile.`,
  jamGoal: 'Sort the row into the run, from 1 up, or say that it can’t be sorted.',
  jamRule: 'A row with a middle, a high and a low card, in that order, can’t be sorted. Say so early to win.',
  jam: 'It can’t be sorted',
  jammed: ({ middle, high, low }) => `${middle}, ${high}, ${low} come as middle, high, low.`,
  wrongJam: 'Round lost: it can be sorted.',
  writeMoves: ({ send, push, pop, piles }) =>
    `Write each move as ${send}, ${push} or ${pop}.${piles > 1 ? ` With two piles, write ${push} 1 or ${push} 2.` : ''}`,

  keySend: 'send',
  keyPush: 'push',
  keyPop: 'pop',
  keyCursor: 'read one card at a time',

  unwinnable: 'It cannot be won.',
  notTogether: ({ other }) => `It does not go with ${other}.`,
  missingCard: ({ card, count }) => `Use each of 1 to ${count} once: ${card} is missing.`,
  unsortable: ({ middle, high, low }) => `It cannot be won: ${middle}, ${high}, ${low} come as middle, high, low.`,
};
