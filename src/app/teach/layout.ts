// Decides, once for a whole table, which of its columns hold the deals.
import { SettingsError } from 'topcard/engine';
import { type Kind } from '../games/index.js';
import { type SetDeal, tryDealing } from '../lesson/dealing.js';
import { type DealLine, hasSeveralCards, headsCards, headsOther, isLadder, isNote } from './cells.js';
import { sayDamage } from './damage.js';

/** One way to read a table. */
export interface Layout {
  /** The indexes of the columns that hold the deal. */
  readonly columns: readonly number[];
  /** Whether cells of several cards run on into one row. Otherwise each is a column of Card Ladder. */
  readonly runsOn?: boolean;
}

/** A cell that a spreadsheet spoiled points to its column, but less surely than a deal does. */
const DAMAGED_CELL_SCORE = 0.4;

const cellAt = (line: DealLine, column: number): string => line.cards[column] ?? '';

/** The columns from which one line's deal is taken. Notes beside cards that are spread over cells are left out. */
export function columnsUsed(line: DealLine, { columns }: Layout): number[] {
  const filled = columns.filter((column) => cellAt(line, column));
  const cards = filled.filter((column) => !isNote(cellAt(line, column)));
  return cards.length ? cards : filled;
}

/** The deal that a layout finds in a line, unchecked. `usual` is the kind of a row that names none. */
export function dealIn(line: DealLine, layout: Layout, usual: Kind): SetDeal {
  const cells = columnsUsed(line, layout).map((column) => cellAt(line, column));
  const [named] = line.kinds;
  const mayBeLadder = !named && !line.isPops && !layout.runsOn;
  const hasColumns = cells.length > 1 && cells.some(hasSeveralCards);
  return named === 'ladder' || (mayBeLadder && (hasColumns || cells.some(isLadder)))
    ? { kind: 'ladder', deal: cells.join(' | ') }
    : { kind: named ?? usual, deal: cells.join(' ') };
}

/** By themselves 12 and 21 are rows of two cards. In a line that has other cards, they are a card, a par or a count. */
const isPlainNumber = (cell: string, { cards }: DealLine): boolean =>
  /^\d\d$/.test(cell) && (cards.some(hasSeveralCards) || cards.join('').replace(/\D/g, '').length > 4);

/** The cards of a line in the engine's spelling, if they make a deal under some rules. */
function spell(line: DealLine, layout: Layout): string | undefined {
  const { kind, deal } = dealIn(line, layout, 'any');
  if (sayDamage(deal) || isPlainNumber(deal, line)) return undefined;
  const game = tryDealing({ kind: kind === 'ladder' ? kind : 'any', deal });
  return game instanceof SettingsError ? undefined : game.fresh.deal;
}

/** The share of the lines in which a layout finds a deal. */
function scoreOf(lines: readonly DealLine[], layout: Layout): number {
  const scores = lines.map((line) =>
    sayDamage(dealIn(line, layout, 'any').deal) ? DAMAGED_CELL_SCORE : Number(!!spell(line, layout)),
  );
  return scores.reduce((sum, score) => sum + score, 0) / lines.length;
}

const fits = (lines: readonly DealLine[], layout: Layout): boolean => scoreOf(lines, layout) > 1 / 2;

/** Whether a column numbers the lines. The sheet may have been sorted, or have lost rows. */
function isNumbering(lines: readonly DealLine[], column: number): boolean {
  const numbers = lines.map((line) => cellAt(line, column)).filter(Boolean);
  const areDistinct = numbers.every((cell) => /^\d+$/.test(cell)) && new Set(numbers).size === numbers.length;
  return areDistinct && !lines.every((line) => spell(line, { columns: [column] }));
}

