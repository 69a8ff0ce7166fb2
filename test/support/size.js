import { gzipSync } from 'node:zlib';

/** What each script is meant to weigh. docs/performance.md says by how much each is over, and why. */
export const SIZE_BUDGETS = { 'card-ladder.js': 32_000, 'stack-pops.js': 32_000, 'topcard.js': 53_000 };
/** Just above what each does weigh, so that none grows unnoticed. Lower these as the scripts near their budgets. */
export const SIZE_CEILINGS = { 'card-ladder.js': 34_900, 'stack-pops.js': 37_400, 'topcard.js': 63_500 };

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
