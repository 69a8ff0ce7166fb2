// When two names are the same.
import { tidyName } from './plan.js';

/** The part of a name that a student's own deals are made from, so it must never change. */
export const dealKey = (name: string): string => tidyName(name.normalize('NFKC').replace(/\p{Cf}/gu, '')).toLowerCase();

/** Accents and vowel marks that people leave out. The marks of scripts such as kana and Devanagari make other letters. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu;
/** Spaces, punctuation, invisible characters, the Arabic tatweel, and what keyboards give for an apostrophe. */
const BETWEEN_LETTERS = /[\s\p{P}\p{DI}\u0640`´\u02b9-\u02bf]/gu;
/** Letters and digits that one keyboard has in place of another's, each above the one that it stands for. */
const [RARER, USUAL] = [
  'øłđ\u06cc\u0649\u06a9\u0629\u0660\u0661\u0662\u0663\u0664\u0665\u0666\u0667\u0668\u0669\u06f0\u06f1\u06f2\u06f3\u06f4\u06f5\u06f6\u06f7\u06f8\u06f9',
  'old\u064a\u064a\u0643\u064701234567890123456789',
];

/** The same for names that differ only as keyboards and languages make them differ, such as `O'Test` and `o’test`. */
export function nameKey(name: string): string {
  // Going through capitals makes `ß` into `ss`, and the Turkish `ı` into `i`.
  const letters = name.replace(BETWEEN_LETTERS, '').normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return Array.from(letters.replace(OPTIONAL_MARKS, ''), (letter) => USUAL[RARER.indexOf(letter)] ?? letter).join('');
}
