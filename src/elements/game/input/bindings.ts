import type { Control } from '../round/settings.js';

/** The actions that a key can be bound to. Each game adds its own. */
export interface KeyActions {
  common: 'left' | 'right' | 'read' | 'newDeal' | 'restart' | 'undo' | 'hint';
}

/** Maps an action to `KeyboardEvent.key` values. */
export type Keys = { readonly [Action in KeyActions[keyof KeyActions]]?: readonly string[] };

/** Actions and their keys, in the rows of the help. Each row is named for the message that describes it. */
export type KeyRows = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

/** The rows of the keys that work only once a round is over. */
export const END_KEYS = ['keyNewDeal', 'keyRestart'];

/** Whether this is one of the two keys that press a focused control. */
export const pressesControl = (key: string): boolean => key === 'Enter' || key === ' ';

const isSameKey = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** A game's keys once a page's own `keys` and `controls` have had their say. */
export function bindKeys(game: KeyRows, custom: object | null | undefined, controls: readonly Control[]): KeyRows {
  const rows: KeyRows = {
    ...game,
    keyRead: { read: ['L'] },
    undo: controls.includes('undo') ? { undo: ['U'] } : {},
    hint: controls.includes('hint') ? { hint: ['H'] } : {},
    keyNewDeal: controls.includes('new-deal') ? { newDeal: ['N'] } : {},
    keyRestart: controls.includes('restart') ? { restart: ['R'] } : {},
  };
  if (!custom) return rows;
  const chosenFor = (action: string): string[] | undefined => {
    const keys = (custom as Record<string, unknown>)[action];
    return keys ? [keys].flat().map(String) : undefined;
  };
  // A key that the page has given to one action stops being another's default.
  const taken = Object.values(rows).flatMap((row) => Object.keys(row).flatMap((action) => chosenFor(action) ?? []));
  return mapValues(rows, (row) =>
    mapValues(
      row,
      (keys, action) => chosenFor(action) ?? keys.filter((key) => !taken.some((other) => isSameKey(key, other))),
    ),
  );
}

const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));

/** The key to name for an action, which is the first of those that are bound to it. */
export const keyFor = (rows: KeyRows, action: string): string | undefined =>
  Object.values(rows).find((row) => row[action])?.[action]![0];

/** The action of a key press, if it has one. */
export function actionFor(
  rows: KeyRows,
  { key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>,
): string | undefined {
  const bindings = Object.values(rows).flatMap((row) => Object.entries(row));
  const find = (name = ''): string | undefined =>
    bindings.find(([, keys]) => keys.some((bound) => isSameKey(bound, name)))?.[0];
  // Where a layout has no Latin letter (Cyrillic) or no digit (AZERTY) on a key, the key's place counts.
  const place =
    /[^\0-\u024f]/.test(key) && code.startsWith('Key') ? code[3] : shiftKey ? '' : /^Digit(.)/.exec(code)?.[1];
  return find(key) ?? (place ? find(place) : undefined);
}
