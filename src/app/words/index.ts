import type { Language } from '../shared/wording.js';
import { ar } from './ar.js';
import { de } from './de.js';
import { en, type Words } from './en.js';
import { es } from './es.js';
import { ja } from './ja.js';

/** The site's languages, in the order of the switch. Only the build reads this list. */
export const WORDS: Readonly<Record<string, Words>> = { en, es, de, ja, ar } satisfies Record<Language, Words>;
