import type { Table } from '../../engine/table.js';
import { WRAPPER_SETTINGS } from '../wrapper/table.js';

export const LESSON_SETTINGS = {
  ...WRAPPER_SETTINGS,
  student: { kind: 'text' },
  'hand-in': { kind: 'text' },
} as const satisfies Table;
