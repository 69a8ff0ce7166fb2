import { fail, succeeds } from '../run.js';

/** Writes the ES modules and their types, file for file, for bundlers and Node. */
export function buildLibrary(): void {
  if (!succeeds(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json']))
    fail('The library did not compile.');
}
