import { gzipSync } from 'node:zlib';

/** Just above what each script weighs, so that none grows unnoticed. Lower these when a script shrinks. */
export const SIZE_CEILINGS = { 'card-ladder.js': 34_900, 'stack-pops.js': 37_400, 'topcard.js': 63_500 };

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
