import { gzipSync } from 'node:zlib';

/** Just above what each script weighs, so that none grows unnoticed. Lower these when a script shrinks. */
export const SIZE_CEILINGS = {
  'card-ladder.js': 40_600,
  'stack-pops.js': 43_600,
  'card-ladder-daily.js': 56_600,
  'stack-pops-daily.js': 59_600,
  'topcard.js': 73_800,
};

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
