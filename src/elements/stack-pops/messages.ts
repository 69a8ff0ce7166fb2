import type { GameValues, Wording } from '../game/text/messages.js';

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
  pileNumber: { pile: number };
  pushOnCard: { card: number; onto: number };
  pushOnEmpty: { card: number };
  helpSend: void;
  helpPush: void;
  helpBury: void;
  helpPushEither: void;
  helpRoom: void;
  refusalCost: void;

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
  fitsEither: void;
  fitsOnly: { pile: number };
  doesNotFit: { onto: number };
  canPop: { card: number };
  onlyPop: void;
  outOfReach: void;
  buried: { card: number; under: number };
  dragBuries: { card: number; buried: number };
  madeSend: { card: number };
  madePush: { card: number };
  madePop: { card: number };
  popRest: void;
  madeRefused: { move: string };

  twoPiles: void;
  onPile: { pile: number; text: string };
  pileFromTop: { pile: number; cards: string };
  noRoom: { card: number };
  noRoomYet: { card: number };
  stuck: { card: number };
  twoPileGoal: void;
  otherPile: { card: number; pile: number };
  usePush: { card: number; pile: number };
  pushOnPile: { card: number; pile: number; text: string };
  madePushOnPile: { card: number; pile: number; text: string };
  jamGoal: void;
  jamRule: void;
  proveGoal: void;
  proveRule: void;
  circleThree: void;
  jam: void;
  jammed: { middle: number; high: number; low: number };
  foundJam: void;
  /** `height` is 1 for the lowest of three cards, and 3 for the highest. */
  height: { height: number };
  /** `shape` lists the `height` of each card. */
  shape: { cards: string; shape: string };
  wrongCards: void;
  wrongJam: void;
  wasJammed: void;
  callJam: void;
  callCards: { cards: string };
  dealtRow: void;
  pickThree: void;
  cardPicked: { card: number };
  /** `count` is how many more cards are needed. */
  picked: { cards: string; count: number };
  pickNoMore: void;
  confirmCall: void;
  leaveCall: void;
  madeJam: void;
  madeCall: { cards: string };
  writeMoves: { send: string; push: string; pop: string; piles: number };
  adviceOnePile: void;
  adviceTwoPiles: void;
  adviceHard: void;

  tryPush: { card: number; wanted: number };
  trySend: { card: number };
  tryPop: { card: number };
  tryPopFirst: { card: number; front: number };
  tryLookAhead: { card: number; onto: number; later: number };
  tryOtherPile: { card: number; buried: number };
  tryJam: { card: number; buried: number };
  tryCall: { middle: number; high: number; low: number };
  tryNoRoom: { card: number };

  keySend: void;
  keyPush: void;
  keyPop: void;
  keyCursor: void;
  keyEnds: void;
  keyPile: void;
  keyPick: { card: number };
  keyCancel: void;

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
    'Click the front card to send it to the run, or Push to park it on the pile. Click the pile to pop its top card to the run. A mouse can drag those cards too. The run takes only the card that it wants. Pushing a higher card onto a lower one buries it and loses the round. Every move costs one, even if it is refused.',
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
  pileNumber: ({ pile }) => `Pile ${pile}`,
  pushOnCard: ({ card, onto }) => `Push ${card} on ${onto}`,
  pushOnEmpty: ({ card }) => `Push ${card} here`,
  helpSend: 'Send the row’s front card to the run, which wants 1, then 2, and so on.',
  helpPush: 'If a card must wait, push it onto the pile, and pop it when it is wanted.',
  helpBury: 'Never push a card onto a lower one, or you bury it and lose.',
  helpPushEither: 'If a card must wait, push it onto either pile, and pop it when it is wanted.',
  helpRoom: 'No card may go on a lower one, so keep room for the high cards still to come.',
  refusalCost: 'A press that is refused costs a move too.',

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
  wouldBury: ({ buried }) => `That push would bury ${buried}.`,
  fitsEither: 'It fits either pile.',
  fitsOnly: ({ pile }) => `It fits only pile ${pile}.`,
  doesNotFit: ({ onto }) => `It does not fit on ${onto}.`,
  canPop: ({ card }) => `You can pop ${card}.`,
  onlyPop: 'Only a pop is safe.',
  outOfReach: 'Too few moves are left to win.',
  buried: ({ card, under }) => `Round lost: ${card} is buried under ${under}.`,
  dragBuries: ({ card, buried }) => `${card} went back, because it would bury ${buried}.`,
  madeSend: ({ card }) => `you sent ${card}`,
  madePush: ({ card }) => `you pushed ${card}`,
  madePop: ({ card }) => `you popped ${card}`,
  popRest: 'Pop the rest',
  madeRefused: ({ move }) => `you pressed ${move}, which was refused`,

  twoPiles: 'You choose a pile for each push. The round is lost as soon as a push leaves no room for a later card.',
  onPile: ({ pile, text }) => `Pile ${pile}: ${text}`,
  pileFromTop: ({ pile, cards }) => (cards ? `Pile ${pile} from the top: ${cards}.` : `Pile ${pile} is empty.`),
  noRoom: ({ card }) => `Round lost: ${card} will have no room.`,
  noRoomYet: ({ card }) => `Even with the best play, both piles will show a lower card when ${card} comes.`,
  stuck: ({ card }) => `Now ${card} is stuck, because both piles show a lower card.`,
  twoPileGoal: 'Sort the row into the run, from 1 up. Park each card on one of two piles, never on a lower card.',
  otherPile: ({ card, pile }) => `The run wants ${card}, which is on pile ${pile}.`,
  usePush: ({ card, pile }) => `Pile ${pile} is empty. To park ${card} there, press its Push button.`,
  pushOnPile: ({ card, pile }) => `Push ${card} onto pile ${pile}`,
  madePushOnPile: ({ card, pile }) => `you pushed ${card} onto pile ${pile}`,
  jamGoal: 'Sort the row into the run, from 1 up, or say that it can’t be sorted.',
  jamRule:
    'A middle, a high and a low card in that order jam a row, even far apart. Say so to win, but a wrong call loses.',
  proveGoal: 'Sort the row into the run, from 1 up, or pick three cards that show it can’t be sorted.',
  proveRule:
    'A middle, a high and a low card in that order jam a row, even far apart. Pick them to win, but any other three lose.',
  circleThree: 'If the row can’t be sorted, circle three cards that come as middle, high, low.',
  jam: 'It can’t be sorted',
  jammed: ({ middle, high, low }) => `${middle}, ${high}, ${low} come as middle, high, low.`,
  foundJam: 'You’re right: this row can’t be sorted!',
  height: ({ height }) => ['low', 'middle', 'high'][height - 1]!,
  shape: ({ cards, shape }) => `${cards} come as ${shape}.`,
  wrongCards: 'Round lost: this row jams, but not at those three.',
  wrongJam: 'Round lost: this row can be sorted.',
  wasJammed: 'This row could not be sorted.',
  callJam: 'Say that the row can’t be sorted',
  callCards: ({ cards }) => `Pick ${cards} as middle, high, low`,
  dealtRow: 'The row as it was dealt',
  pickThree: 'Pick three cards that come as middle, high, low.',
  cardPicked: ({ card }) => `${card}, picked`,
  picked: ({ cards, count }) => `Picked: ${cards}.${count ? ` Pick ${count} more.` : ''}`,
  pickNoMore: 'You have three cards. Press one of them to put it back.',
  confirmCall: 'These three jam it',
  leaveCall: 'Back',
  madeJam: 'you said that the row can’t be sorted, but it can',
  madeCall: ({ cards }) => `you picked ${cards}`,
  writeMoves: ({ send, push, pop, piles }) =>
    `Write each move with its card, as in ${send} 1, ${push} 3 or ${pop} 2.${piles > 1 ? ` With two piles, name the pile too, as in ${push} 3 on pile 2.` : ''}`,
  adviceOnePile: 'Send or pop each card as soon as the run wants it, and push only when you can do neither.',
  adviceTwoPiles: 'Before each push, look along the row for high cards that will need room.',
  adviceHard: 'On this deal, the closest fit is not always the right pile, so look ahead before each push.',

  tryPush: ({ card, wanted }) => `${card} must wait for ${wanted}, so push it onto the pile.`,
  trySend: ({ card }) => `The run wants ${card}, so send it from the front of the row.`,
  tryPop: ({ card }) => `Now the run wants ${card}, so pop it from the pile.`,
  tryPopFirst: ({ card, front }) => `Pushing ${front} would bury ${card} and lose, so pop ${card} from the pile first.`,
  tryLookAhead: ({ card, onto, later }) => `Look ahead: ${later} will need the empty pile, so push ${card} on ${onto}.`,
  tryOtherPile: ({ card, buried }) => `On the first pile ${card} would bury ${buried}, so push it onto the empty one.`,
  tryJam: ({ card, buried }) =>
    `The run cannot take ${card} yet, and a push would bury ${buried}, so say that the row can’t be sorted.`,
  tryCall: ({ middle, high, low }) =>
    `${high} would bury ${middle}, which waits for ${low}. Say that it can’t be sorted, and pick ${middle}, ${high} and ${low}.`,
  tryNoRoom: ({ card }) => `That would leave no room for ${card}.`,

  keySend: 'send',
  keyPush: 'push',
  keyPop: 'pop',
  keyCursor: 'read one card at a time',
  keyEnds: 'read the row or the run',
  keyPile: 'read a pile',
  keyPick: ({ card }) => `pick ${card}`,
  keyCancel: 'stop picking cards',

  unwinnable: 'This deal cannot be won.',
  notTogether: ({ other }) => `It cannot be combined with ${other}.`,
  missingCard: ({ count, card }) => `Use each number from 1 to ${count} once. The ${card} is missing.`,
  unsortable: ({ middle, high, low }) =>
    `This row cannot be sorted, because ${middle}, ${high} and ${low} come in the order middle, high, low.`,
};
