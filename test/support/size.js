import { gzipSync } from 'node:zlib';

/** Just above what each script weighs, so that none grows unnoticed. Lower these when a script shrinks. */
export const SIZE_CEILINGS = {
  'card-ladder.js': 46_000,
  'stack-pops.js': 46_000,
  'card-ladder-daily.js': 64_000,
  'stack-pops-daily.js': 64_000,
  'topcard.js': 80_000,
};

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
