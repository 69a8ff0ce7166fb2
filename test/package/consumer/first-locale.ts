// The messages that the first release asked of a page's own language. They must always be enough.
import type { Locale } from 'topcard';

const blank = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, ''])) as Record<Name, string>;

// prettier-ignore
export const locale: Locale = {
  common: blank(
    'movesLeftLabel', 'movesMadeLabel', 'parLabel', 'movesLeft', 'movesMade', 'newDeal', 'restart', 'review',
    'howToPlay', 'parRule', 'separator', 'dealt', 'restarted', 'won', 'wonAtPar', 'outOfMoves', 'reviewPrompt',
    'reviewLost', 'reviewDetour', 'reviewAtPar', 'reviewStep', 'reviewWon', 'reviewBack', 'reviewForward',
    'reviewFailed', 'keyName', 'keyHint', 'keyRead', 'keyNewDeal', 'keyRestart', 'keyStep', 'onceOver', 'badSetting',
    'tooLong', 'outOfRange', 'unknownChoice', 'badBudget', 'tooFewMoves', 'unknownCard', 'cardCount',
  ),
  ladder: blank(
    'title', 'goal', 'rules', 'rank', 'columnsLabel', 'columnsInPlay', 'column', 'emptyColumn', 'lifted', 'takesIt',
    'under', 'columnCards', 'topCards', 'chooseCard', 'liftedCard', 'noTarget', 'putBack', 'goesOn', 'staysEmpty',
    'placed', 'uncovered', 'move', 'noLegalMove', 'keyCursor', 'keyEnds', 'keySelect', 'keyTargets', 'keyColumns',
    'keyCancel', 'columnCount', 'rankCount', 'alreadyWon', 'unwinnable', 'tooTangled',
  ),
  pops: blank(
    'title', 'goal', 'rules', 'shortestLabel', 'shortest', 'row', 'pile', 'run', 'send', 'push', 'pop', 'wanted',
    'sendCard', 'pushCard', 'popCard', 'pushBuries', 'rowFront', 'rowCard', 'pileTop', 'pileBuried', 'placeFilled',
    'placeOpen', 'placeWaiting', 'rowCards', 'pileCards', 'rowEmpty', 'pileEmpty', 'runWants', 'sent', 'pushed',
    'popped', 'notWanted', 'nextCard', 'wouldBury', 'outOfReach', 'buried', 'keySend', 'keyPush', 'keyPop',
    'keyCursor', 'missingCard', 'unsortable',
  ),
};
export const restart: string | (() => string) = locale.common.restart;
