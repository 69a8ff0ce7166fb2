import { DIFFICULTY, GAME_SETTINGS, type Given, type Table } from '../table.js';
import { MOST_CARDS } from './rules.js';

export const LADDER_SETTINGS = {
  ...GAME_SETTINGS,
  cards: { range: { least: 8, most: MOST_CARDS }, usual: '10', changesDeal: true, tall: 12 },
  budget: { ...GAME_SETTINGS.budget, usual: 'par+4' },
  difficulty: DIFFICULTY,
} as const satisfies Table;

declare module '../types.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Settings extends Given<typeof LADDER_SETTINGS> {}
}
