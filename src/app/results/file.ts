import { readResult, type Result } from '~/storage/results';
import { TAGS } from '../games.js';

const FORMAT = 'topcard-results';
const VERSION = 1;
/** More than a browser's storage holds, so no export is this large. */
const LARGEST_FILE = 20_000_000;

export const writeResultsFile = (results: readonly Result[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, results }, null, 2)}\n`;

/** Every result in an exported file. For any other file it throws an error whose message is for the player. */
export async function readResultsFile(file: Blob): Promise<Result[]> {
  if (file.size > LARGEST_FILE) throw new Error('It is far too large to be a Topcard export.');
  let parsed: Record<string, unknown>;
  try {
    parsed = Object(JSON.parse(await file.text())) as Record<string, unknown>;
  } catch (cause) {
    throw new Error('It is not a Topcard export, or it has been cut short.', { cause });
  }
  const { format, version, results } = parsed;
  if (format === FORMAT && typeof version === 'number' && version > VERSION)
    throw new Error('It is from a newer version of Topcard.');
  if (format !== FORMAT || version !== VERSION || !Array.isArray(results))
    throw new Error('It is not a Topcard export.');
  return results.map((value, index) => {
    try {
      return readResult(value, TAGS);
    } catch (cause) {
      throw new Error(`Result ${index + 1} is damaged: ${(cause as Error).message}.`, { cause });
    }
  });
}
