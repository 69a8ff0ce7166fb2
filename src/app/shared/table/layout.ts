// Decides, once for a whole table, which of its columns hold the deals.
import { SettingsError } from 'topcard/engine';
import { GAMES, type Kind, KINDS, VARIANTS } from '../../games/index.js';
import { type SetDeal, tryDealing } from '../../lesson/dealing.js';
import { sayDamage } from './causes.js';
import { type DealLine, headsCards, headsOther, isProse, kindsIn } from './cells.js';

/** One way to read a table: the indexes of the columns that hold the deal. */
export type Layout = readonly number[];

export const hasColumns = (kind: Kind): boolean => GAMES[KINDS[kind].game].notation.hasColumns;

/** The kinds of deal that are one row of cards. A line that names no rules is the one that the teacher chose. */
export const ROW_KINDS = VARIANTS.map(({ id }) => id).filter((kind) => !hasColumns(kind));
const COLUMNS_KIND = VARIANTS.find(({ id }) => hasColumns(id))!.id;
const widest = (kind: Kind): Kind => GAMES[KINDS[kind].game].notation.widestVariant;
const ANY_ROW = widest(ROW_KINDS[0]!);

/** A cell that a spreadsheet spoiled points to its column, but less surely than a deal does. */
const DAMAGED_CELL_SCORE = 0.4;

const cellAt = (line: DealLine, column: number): string => line.cards[column] ?? '';

const hasSeveralCards = (cell: string): boolean => /[\p{L}\p{N}][^\p{L}\p{N}]+[\p{L}\p{N}]/u.test(cell);

/** The columns from which one line's deal is taken. Words beside cards that are spread over cells are left out. */
export function columnsUsed(line: DealLine, layout: Layout): number[] {
  const filled = layout.filter((column) => cellAt(line, column));
  const cards = filled.filter((column) => !isProse(cellAt(line, column)));
  return cards.length ? cards : filled;
}

/** Bars and picture cards mean columns. So do groups of cards, unless they are typed ones that together make a row. */
function areColumns(cells: readonly string[], { delimiter }: DealLine): boolean {
  const text = cells.join(',');
  const groups = text.split(/[\n,;|/]/).filter((group) => group.trim());
  if (/\b[atjqk]\b/i.test(text) || (groups[1] && /[|/]/.test(text))) return true;
  if (!groups[1] || !groups.some(hasSeveralCards)) return false;
  return (!!cells[1] && delimiter !== ',') || tryDealing({ kind: ANY_ROW, deal: text }) instanceof SettingsError;
}

/** The deal that a layout finds in a line, unchecked. Its kind is `named`, if given, or else one that its cells name. */
export function dealIn(line: DealLine, layout: Layout, usual: Kind, named?: Kind): SetDeal {
  const used = columnsUsed(line, layout);
  const cells = used.map((column) => cellAt(line, column));
  const [own] = used.flatMap((column) => kindsIn(line.cells[column]!));
  const kind = named ?? own ?? (areColumns(cells, line) ? COLUMNS_KIND : usual);
  return { kind, deal: cells.join(hasColumns(kind) ? ' | ' : ' ') };
}

/** By themselves 12 and 21 are rows of two cards. In a line that has other cards, they are a card, a par or a count. */
const isPlainNumber = (cell: string, { cards }: DealLine): boolean =>
  /^\d\d$/.test(cell) && (cards.some(hasSeveralCards) || cards.join('').replace(/\D/g, '').length > 4);

/** The cards of a line in the engine's spelling, if they make a deal under some rules. */
function spell(line: DealLine, layout: Layout): string | undefined {
  const { kind, deal } = dealIn(line, layout, ANY_ROW);
  if (sayDamage(deal) || isPlainNumber(deal, line)) return undefined;
  const game = tryDealing({ kind: widest(kind), deal });
  return game instanceof SettingsError ? undefined : game.fresh.deal;
}

/** The share of the lines in which a layout finds a deal. */
function scoreOf(lines: readonly DealLine[], layout: Layout): number {
  const scores = lines.map((line) =>
    sayDamage(dealIn(line, layout, ANY_ROW).deal) ? DAMAGED_CELL_SCORE : Number(!!spell(line, layout)),
  );
  return scores.reduce((sum, score) => sum + score, 0) / lines.length;
}

const fits = (lines: readonly DealLine[], layout: Layout): boolean => scoreOf(lines, layout) > 1 / 2;

/** Whether a column numbers the lines. The sheet may have been sorted, or have lost rows. */
function isNumbering(lines: readonly DealLine[], column: number): boolean {
  const numbers = lines.map((line) => cellAt(line, column)).filter(Boolean);
  const areDistinct = numbers.every((cell) => /^\d+$/.test(cell)) && new Set(numbers).size === numbers.length;
  return areDistinct && !lines.every((line) => spell(line, [column]));
}

