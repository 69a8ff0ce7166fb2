import { gzipSync } from 'node:zlib';

/** What each script is meant to weigh. docs/performance.md says by how much each is over, and why. */
export const SIZE_BUDGETS = { 'card-ladder.js': 28_000, 'stack-pops.js': 28_000, 'topcard.js': 44_000 };
/** Just above what each does weigh, so that none grows unnoticed. Lower these as the scripts near their budgets. */
export const SIZE_CEILINGS = { 'card-ladder.js': 29_800, 'stack-pops.js': 30_800, 'topcard.js': 48_700 };

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
