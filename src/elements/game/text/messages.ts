/** A message for each name in `Values`: a string, or a function of that message's named values. */
export type Wording<Values> = { [Name in keyof Values]: string | ((values: Values[Name]) => string) };

/** The named values of each message that both games use. */
export interface CommonValues {
  movesLeftLabel: void;
  movesMadeLabel: void;
  parLabel: void;
  parIs: { par: number };
  level: { level: number };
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
  restartRound: void;
  close: void;
  play: void;
  fullRules: void;
  keys: void;

  dealt: void;
  restarted: void;
  won: { moves: number; par: number };
  wonAtPar: { moves: number };
  outOfMoves: void;
  reviewPrompt: void;
  tabTo: { button: string };

  undo: void;
  hint: void;
  undone: { move: string };
  hintMove: { move: string };
  noHint: void;
  undoAdvice: void;
  restartAdvice: void;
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
  showLoss: void;
  showBetter: void;
  watchLoss: void;
  /** Empty unless the page words it. It is added to the step of a review that comes before `topcard-reveal`. */
  revealWarning: void;
  playingOn: { move: string };
  rewound: { number: number };

  tryIt: void;
  tryStep: { number: number; count: number };
  tryMarked: { move: string };
  tryKeys: { keys: readonly string[] };
  tryLoses: void;
  tryWastes: void;
  tryWorksToo: void;
  tryLeave: void;
  tryLeft: void;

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
  needsDate: void;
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
  parIs: ({ par }) => `Par ${par}.`,
  level: ({ level }) => `Level ${level}`,
  movesLeft: ({ count }) => `${counted(count, 'move')} left.`,
  movesMade: ({ count }) => `${counted(count, 'move')} made.`,
  newDeal: 'New deal',
  restart: 'Restart',
  review: 'Review',
  howToPlay: 'How to play',
  parRule: 'Par is the fewest moves that win the deal, and every deal can be won.',
  separator: ', ',
  more: 'Menu',
  startKeys: 'To use keys, click or tab here.',
  discardRound: 'Discard your moves for a new deal?',
  yes: 'Yes',
  keepPlaying: 'Keep playing',
  restartRound: 'Discard your moves and restart?',
  close: 'Close',
  play: 'Play',
  fullRules: 'The full rules',
  keys: 'Keys',

  dealt: 'New deal.',
  restarted: 'Restarted.',
  won: ({ moves, par }) => `You won in ${counted(moves, 'move')}! Par is ${par}.`,
  wonAtPar: ({ moves }) => `You won in ${counted(moves, 'move')}, at par!`,
  outOfMoves: 'Round lost: out of moves.',
  reviewPrompt: 'Or tab to Review.',
  tabTo: ({ button }) => `Tab to ${button}.`,

  undo: 'Undo',
  hint: 'Hint',
  undone: ({ move }) => `Undone: ${move}.`,
  hintMove: ({ move }) => `Hint: ${move}.`,
  noHint: 'This round cannot be won from here.',
  undoAdvice: 'Undo a move, or restart.',
  restartAdvice: 'Restart to try again.',
  hintFailed: 'This round has too many possible moves to work out a hint.',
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
  reviewFailed: 'This round has too many possible moves to work out a review.',
  showLoss: 'Show what happens',
  showBetter: 'Show a better move',
  watchLoss: 'Step forward to see why.',
  revealWarning: '',
  playingOn: ({ move }) => `If you play on: ${move}.`,
  rewound: ({ number }) => `This is the board before move ${number} again.`,

  tryIt: 'Try it',
  tryStep: ({ number, count }) => `Step ${number} of ${count}.`,
  tryMarked: ({ move }) => `Marked: ${move}.`,
  tryKeys: ({ keys }) => `Press ${keys.join(', then ')}.`,
  tryLoses: 'After that move you could not win.',
  tryWastes: 'That would waste a move.',
  tryWorksToo: 'That works too, but follow the mark here.',
  tryLeave: 'Back to your game',
  tryLeft: 'You are back in your own game.',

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
  unknownChoice: ({ choices }) => `Choose one of these: ${choices}.`,
  badBudget: ({ most }) => `Use a whole number of moves up to ${most}, or par, par+2 or none.`,
  tooFewMoves: ({ least }) => `A win takes at least ${counted(least, 'move')}.`,
  unknownCard: ({ card }) => `${card} is not a card in this game.`,
  cardCount: ({ least, most }) => `Use ${least} to ${most} cards.`,
  needsDate: 'A weekly level needs a date as its seed. Use a date, or leave the seed out.',
  mixedReleases: 'This page mixes two releases of Topcard. Load every script from one release.',
};
