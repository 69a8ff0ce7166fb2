import { gzipSync } from 'node:zlib';

const KB = 1024;
export const SIZE_BUDGETS = { 'card-ladder.js': 20 * KB, 'stack-pops.js': 20 * KB, 'topcard.js': 28 * KB };

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
