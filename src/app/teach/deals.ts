// Reads the Deals field: one deal to a line, as a spreadsheet or a document leaves them. The engine reads each deal.
import { SettingsError } from 'topcard/engine';
import { MOST_GAMES } from '~/progress/progress-text';
import { quote } from '../address.js';
import { engineFor, type Kind, type SetDeal, settingsOf } from '../lesson/kinds.js';

export interface Reading {
  readonly deals: SetDeal[];
  /** Each names its line, counted from 1 as an editor would. */
  readonly problems: string[];
  /** The numbers of the lines that were taken for headings. */
  readonly headings: number[];
}

interface Line {
  readonly number: number;
  readonly text: string;
}

const LONGEST_LIST = 20_000;
const LONGEST_LINE = 500;
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** What a line can say of its rules, in words or as the attribute. */
const RULE_WORDS: readonly (readonly [Kind, RegExp])[] = [
  ['ladder', /\b(?:card[\s-]*)?ladder\b/i],
  ['two', /\b(?:(?:two|2)[\s-]*piles?\b|piles\s*=\s*\p{QMark}?2\p{QMark}?)/iu],
  ['any', /\b(?:may[\s-]*jam\b|rows\s*=\s*\p{QMark}?any\p{QMark}?|any\b)/iu],
  ['row', /\b(?:one|1)[\s-]*pile\b/i],
];
const POPS_WORDS = /\bstack[\s-]*pops\b/i;
/** A bullet, or a list's number or letter. A dash before a column mark is an empty column. */
const MARKER =
  /^\s*(?:[•◦▪‣·*>\uf0b7]|\p{Dash}(?=\s+[^\s|/;])|\(?(?:\d+|[a-z]|[ivx]+)(?:\)|[.:](?!\d))|(?:deal|game|row|question|q(?=\d)|#)\s*\d+\s*[.:)\t,;])\s*/iu;
/** The words of a table's headings, such as `Card 1, Card 2`. */
const HEADING_WORDS = /\b(?:deals?|rows?|games?|cards?|col(?:umn)?s?|rules|piles|no|number)(?![a-z])[ _]?\d{0,2}/gi;
const FIRST_CELL = /^[\s|]*"?(\d+)"? *[\t,;|]/;
const CELL_MARK = /[\t,;|/]/;

const isBlank = (text: string): boolean => !/[\p{L}\p{N}]/u.test(text);

/** Without empty cells, a table's outer bars, and the marks that were round a word which has been taken out. */
const trimCells = (text: string): string =>
  text.replace(/\(\s*\)|\[\s*\]|"\s*"(?=\s*(?:[\t,;]|$))/g, '').replace(/^[\s,;:|]+|[\s,;:|]+$/g, '');

function dealFrom(kind: Kind, text: string): SetDeal | SettingsError {
  try {
    const round = engineFor(kind).start(settingsOf({ kind, deal: text }));
    // Given no cards, the engine makes up a deal from a seed.
    return round.seed
      ? new SettingsError('deal', text, 'card-count', 'there are no cards')
      : { kind, deal: round.deal };
  } catch (error) {
    if (error instanceof SettingsError) return error;
    throw error;
  }
}

/** A tangled Card Ladder takes a search, and every key press reads every line. */
const known = new Map<string, SetDeal | SettingsError>();

function tryDeal(kind: Kind, text: string): SetDeal | SettingsError {
  const key = `${kind} ${text}`;
  if (!known.has(key)) known.set(key, dealFrom(kind, text));
  return known.get(key)!;
}

/** Bars and picture cards mean Card Ladder. So do cells of several cards, unless all the cards together make a row. */
function isLadder(text: string): boolean {
  const cells = text.split(CELL_MARK).filter((cell) => cell.trim());
  if (/\b[atjqk]\b/i.test(text) || (cells[1] && /[|/]/.test(text))) return true;
  return !!cells[1] && cells.some((cell) => /\d\s+\d/.test(cell)) && tryDeal('any', text) instanceof SettingsError;
}

/** Gives the deal, or what is wrong with it. `usual` is the kind of a row that names none. */
function readLine(line: string, usual: Kind): SetDeal | string {
  if (line.length > LONGEST_LINE) return 'it is too long to be a deal.';
  const named = RULE_WORDS.filter(([, words]) => words.test(line));
  if (named[1]) return 'it names two sets of rules. Keep one.';
  const [kindNamed, words = ''] = named[0] ?? [];
  const text = trimCells(line.replace(words, '').replace(POPS_WORDS, ''));
  const deal = tryDeal(kindNamed ?? (!POPS_WORDS.test(line) && isLadder(text) ? 'ladder' : usual), text);
  if (!(deal instanceof SettingsError)) return deal;
  if (deal.code === 'unknown-card' && !/\d\W+\d|\|/.test(text) && /\p{L}{3}/u.test(text))
    return 'that is no deal. If it is a title or a note, delete it.';
  const cause = deal.message.slice(deal.message.lastIndexOf('": ') + 3);
  return deal.code === 'unsortable' ? `${cause}. To set it anyway, write “may jam” after it.` : `${cause}.`;
}

/** Drops a spreadsheet's column of 1, 2, 3. Rows may happen to start so, but then the first is no deal without its 1. */
function withoutNumbers(lines: Line[]): Line[] {
  const rest = lines.map((line) => ({ ...line, text: line.text.replace(FIRST_CELL, '') }));
  const isCounted = lines[1] && lines.every(({ text }, index) => Number(FIRST_CELL.exec(text)?.[1]) === index + 1);
  return isCounted && typeof readLine(rest[0]!.text, 'any') !== 'string' ? rest : lines;
}

export function readDeals(list: string, usual: Kind): Reading {
  const refusal = (problem: string): Reading => ({ deals: [], problems: [problem], headings: [] });
  if (list.length > LONGEST_LIST) return refusal(`That is too much text. A lesson takes up to ${MOST_GAMES} deals.`);
  const filled = list
    .split(LINE_BREAK)
    .map((text, index) => ({ number: index + 1, text: text.normalize('NFKC').replace(/\p{Cf}/gu, '') }))
    .filter(({ text }) => !isBlank(text));
  const isHeading = ({ text }: Line): boolean => isBlank(text.replace(HEADING_WORDS, ''));
  const headings = filled.filter(isHeading).map(({ number }) => number);
  const lines = filled.filter((line) => !isHeading(line));
  const extra = lines[MOST_GAMES];
  if (extra) return refusal(`Line ${extra.number}: a lesson takes up to ${MOST_GAMES} deals, and this is one more.`);

  const reading: Reading = { deals: [], problems: [], headings };
  for (const { number, text } of withoutNumbers(lines)) {
    const deal = readLine(text.replace(MARKER, ''), usual);
    if (typeof deal === 'string') reading.problems.push(`Line ${number}, ${quote(text.trim())}: ${deal}`);
    else reading.deals.push(deal);
  }
  return reading;
}

/** A line that `readDeals` reads as this deal, while `usual` is what it is. */
export function writeLine({ kind, deal }: SetDeal, usual: Kind): string {
  const words = { row: 'one pile', any: 'may jam', two: 'two piles' };
  return kind === 'ladder' || (kind === 'row' && usual === 'row') ? deal : `${deal} (${words[kind]})`;
}
