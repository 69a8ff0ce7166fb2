import { gzipSync } from 'node:zlib';

export const SIZE_BUDGETS = { 'card-ladder.js': 28_000, 'stack-pops.js': 28_000, 'topcard.js': 44_000 };

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
