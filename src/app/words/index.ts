import { en, type Words } from './en.js';

/** The site's languages, in the order of the switch. Only the build reads this list. */
export const WORDS: Readonly<Record<string, Words>> = { en };
