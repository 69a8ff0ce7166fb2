// Tells apart what a cell can hold: cards, the name of some rules, a list's marker, a heading or other words.
import { type Kind, TAGS, VARIANT_SETTINGS, VARIANTS } from '../../games/index.js';
import { sayDamage } from './causes.js';
import { isBlank, type Line } from './lines.js';

/** After a deal, these words let each student get another like it. */
export const OR_SIMILAR = 'or similar';

/** A line that should hold a deal. */
export interface DealLine extends Line {
  /** The cells, without the marker and the words for rules. */
  readonly cards: readonly string[];
}

const SPELLINGS = VARIANTS.map(({ id, spelling }) => [id, new RegExp(spelling, 'iu')] as const);
const VARIES = /\bor[\s-]*similar\b/i;
/** All that a deal's own cell may say beside its cards. */
const KNOWN_WORDS = [
  ...SPELLINGS.map(([, words]) => words),
  ...TAGS.map((tag) => new RegExp(tag.replaceAll('-', String.raw`[\s-]*`), 'i')),
  VARIES,
];
const RULES_HEADING = /\b(?:rules?|games?|kind|type|variant)\b/i;
const YES = /^(?:y|yes|true|x|1|✓)$/i;
/** A bullet, or a list's number or letter. A dash before a column mark is an empty column. */
const MARKER =
  /^\s*(?:[•◦▪‣·*>\uf0b7]|\p{Dash}(?=\s+[^\s|/;])|\(?(?:\d+|[a-z]|[ivx]+)(?:\)|[.:](?!\d))|(?:deal|game|row|question|q(?=\d)|#)\s*(?:\d+\s*[.:)]|\d\d?$))\s*/iu;
/** A card as a program that knows only decimal numbers writes it. */
const CARD_WITH_POINT = /^(\d|1[0-3])\.0+$/;
/** The words of a heading that stands over cards, such as `Card 1`. */
const CARD_HEADING = /\b(?:deals?|rows?|games?|cards?|col(?:umn)?s?)(?![a-z])[ _]?\d{0,2}/gi;
/** A setting's name may head a column of its values, unless it is also a word for deals. */
const RULE_SETTINGS = VARIANT_SETTINGS.filter((name) => name.search(CARD_HEADING) < 0);
/** The words of a heading that stands over something else. */
const OTHER_HEADING = new RegExp(
  String.raw`#|\b(?:rules|no|number|id|par|answers?|solutions?|moves|notes?|points|marks?|${RULE_SETTINGS.join('|')})\b`,
  'gi',
);

export const headsCards = (heading: string): boolean => !isBlank(heading) && isBlank(heading.replace(CARD_HEADING, ''));
export const headsOther = (heading: string): boolean => heading.search(OTHER_HEADING) >= 0;

/** Whether a cell holds words. A single Latin letter may be a card, or a slip for one. */
export const isProse = (cell: string): boolean => /[a-z]{2}|(?![a-z])\p{L}|[%@\p{Sc}]/iu.test(cell) && !sayDamage(cell);

/** Whether a line has only well-known headings, tells Excel the delimiter, or opens a block in Markdown. */
export const hasOnlyHeadings = ({ text }: Line): boolean =>
  isBlank(text.replace(CARD_HEADING, '').replace(OTHER_HEADING, '')) || /^(?:sep=.?|```\w*)$/i.test(text);

/** Whether a line could head a table, in any language: it has several cells of words, and no cards. */
export function couldHeadTable({ cells }: Line): boolean {
  const filled = cells.filter((cell) => cell && cell !== '#');
  return cells.filter(Boolean).length > 1 && filled.every((cell) => isProse(cell) && !/\d\W+\d/.test(cell));
}

/** Whether a line has only words, as a title has. */
export const couldBeTitle = ({ cells }: Line): boolean =>
  cells.every((cell) => !cell || (isProse(cell) && !/\d\s+\d|\|/.test(cell)));

export const kindsIn = (text: string): Kind[] => SPELLINGS.flatMap(([kind, words]) => (words.test(text) ? kind : []));

export const saysVaries = (text: string): boolean => VARIES.test(text);

/** The columns of a row that hold notes: any that is headed so, and a first cell such as `# A warm-up`. */
export const noteColumns = ({ cells }: Pick<Line, 'cells'>, headings: readonly string[]): number[] =>
  cells.flatMap((cell, column) => {
    const isNote = /^notes?\W*$/i.test(headings[column] ?? '') || (!column && /^#\s+\S*\p{L}/u.test(cell));
    return isNote && !isBlank(cell) ? column : [];
  });

function cardsIn(cell: string, index: number): string {
  return KNOWN_WORDS.reduce((rest, words) => rest.replace(words, ''), index ? cell : cell.replace(MARKER, ''))
    .replace(/\([\s,]*\)|\[\s*\]/g, '')
    .replace(/^[\s,;:|]+|[\s,;:|]+$/g, '')
    .replace(/^"([^"]*)"$/, '$1')
    .replace(CARD_WITH_POINT, '$1');
}

/** Whether a cell has the name of some rules, or "or similar", and nothing else. */
export const isOnlyRules = (cell: string): boolean => !isBlank(cell) && isBlank(cardsIn(cell, 1));

export function toDealLine(line: Line): DealLine {
  const cells = [...line.cells];
  // In `2 3 1, two piles` the comma is the teacher's own, so the words belong to the cell before them.
  for (let index = cells.length - 1; index > 0 && line.delimiter === ','; index--) {
    if (isOnlyRules(cells[index]!) && line.text.includes(`, ${line.cells[index]}`))
      cells.splice(index - 1, 2, `${cells[index - 1]}, ${cells[index]}`, '');
  }
  // A first cell such as `#A` labels its row.
  const isLabel = /^#(?!\s*\d)/.test(cells[0] ?? '');
  return { ...line, cells, cards: cells.map((cell, index) => (isLabel && !index ? '' : cardsIn(cell, index))) };
}

/**
 * The rules that a cell sets, if its column is headed for rules: "Rules" over a name, "May jam" over a yes, or "Piles"
 * over a count. It is `undefined` for a count that names no rules. `usual` is the kind of a row that names none.
 */
export function kindsUnder(heading: string, cell: string, usual: Kind): Kind[] | undefined {
  if (kindsIn(heading).length) return YES.test(cell) ? kindsIn(heading) : [];
  const counted = (count: string): Kind | undefined => kindsIn(`${count} ${/(\w+?)s?\W*$/i.exec(heading)?.[1]}`)[0];
  if (!counted('2') || isBlank(cell)) return RULES_HEADING.test(heading) && isOnlyRules(cell) ? kindsIn(cell) : [];
  const kind = counted(cell.replace(CARD_WITH_POINT, '$1'));
  // A count of 1 only says that it is not 2. The row may still be one that can jam.
  return kind && ([kind, usual].includes(counted('2')!) ? [kind] : []);
}
