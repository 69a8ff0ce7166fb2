import type { Wording } from './wording.js';

/** The named values of each message that both games use. */
export interface CommonValues {
  movesLeftLabel: void;
  movesMadeLabel: void;
  parLabel: void;
  movesLeft: { count: number };
  movesMade: { count: number };
  newDeal: void;
  restart: void;
  review: void;
  howToPlay: void;
  parRule: void;
  separator: void;
  more: void;
  startKeys: void;
  discardRound: void;
  yes: void;
  keepPlaying: void;

  dealt: void;
  restarted: void;
  won: { moves: number; par: number };
  wonAtPar: { moves: number };
  outOfMoves: void;
  reviewPrompt: void;

  undo: void;
  hint: void;
  undone: { move: string };
  hintMove: { move: string };
  noHint: void;
  hintFailed: void;
  assisted: { count: number };

  reviewLost: { number: number; move: string; count: number };
  reviewDetour: { number: number; move: string; count: number };
  reviewAtPar: { count: number };
  solution: { count: number };
  reviewStep: { number: number; count: number; move: string };
  reviewWon: void;
  reviewBack: void;
  reviewForward: void;
  reviewFailed: void;

  keyName: { key: string };
  keyHint: { keys: string; action: string };
  keyRead: void;
  keyNewDeal: void;
  keyRestart: void;
  keyStep: void;
  onceOver: { action: string };

  badSetting: { setting: string; value: string; cause: string };
  tooLong: { most: number };
  outOfRange: { least: number; most: number };
  unknownChoice: { choices: string };
  badBudget: { most: number };
  tooFewMoves: { least: number };
  unknownCard: { card: string };
  cardCount: { least: number; most: number };
  mixedReleases: void;
}

/** The messages that shared code expects each game to have. */
export interface GameValues {
  title: void;
  goal: void;
  rules: void;
}

/** A count and its noun. English has two plural forms, so it needs no `Intl.PluralRules`, which is slow to start. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const common: Wording<CommonValues> = {
  movesLeftLabel: 'Moves left',
  movesMadeLabel: 'Moves made',
  parLabel: 'Par',
  movesLeft: ({ count }) => `${counted(count, 'move')} left.`,
  movesMade: ({ count }) => `${counted(count, 'move')} made.`,
  newDeal: 'New deal',
  restart: 'Restart',
  review: 'Review',
  howToPlay: 'How to play',
  parRule: 'Every deal can be won. Par is the fewest moves that do it.',
  separator: ', ',
  more: 'More',
  startKeys: 'To use keys, click or tab here.',
  discardRound: 'Discard your moves for a new deal?',
  yes: 'Yes',
  keepPlaying: 'Keep playing',

  dealt: 'New deal.',
  restarted: 'Restarted.',
  won: ({ moves, par }) => `You won in ${counted(moves, 'move')}! Par is ${par}.`,
  wonAtPar: ({ moves }) => `You won in ${counted(moves, 'move')}, at par!`,
  outOfMoves: 'Round lost: out of moves.',
  reviewPrompt: 'Or tab to Review.',

  undo: 'Undo',
  hint: 'Hint',
  undone: ({ move }) => `Undone: ${move}.`,
  hintMove: ({ move }) => `Hint: ${move}.`,
  noHint: 'This round cannot be won from here.',
  hintFailed: 'This round is too tangled for a hint.',
  assisted: ({ count }) => `With ${counted(count, 'assist')}.`,

  reviewLost: ({ number, move, count }) => `Move ${number} lost it: ${move}. A win was ${counted(count, 'move')} away.`,
  reviewDetour: ({ number, move, count }) =>
    `Move ${number} cost you par: ${move}. A win was ${counted(count, 'move')} away.`,
  reviewAtPar: ({ count }) => `No move was wasted. A shortest line takes ${counted(count, 'move')}.`,
  solution: ({ count }) => `A shortest line takes ${counted(count, 'move')}.`,
  reviewStep: ({ number, count, move }) => `Step ${number} of ${count}: ${move}.`,
  reviewWon: 'That wins.',
  reviewBack: 'Step back',
  reviewForward: 'Step forward',
  reviewFailed: 'This round is too tangled to review.',

  keyName: ({ key }) => key.replace('Arrow', '').replace('Escape', 'Esc').replace(' ', 'Space'),
  keyHint: ({ keys, action }) => `${keys}: ${action}.`,
  keyRead: 'read the layout',
  keyNewDeal: 'new deal',
  keyRestart: 'restart',
  keyStep: 'step back and forward',
  onceOver: ({ action }) => `${action}, once the round is over`,

  badSetting: ({ setting, value, cause }) => `The ${setting} setting “${value}” cannot be used. ${cause}`,
  tooLong: ({ most }) => `Use at most ${most} characters.`,
  outOfRange: ({ least, most }) => `Use a whole number from ${least} to ${most}.`,
  unknownChoice: ({ choices }) => `Choose from: ${choices}.`,
  badBudget: ({ most }) => `Use up to ${most} moves: a whole number, par, par+2 or none.`,
  tooFewMoves: ({ least }) => `A win takes at least ${counted(least, 'move')}.`,
  unknownCard: ({ card }) => `${card} is no card in this game.`,
  cardCount: ({ least, most }) => `Use ${least} to ${most} cards.`,
  mixedReleases: 'This page mixes two releases of Topcard. Load every script from one release.',
};