/** Whether a column holds only sorted rows. `1 2` after `5 4 3` is no answer to it, but a column of Card Ladder. */
function isAnswers(lines: readonly DealLine[], column: number): boolean {
  const rows = lines.filter((line) => cellAt(line, column));
  const cardsOf = (line: DealLine): string[] | undefined => spell(line, { columns: [column] })?.split(' ');
  const isSorted = (line: DealLine): boolean => !!cardsOf(line)?.every((card, index) => Number(card) === index + 1);
  const fitsItsDeal = (line: DealLine): boolean => {
    const groups = line.cards.slice(0, column).filter((cell) => hasSeveralCards(cell) && !sayDamage(cell));
    return !groups.length || groups.some((cell) => cell.match(/\w+/g)?.length === cardsOf(line)?.length);
  };
  return rows.every(isSorted) && rows.some(fitsItsDeal);
}

/** Drops the last of some columns if it mostly holds the par of the deal in the others. */
function withoutPar(lines: readonly DealLine[], columns: readonly number[]): readonly number[] {
  const rest = columns.slice(0, -1);
  const hasPar = (line: DealLine): boolean =>
    (['any', 'two'] as const).some((usual) => {
      const game = tryDealing(dealIn(line, { columns: rest }, usual));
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
    lines.some((line) => cellAt(line, column) && !isNote(cellAt(line, column)));
  const allowed = all.filter((column) => !headsOther(headings[column] ?? '') && holdsCards(column));
  const headed = allowed.filter((column) => isHeaded(column) || !headings[column]);
  // A heading such as "Game" may stand over numbers, so the headings decide only if they lead to something.
  const leadsToDeals = [headed, ...headed.map((column) => [column])].some((columns) => scoreOf(lines, { columns }));
  const columns = headed.some(isHeaded) && leadsToDeals ? headed : allowed;
  return columns.length ? columns : all;
}

/** Every way to read a table that is worth trying, the plainest first. */
function candidates(lines: readonly DealLine[], all: readonly number[], isNumbered: boolean): Layout[] {
  const unnumbered = all.slice(Number(isNumbered));
  const isFromOne = isNumbered && cellAt(lines[0]!, all[0]!) === '1';
  const isSurelyNumbered = isFromOne && lines.length > 1 && fits(lines, { columns: withoutPar(lines, unnumbered) });
  // One line is too little to suggest that its first or last number is no card, unless the first is 1.
  const starts = isSurelyNumbered ? [unnumbered] : isFromOne || lines.length > 1 ? [all, unnumbered] : [all];
  const spreads = lines.length > 1 ? starts.flatMap((columns) => [columns, withoutPar(lines, columns)]) : starts;
  return [
    ...spreads.map((columns) => ({ columns })),
    ...all.map((column) => ({ columns: [column] })),
    ...spreads.map((columns) => ({ columns, runsOn: true })),
  ];
}

/**
 * The layouts that make sense of a table, the likeliest first. With more than one, the teacher has to choose. Where
 * none makes sense, it returns the nearest, whose faults are then shown line by line.
 */
export function layoutsFor(lines: readonly DealLine[], headings: readonly string[]): Layout[] {
  const found = cardColumns(lines, headings);
  // Headings such as "Card 1" and "Card 2" leave no doubt.
  const isPart = (heading = ''): boolean => /^(?:card|col)\D*\d/i.test(heading);
  if (found.every((column) => isPart(headings[column]))) return [{ columns: found }];

  const isNumbered = found.length > 1 && isNumbering(lines, found[0]!);
  const all = found.filter((column, index) => index <= Number(isNumbered) || !isAnswers(lines, column));
  const rest = withoutPar(lines, all.slice(Number(isNumbered)));
  // If numbers, answers and par account for all columns but one, that one has the deals.
  const obvious = rest.length === 1 ? { columns: rest } : undefined;
  if (obvious && fits(lines, obvious)) return [obvious];

  const ranked = [...(obvious ? [obvious] : []), ...candidates(lines, all, isNumbered)]
    .map((layout) => ({ layout, score: scoreOf(lines, layout) }))
    .sort((one, other) => other.score - one.score)
    .map(({ layout }) => layout);
  const byReading = new Map<string, Layout>();
  for (const layout of ranked.filter((one) => fits(lines, one))) {
    const reading = lines.map((line) => spell(line, layout)).join();
    if (!byReading.has(reading)) byReading.set(reading, layout);
  }
  return byReading.size ? [...byReading.values()] : ranked.slice(0, 1);
}
