import type { Table } from '../../engine/table.js';
import { MOST_TRIES } from '../../progress/tries.js';

/** The settings that both wrappers have. */
export const WRAPPER_SETTINGS = {
  name: { kind: 'text' },
  tries: { range: { least: 1, most: MOST_TRIES }, choices: ['none'], usual: '3' },
  storage: { choices: ['none'] },
  'storage-key': { kind: 'text' },
} as const satisfies Table;
