import { DIFFICULTY, GAME_SETTINGS, type Given, type Table } from '../table.js';
import { MOST_CARDS } from './rules.js';

/** `variants.ts` says which of these differ, or do not apply, in each variant. */
export const POPS_SETTINGS = {
  ...GAME_SETTINGS,
  cards: { range: { least: 4, most: MOST_CARDS }, usual: '7', changesDeal: true },
  budget: { ...GAME_SETTINGS.budget, usual: 'par+3' },
  piles: { choices: ['1', '2'], usual: '1', changesDeal: true, isVariant: true },
  rows: { choices: ['sortable', 'any', 'prove'], usual: 'sortable', changesDeal: true, isVariant: true },
  difficulty: DIFFICULTY,
} as const satisfies Table;

declare module '../types.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Settings extends Given<typeof POPS_SETTINGS> {}
}
