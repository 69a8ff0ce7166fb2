import { counted, type GameValues, type Wording } from '../game/text/messages.js';

/** The named values of each of Card Ladder's messages. A `card` is a rank as `rank` words it; columns count from 1. */
export interface LadderValues extends GameValues {
  tip: void;
  helpMove: void;
  helpWin: void;
  helpLose: void;
  rank: { rank: number };
  columnsLabel: void;
  columnsInPlay: { count: number };
  column: { column: number; card: string; count: number };
  emptyColumn: { column: number };
  lifted: void;
  takesIt: void;
  under: { cards: string };
  columnCards: { column: number; cards: string };
  topCards: { cards: string };

  chooseCard: void;
  liftedCard: { card: string; columns: string; count: number };
  noTarget: { card: string };
  putBack: { card: string };
  stillLifted: { card: string };
  goesOn: { card: string; onto: readonly string[] };
  staysEmpty: void;
  placed: { card: string; onto: string };
  uncovered: { column: number; card: string };
  move: { card: string; from: number; onto: string; to: number };
  madeMove: { card: string; from: number; onto: string; to: number };
  outOfReach: void;
  noLegalMove: void;
  writeMoves: void;
  adviceFeed: void;
  adviceAside: void;
  adviceAsideTwice: void;

  tryChoose: { card: string; from: number; onto: string; to: number };
  tryAside: { card: string; from: number; onto: string; to: number; winner: number };
  tryHow: { card: string; onto: string };
  tryAsideMoral: void;
  tryFeed: { card: string; from: number; onto: string; to: number };

  keyCursor: void;
  keyEnds: void;
  keySelect: void;
  keyTargets: void;
  keyColumns: void;
  keyCancel: void;

  notTogether: { other: string };
  columnCount: { least: number; most: number };
  rankCount: { card: string; most: number };
  alreadyWon: void;
  unwinnable: void;
  tooTangled: void;
}

declare module '../game/text/words.js' {
  interface MessageValues {
    ladder: LadderValues;
  }
}

export const english: Wording<LadderValues> = {
  title: 'Card Ladder',
  goal: 'Stack all the cards in one column, each on a card one higher or lower.',
  rules:
    'Click or drag a top card onto another that is one rank higher or lower. Suits do not matter, Ace and King ' +
    'are not neighbours, and an empty column stays empty. Only placing a card costs a move. You lose when no ' +
    'card can move or the moves run out.',
  tip: 'Tip: pick the winning column first. It is rarely the tallest.',
  helpMove: 'Move a top card onto a card that is one higher or lower.',
  helpWin: 'Get all the cards into one column to win.',
  helpLose: 'If no card can move, you lose, so pick the winning column first.',
  rank: ({ rank }) => ({ 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' })[rank] ?? String(rank),
  columnsLabel: 'Columns in play',
  columnsInPlay: ({ count }) => `${counted(count, 'column')} in play.`,
  column: ({ column, card, count }) => `Column ${column}: ${card}, ${counted(count, 'card')}`,
  emptyColumn: ({ column }) => `Column ${column} is empty.`,
  lifted: 'lifted',
  takesIt: 'takes it',
  under: ({ cards }) => `over ${cards}`,
  columnCards: ({ column, cards }) => `Column ${column}: ${cards}.`,
  topCards: ({ cards }) => `Top cards: ${cards}.`,

  chooseCard: 'Choose a top card to move.',
  liftedCard: ({ card, columns, count }) =>
    `${card} lifted. ${count > 1 ? `Columns ${columns} take` : `Column ${columns} takes`} it.`,
  noTarget: ({ card }) => `${card} lifted. No column takes it.`,
  putBack: ({ card }) => `${card} put back.`,
  stillLifted: ({ card }) => `${card} is still lifted.`,
  goesOn: ({ card, onto }) =>
    `${card} goes on ${onto.map((rank) => `${/^[8A]/.test(rank) ? 'an' : 'a'} ${rank}`).join(' or ')}.`,
  staysEmpty: 'An empty column takes no card.',
  placed: ({ card, onto }) => `${card} on ${onto}.`,
  uncovered: ({ column, card }) => `Column ${column} shows ${card}.`,
  move: ({ card, from, onto, to }) => `${card} from column ${from} onto ${onto} in column ${to}`,
  madeMove: ({ card, from, onto, to }) => `you moved ${card} from column ${from} onto ${onto} in column ${to}`,
  outOfReach: 'Too few moves are left to win.',
  noLegalMove: 'Round lost: no card can move.',
  writeMoves: 'Write a move as two column numbers: 1→3 moves the free card of column 1 onto column 3.',
  adviceFeed: 'On this deal, one column can take every card in turn, so find it before you move.',
  adviceAside: 'On this deal, one card must be moved aside first.',
  adviceAsideTwice: 'On this deal, you must move a card aside at least twice.',

  tryChoose: ({ card, onto, to }) => `Move the ${card} onto the ${onto}, because column ${to} can take every card.`,
  tryAside: ({ card, onto, winner }) => `Move the ${card} aside onto the ${onto}, to free a card for column ${winner}.`,
  tryHow: ({ card, onto }) => `Tap the ${card}, then the ${onto}.`,
  tryAsideMoral: 'In your own deal too, a card must be moved aside.',
  tryFeed: ({ card, onto }) => `Move the ${card} onto the ${onto}, because they are one apart.`,

  keyCursor: 'choose a column',
  keyEnds: 'first or last column',
  keySelect: 'lift or place a card',
  keyTargets: 'go to a column that takes the lifted card',
  keyColumns: 'lift or place in that column',
  keyCancel: 'put the card back',

  notTogether: ({ other }) => `It cannot be combined with ${other}.`,
  columnCount: ({ least, most }) => `Use ${least} to ${most} columns, separated by |.`,
  rankCount: ({ card, most }) => `Use ${card} at most ${most} times.`,
  alreadyWon: 'All its cards are already in one column.',
  unwinnable: 'This deal cannot be won.',
  tooTangled: 'This deal has too many possible moves to check that it can be won.',
};
