import type { KeyRows } from '../game/input/bindings.js';

export type LadderAction =
  'first' | 'last' | 'select' | 'cancel' | 'previousTarget' | 'nextTarget' | `column${1 | 2 | 3 | 4 | 5}`;

declare module '../game/input/bindings.js' {
  interface KeyActions {
    ladder: LadderAction;
  }
}

export const keys: KeyRows = {
  keyCursor: { left: ['ArrowLeft'], right: ['ArrowRight'] },
  keyEnds: { first: ['Home'], last: ['End'] },
  keySelect: { select: ['Enter', ' '] },
  keyTargets: { previousTarget: ['ArrowUp'], nextTarget: ['ArrowDown'] },
  keyColumns: { column1: ['1'], column2: ['2'], column3: ['3'], column4: ['4'], column5: ['5'] },
  keyCancel: { cancel: ['Escape'] },
};
