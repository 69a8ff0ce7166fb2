import type { Table } from '../../engine/table.js';
import { WRAPPER_SETTINGS } from '../wrapper/table.js';

export const DAILY_SETTINGS = {
  timezone: {},
  ...WRAPPER_SETTINGS,
  since: {},
  day: { changesDeal: true },
  deals: { changesDeal: true },
  'share-url': { kind: 'text' },
  view: { choices: ['tile'] },
  href: { kind: 'text' },
} as const satisfies Table;
