// Reads the deals that a publisher has chosen for some dates, typed one to a line or pasted from a spreadsheet. Every
// one is solved here, so that the publisher is the first to hear of a bad one.
import { SettingsError } from 'topcard/engine';
import { chosenDealsIn, MOST_DATES } from '~/progress/chosen-deals';
import { englishOf } from '../games/english.js';
import { type Kind, KINDS } from '../games/index.js';
import { tryDealing } from '../lesson/dealing.js';
import { quote } from '../shared/address.js';
import { sayDamage } from '../shared/table/causes.js';
import { couldBeTitle, couldHeadTable, type DealLine, headsCards, toDealLine } from '../shared/table/cells.js';
import { dealIn, hasColumns, type Layout, layoutsFor } from '../shared/table/layout.js';
import { type Line, linesOf, nameLine } from '../shared/table/lines.js';
import { daysIn, readingsOf } from './dates.js';

const LONGEST_LIST = 500 * MOST_DATES;
/** The start of an entry in the daily's own spelling, such as `2026-12-25: 3 1 2`. */
const TYPED = /^\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)[^\t]*$/;

interface Entry {
  readonly line: Line;
  readonly date: string;
  readonly deal: string;
}

class Refusal extends Error {}

function refuse(line: Line, cause: string): never {
  throw new Refusal(`${nameLine(line)}: ${cause}`);
}

const hasDateCell = ({ cells }: Line): boolean => cells.some(readingsOf);

function dateColumn(rows: readonly Line[], headings: readonly string[]): number {
  const dated = rows[0]!.cells.flatMap((cell, column) => (readingsOf(cell) ? column : []));
  const columns = dated.filter((column) => !dated[1] || !headsCards(headings[column] ?? ''));
  const headed = columns[1] ? columns.filter((column) => /^(?:date|day)$/i.test(headings[column] ?? '')) : columns;
  return headed.length === 1 ? headed[0]! : refuse(rows[0]!, 'it has two dates. Head the puzzle’s column “Date”.');
}

/** A cell that holds a whole deal never takes more cards from the cells beside it. */
function dealColumns(rows: readonly DealLine[], headings: readonly string[], kind: Kind): Layout {
  const whole = hasColumns(kind) ? /[|/]/ : /\w\W+\w/;
  const layouts = layoutsFor(rows, headings).flatMap((layout) => {
    const columns = layout.filter((column) => rows.some(({ cards }) => whole.test(cards[column] ?? '')));
    return columns.length ? columns.map((column) => [column]) : [layout];
  });
  if (new Set(layouts.map(String)).size === 1) return layouts[0]!;
  return refuse(rows[0]!, 'it is not clear which cells are the deal. Put it in one column, and head that “Deal”.');
}

function tableEntries(rows: readonly Line[], headings: readonly string[], kind: Kind): Entry[] {
  if (!rows.length) return [];
  const dates = dateColumn(rows, headings);
  const undated = rows.map((row) =>
    toDealLine({ ...row, cells: row.cells.map((cell, at) => (at === dates ? '' : cell)) }),
  );
  const layout = dealColumns(undated, headings, kind);
  return rows.map((line, index) => ({
    line,
    date: line.cells[dates] ?? '',
    deal: dealIn(undated[index]!, layout, kind, kind).deal,
  }));
}

function entriesIn(field: string, kind: Kind): Entry[] {
  const all = linesOf(field).filter(({ note }) => !note);
  const first = all.findIndex((line) => hasDateCell(line) || TYPED.test(line.text));
  const above = all.slice(0, first < 0 ? 1 : first);
  const top = above.filter((line) => couldHeadTable(line) || (first > 0 && couldBeTitle(line)));
  const lines = all.filter((line) => !top.includes(line) && !/^sep=.?$/i.test(line.text));
  const typed = lines
    .filter((line) => !hasDateCell(line))
    .flatMap((line) =>
      TYPED.test(line.text)
        ? chosenDealsIn(line.text).map(([date, deal]) => ({ line, date, deal }))
        : refuse(line, 'it needs a date, such as 2026-12-25, and then a deal.'),
    );
  const rows = lines.filter(hasDateCell);
  const extra = [...typed.map(({ line }) => line), ...rows].sort((one, other) => one.number - other.number)[MOST_DATES];
  if (extra) refuse(extra, `a daily takes up to ${MOST_DATES} dates, and this is one more.`);
  const entries = [...typed, ...tableEntries(rows, top.findLast(couldHeadTable)?.cells ?? [], kind)];
  return entries.sort((one, other) => one.line.number - other.line.number);
}

function spell({ line, deal }: Entry, kind: Kind, budget: string): string {
  const fault = deal.trim() ? sayDamage(deal) : 'there are no cards.';
  if (fault) refuse(line, fault);
  const game = tryDealing({ kind, deal }, budget);
  return game instanceof SettingsError ? refuse(line, englishOf(KINDS[kind].game).cause(game)) : game.fresh.deal;
}

function writeDeals(entries: readonly Entry[], kind: Kind, budget: string): string {
  const days = daysIn(entries.map(({ date }) => date));
  const deals = new Map<string, string>();
  entries.forEach((entry, index) => {
    const { line, date } = entry;
    const [day, other] = days[index]!;
    if (!day && readingsOf(date)?.some(Boolean)) refuse(line, `${quote(date)} is not in the order of the other dates.`);
    if (!day) refuse(line, `${quote(date)} is not a date. Write it as 2026-12-25.`);
    if (other) refuse(line, `${quote(date)} may be ${day} or ${other}. Format the dates with the year first.`);
    const deal = spell(entry, kind, budget);
    if ((deals.get(day) ?? deal) !== deal) refuse(line, `${day} already has another deal.`);
    deals.set(day, deal);
  });
  return [...deals].map(([day, deal]) => `${day}: ${deal}`).join('; ');
}

/** The `deals` of a daily on one line and in its normal spelling, or else a sentence that names the first bad line. */
export function readChosenDeals(field: string, kind: Kind, budget = ''): { deals: string; cause?: string } {
  if (field.length > LONGEST_LIST) return { deals: '', cause: `That is too much text for ${MOST_DATES} dates.` };
  try {
    return { deals: writeDeals(entriesIn(field, kind), kind, budget) };
  } catch (error) {
    if (error instanceof Refusal) return { deals: '', cause: error.message };
    throw error;
  }
}
