// Reads the Deals field: one deal to a line, typed or pasted from a spreadsheet or a document.
import { SettingsError } from 'topcard/engine';
import { MOST_GAMES } from '~/progress/progress-text';
import { quote } from '../shared/address.js';
import { type Kind, KINDS } from '../games/index.js';
import { type SetDeal, tryDealing } from '../lesson/dealing.js';
import { couldBeTitle, couldHeadTable, type DealLine, hasOnlyHeadings, isNote, toDealLine } from './cells.js';
import { sayDamage } from './damage.js';
import { columnsUsed, dealIn, type Layout, layoutsFor } from './layout.js';
import { sayRefusal } from './refusals.js';
import { type Line, linesOf } from './rows.js';

/** What was made of one line. */
export type LineReading = Pick<Line, 'number' | 'text'> &
  (
    | { readonly is: 'deal'; readonly deal: SetDeal; readonly leftOut: readonly string[] }
    | { readonly is: 'bad'; readonly cause: string }
    | { readonly is: 'heading' | 'undecided' }
  );

/** Asked about a table that can be read in more than one way. */
export interface Question {
  /** The line that the choices are shown on. */
  readonly line: Pick<Line, 'number' | 'text'>;
  /** Each reading of that line in words. The teacher's answer is one of these texts. */
  readonly choices: readonly string[];
  readonly answer: string | undefined;
}

export interface Reading {
  readonly lines: readonly LineReading[];
  readonly deals: readonly SetDeal[];
  readonly questions: readonly Question[];
  /** All that holds the lesson back, in sentences: the bad lines, and the questions that have no answer yet. */
  readonly problems: readonly string[];
}

const LONGEST_LIST = 20_000;
const LONGEST_LINE = 500;

/** A tab is shown as an arrow, since the cells would otherwise read as one. */
export const withTabsShown = (text: string): string => text.replaceAll('\t', ' ⇥ ').replace(/\s+/g, ' ');

export const nameLine = ({ number, text }: Pick<Line, 'number' | 'text'>): string =>
  `Line ${number}, ${quote(withTabsShown(text))}`;

function readLine(line: DealLine, layout: Layout, usual: Kind): LineReading {
  const { number, text, cards } = line;
  const bad = (cause: string): LineReading => ({ is: 'bad', number, text, cause });
  if (line.kinds.length > 1) return bad('it names two sets of rules. Keep one.');
  if (line.hasBadPiles) return bad('a row is played with 1 or 2 piles.');
  const used = columnsUsed(line, layout);
  const leftOut = cards.filter((cell, column) => cell && !used.includes(column));
  const { kind, deal } = dealIn(line, layout, usual);
  const damage = used.map((column) => sayDamage(cards[column]!)).find(Boolean);
  if (damage) return bad(damage);
  // A title over a numbered table has nothing in the column of deals.
  const written = deal || (leftOut.every(isNote) ? leftOut.join(' ') : '');
  const game = tryDealing({ kind, deal: written });
  if (game instanceof SettingsError) return bad(sayRefusal(game, written));
  return { is: 'deal', number, text, deal: { kind, deal: game.fresh.deal }, leftOut };
}

function sayChoice(line: DealLine, layout: Layout, usual: Kind): string {
  const { kind, deal } = dealIn(line, layout, usual);
  const used = columnsUsed(line, layout).map((column) => column + 1);
  const cells = used.length > 1 ? `cells ${used[0]} to ${used.at(-1)}` : `cell ${used[0] ?? layout.columns[0]! + 1}`;
  return `${kind === 'ladder' ? KINDS.ladder.title : 'The row'} ${deal}, from ${cells}`;
}

/** Reads the lines that share a delimiter. */
function readTable(table: Line[], usual: Kind, answers: readonly string[]): [LineReading[], Question?] {
  const start = table.findIndex(({ cells }) => cells.some((cell) => /\d/.test(cell) && !isNote(cell)));
  const top = table.slice(0, Math.max(0, start)).findLastIndex(couldHeadTable);
  // Words above a table's headings are its title. Elsewhere they may be a deal that was mistyped.
  const isHeading = (line: Line, index: number): boolean =>
    index === top || hasOnlyHeadings(line) || (index < top && couldBeTitle(line));
  const headingLines = table.filter(isHeading);
  const headings = (table[top] ?? headingLines.find(couldHeadTable))?.cells ?? [];
  const skipped = headingLines.map(({ number, text }): LineReading => ({ is: 'heading', number, text }));
  const lines = table.filter((line) => !headingLines.includes(line)).map((line) => toDealLine(line, headings, usual));
  const readWith = (layout: Layout): LineReading[] => [
    ...skipped,
    ...lines.map((line) => readLine(line, layout, usual)),
  ];

  // A title or a note has no say in where the deals are.
  const withCards = lines.filter(({ cards }) => cards.some((cell) => cell && !isNote(cell)));
  const layouts = withCards[0]?.delimiter ? layoutsFor(withCards, headings) : [{ columns: [0] }];
  if (layouts.length === 1) return [readWith(layouts[0]!)];

  const choicesOn = (line: DealLine): string[] => layouts.map((layout) => sayChoice(line, layout, usual));
  const line = withCards.find((one) => new Set(choicesOn(one)).size === layouts.length) ?? withCards[0]!;
  const choices = choicesOn(line);
  const answer = choices.find((choice) => answers.includes(choice));
  const readings = answer
    ? readWith(layouts[choices.indexOf(answer)]!)
    : [...skipped, ...lines.map(({ number, text }): LineReading => ({ is: 'undecided', number, text }))];
  return [readings, { line, choices, answer }];
}

function tooMany(lines: readonly Pick<Line, 'number'>[]): string | undefined {
  const extra = lines[MOST_GAMES];
  return extra && `Line ${extra.number}: a lesson takes up to ${MOST_GAMES} deals, and this is one more.`;
}

/** `usual` is the kind of a row that names none. `answers` are the teacher's answers to an earlier reading's questions. */
export function readDeals(field: string, usual: Kind, answers: readonly string[] = []): Reading {
  const refusal = (problem: string): Reading => ({ lines: [], deals: [], questions: [], problems: [problem] });
  if (field.length > LONGEST_LIST) return refusal(`That is too much text. A lesson takes up to ${MOST_GAMES} deals.`);
  const all = linesOf(field);
  const long = all.find(({ text }) => text.length > LONGEST_LINE);
  if (long) return refusal(`${nameLine(long)}: it is too long to be a deal.`);
  // Most long lists are refused here, before any deal is solved.
  const early = tooMany(all.filter((line) => !hasOnlyHeadings(line) && !couldBeTitle(line)));
  if (early) return refusal(early);

  const tables = [...new Set(all.map(({ delimiter }) => delimiter))].map((delimiter) =>
    readTable(
      all.filter((line) => line.delimiter === delimiter),
      usual,
      answers,
    ),
  );
  const lines = tables.flatMap(([readings]) => readings).sort((one, other) => one.number - other.number);
  const late = tooMany(lines.filter(({ is }) => is !== 'heading'));
  if (late) return refusal(late);
  const questions = tables.flatMap(([, question]) => question ?? []);
  const problems = [
    ...questions
      .filter(({ answer }) => !answer)
      .map(
        ({ line, choices }) =>
          `${nameLine(line)} can be read in more than one way. Choose one: ${choices.join('; or ')}.`,
      ),
    ...lines.flatMap((line) => (line.is === 'bad' ? `${nameLine(line)}: ${line.cause}` : [])),
  ];
  return { lines, questions, problems, deals: lines.flatMap((line) => (line.is === 'deal' ? line.deal : [])) };
}
