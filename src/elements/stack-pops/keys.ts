import type { PopsRound } from '../../engine/pops/index.js';
import type { KeyRows } from '../game/input/bindings.js';

export type PopsAction = 'send' | 'push' | 'push2' | 'pop' | 'jam' | 'first' | 'last' | 'nextPile' | 'cancel';

declare module '../game/input/bindings.js' {
  interface KeyActions {
    pops: PopsAction;
  }
}

export const keys = (round: PopsRound | null): KeyRows => ({
  keySend: { send: ['Enter', ' ', 'E'] },
  keyPush: round?.piles ? { push: ['1', 'ArrowUp', 'W'], push2: ['2'] } : { push: ['ArrowUp', 'W'] },
  keyPop: { pop: ['ArrowDown', 'S', 'F', 'Shift'] },
  jam: round?.rows ? { jam: ['J'] } : {},
  keyCancel: round?.dealtRow ? { cancel: ['Escape'] } : {},
  keyCursor: { left: ['ArrowLeft'], right: ['ArrowRight'] },
  keyEnds: { first: ['Home'], last: ['End'] },
  keyPile: { nextPile: ['P'] },
});
