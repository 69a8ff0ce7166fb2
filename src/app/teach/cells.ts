// Tells apart what a line can hold: cards, the name of some rules, a list's marker, a heading or a note.
import { SettingsError } from 'topcard/engine';
import { type Kind } from '../games/index.js';
import { tryDealing } from '../lesson/dealing.js';
import { sayDamage } from './damage.js';
import { isBlank, type Line } from './rows.js';

/** A line that should hold a deal. */
export interface DealLine extends Line {
  /** The cells, without the marker and the words for rules. */
  readonly cards: readonly string[];
  /** The rules that the line names. */
  readonly kinds: readonly Kind[];
  /** Whether it says "Stack Pops". */
  readonly isPops: boolean;
  /** Whether a column headed "Piles" has something other than 1 or 2. */
  readonly hasBadPiles: boolean;
}

/** What a line can say of its rules, in words or as the attribute. */
const RULE_WORDS: readonly (readonly [Kind, RegExp])[] = [
  ['ladder', /\b(?:card[\s-]*)?ladder\b/i],
  ['two', /\b(?:(?:two|2)[\s-]*piles?\b|piles\s*=\s*\p{QMark}?2\p{QMark}?)/iu],
  ['any', /\b(?:may[\s-]*jam\b|rows\s*=\s*\p{QMark}?any\p{QMark}?|any\b(?!\s+\p{L}))/iu],
  ['row', /\b(?:one|1)[\s-]*pile\b/i],
];
const POPS_WORDS = /\bstack[\s-]*pops\b/i;
const YES = /^(?:y|yes|true|x|1|✓)$/i;
/** A bullet, or a list's number or letter. A dash before a column mark is an empty column. */
const MARKER =
  /^\s*(?:[•◦▪‣·*>\uf0b7]|\p{Dash}(?=\s+[^\s|/;])|\(?(?:\d+|[a-z]|[ivx]+)(?:\)|[.:](?!\d))|(?:deal|game|row|question|q(?=\d)|#)\s*(?:\d+\s*[.:)]|\d\d?$))\s*/iu;
/** A card as a program that knows only decimal numbers writes it. */
const CARD_WITH_POINT = /^(\d|1[0-3])\.0+$/;
/** The words of a heading that stands over cards, such as `Card 1`. */
const CARD_HEADING = /\b(?:deals?|rows?|games?|cards?|col(?:umn)?s?)(?![a-z])[ _]?\d{0,2}/gi;
/** The words of a heading that stands over something else. */
const OTHER_HEADING = /#|\b(?:rules|piles|no|number|id|par|answers?|solutions?|moves|notes?|points|marks?)\b/gi;

export const headsCards = (heading: string): boolean => !isBlank(heading) && isBlank(heading.replace(CARD_HEADING, ''));
export const headsOther = (heading: string): boolean => heading.search(OTHER_HEADING) >= 0;

const headsPiles = (heading: string): boolean => /\bpiles\b/i.test(heading) && !/two|2/i.test(heading);

/** Whether a cell holds words. A single Latin letter may be a card, or a slip for one. */
export const isNote = (cell: string): boolean => /[a-z]{2}|(?![a-z])\p{L}|[%@\p{Sc}]/iu.test(cell) && !sayDamage(cell);

/** Whether a line has only well-known headings, tells Excel the delimiter, or opens a block in Markdown. */
export const hasOnlyHeadings = ({ text }: Line): boolean =>
  isBlank(text.replace(CARD_HEADING, '').replace(OTHER_HEADING, '')) || /^(?:sep=.?|```\w*)$/i.test(text);

/** Whether a line could head a table, in any language: it has several cells of words, and no cards. */
export function couldHeadTable({ cells }: Line): boolean {
  const filled = cells.filter((cell) => cell && cell !== '#');
  return cells.filter(Boolean).length > 1 && filled.every((cell) => isNote(cell) && !/\d\W+\d/.test(cell));
}

/** Whether a line has only words, as a title has. */
export const couldBeTitle = ({ cells }: Line): boolean =>
  cells.every((cell) => !cell || (isNote(cell) && !/\d\s+\d|\|/.test(cell)));

/** A cell under a heading such as "Piles" or "May jam", in the words that a line would use. */
function spellOut(cell: string, heading: string, usual: Kind): string {
  if (headsPiles(heading)) {
    if (Number(cell) === 1 || /^one$/i.test(cell)) return usual === 'two' ? 'one pile' : '';
    if (Number(cell) === 2 || /^two$/i.test(cell)) return 'two piles';
  }
  return YES.test(cell) && RULE_WORDS.some(([, words]) => words.test(heading)) ? heading : cell;
}

function cardsIn(cell: string, index: number): string {
  const patterns = [...RULE_WORDS.map(([, words]) => words), POPS_WORDS];
  return patterns
    .reduce((rest, words) => rest.replace(words, ''), index ? cell : cell.replace(MARKER, ''))
    .replace(/\(\s*\)|\[\s*\]/g, '')
    .replace(/^[\s,;:|]+|[\s,;:|]+$/g, '')
    .replace(/^"([^"]*)"$/, '$1')
    .replace(CARD_WITH_POINT, '$1');
}

export function toDealLine(line: Line, headings: readonly string[], usual: Kind): DealLine {
  const cells = line.cells.map((cell, index) => spellOut(cell, headings[index] ?? '', usual));
  const says = (words: RegExp): boolean => cells.some((cell) => words.test(cell));
  return {
    ...line,
    cards: cells.map(cardsIn),
    kinds: RULE_WORDS.filter(([, words]) => says(words)).map(([kind]) => kind),
    isPops: says(POPS_WORDS),
    hasBadPiles: cells.some((cell, index) => headsPiles(headings[index] ?? '') && !isBlank(cardsIn(cell, index))),
  };
}

export const hasSeveralCards = (cell: string): boolean => /[\p{L}\p{N}][^\p{L}\p{N}]+[\p{L}\p{N}]/u.test(cell);

/** Bars and picture cards mean Card Ladder. So do groups of cards, unless all the cards together make a row. */
export function isLadder(text: string): boolean {
  const groups = text.split(/[\n,;|/]/).filter((group) => group.trim());
  if (/\b[atjqk]\b/i.test(text) || (groups[1] && /[|/]/.test(text))) return true;
  const isGrouped = groups.length > 1 && groups.some((group) => /\d\s+\d/.test(group));
  return isGrouped && tryDealing({ kind: 'any', deal: text }) instanceof SettingsError;
}
