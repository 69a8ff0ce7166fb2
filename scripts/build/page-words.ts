// The words that the players' scripts say. All the pages of a language share one file of them, so that a first visit,
// which stores every page, fetches them once.
import { createHash } from 'node:crypto';
import { WORDS } from '../../src/app/words/index.ts';

/** The name has a hash of the text, so a stored page never gets the words of another release. */
export function wordsScript(language: string): { readonly path: string; readonly text: string } {
  // The byte order mark settles the encoding, whatever the server declares.
  const text = `\ufeffvar pageWords = ${JSON.stringify(WORDS[language]!.script)};`;
  return { path: `assets/words-${language}-${createHash('sha256').update(text).digest('hex').slice(0, 8)}.js`, text };
}
