import type { KeyRows } from '../game/input/bindings.js';

export type PopsAction = 'send' | 'push' | 'pop';

declare module '../game/input/bindings.js' {
  interface KeyActions {
    pops: PopsAction;
  }
}

export const keys: KeyRows = {
  keySend: { send: ['Enter', ' ', 'E'] },
  keyPush: { push: ['ArrowUp', 'W'] },
  keyPop: { pop: ['ArrowDown', 'S', 'F', 'Shift'] },
  keyCursor: { left: ['ArrowLeft'], right: ['ArrowRight'] },
};