/** Whether a column holds only sorted rows. `1 2` after `5 4 3` is no answer to it, but a column of Card Ladder. */
function isAnswers(lines: readonly DealLine[], column: number): boolean {
  const rows = lines.filter((line) => cellAt(line, column));
  const cardsOf = (line: DealLine): string[] | undefined => spell(line, [column])?.split(' ');
  const isSorted = (line: DealLine): boolean => !!cardsOf(line)?.every((card, index) => Number(card) === index + 1);
  const fitsItsDeal = (line: DealLine): boolean => {
    const groups = line.cards.slice(0, column).filter((cell) => hasSeveralCards(cell) && !sayDamage(cell));
    return !groups.length || groups.some((cell) => cell.match(/\w+/g)?.length === cardsOf(line)?.length);
  };
  return rows.every(isSorted) && rows.some(fitsItsDeal);
}

/** Drops the last of some columns if it mostly holds the par of the deal in the others. */
function withoutPar(lines: readonly DealLine[], columns: Layout): Layout {
  const rest = columns.slice(0, -1);
  const hasPar = (line: DealLine): boolean =>
    ROW_KINDS.some((usual) => {
      const game = tryDealing(dealIn(line, rest, usual));
      return !(game instanceof SettingsError) && String(game.fresh.par) === cellAt(line, columns.at(-1)!);
    });
  return rest.length && lines.filter(hasPar).length > lines.length / 2 ? rest : columns;
}

/** The columns that may hold cards, going by their headings and by whether they have anything but words in them. */
function cardColumns(lines: readonly DealLine[], headings: readonly string[]): number[] {
  const width = Math.max(...lines.map(({ cards }) => cards.length));
  const all = Array.from({ length: width }, (_, column) => column);
  const isHeaded = (column: number): boolean => headsCards(headings[column] ?? '');
  const holdsCards = (column: number): boolean =>
    lines.some((line) => cellAt(line, column) && !isProse(cellAt(line, column)));
  const allowed = all.filter((column) => !headsOther(headings[column] ?? '') && holdsCards(column));
  const headed = allowed.filter((column) => isHeaded(column) || !headings[column]);
  // A heading such as "Game" may stand over numbers, so the headings decide only if they lead to something.
  const leadsToDeals = [headed, ...headed.map((column) => [column])].some((columns) => scoreOf(lines, columns));
  const columns = headed.some(isHeaded) && leadsToDeals ? headed : allowed;
  return columns.length ? columns : all;
}

/**
 * The layouts that make sense of a table, the likeliest first. With more than one, the teacher has to choose. Where
 * none makes sense, it returns the nearest, whose faults are then shown line by line.
 */
export function layoutsFor(lines: readonly DealLine[], headings: readonly string[]): Layout[] {
  const found = cardColumns(lines, headings);
  // Headings such as "Card 1" and "Card 2" leave no doubt.
  const isPart = (heading = ''): boolean => /^(?:card|col)\D*\d/i.test(heading);
  if (found.every((column) => isPart(headings[column]))) return [found];

  const isNumbered = found.length > 1 && isNumbering(lines, found[0]!);
  const all = found.filter((column, index) => index <= Number(isNumbered) || !isAnswers(lines, column));
  const unnumbered = all.slice(Number(isNumbered));
  const rest = withoutPar(lines, unnumbered);
  // If numbers, answers and par account for all columns but one, that one has the deals.
  if (rest.length === 1 && fits(lines, rest)) return [rest];

  // One line is too little to suggest that its first or last number is no card, unless the first is 1.
  const isFromOne = isNumbered && cellAt(lines[0]!, all[0]!) === '1';
  const spreads = lines[1]
    ? [...(isFromOne && fits(lines, rest) ? [] : [all, withoutPar(lines, all)]), unnumbered, rest]
    : [all, isFromOne ? unnumbered : all];
  const ranked = [...(rest.length === 1 ? [rest] : []), ...spreads, ...all.map((column) => [column])]
    .map((layout) => ({
      layout,
      score: scoreOf(lines, layout),
      reading: lines.map((line) => spell(line, layout)).join(),
    }))
    .sort((one, other) => other.score - one.score);
  const distinct = ranked.filter(
    ({ score, reading }, index) => score > 1 / 2 && ranked.findIndex((one) => one.reading === reading) === index,
  );
  return (distinct.length ? distinct : ranked.slice(0, 1)).map(({ layout }) => layout);
}
