// Reads the Deals field: one deal to a line, typed or pasted from a spreadsheet or a document.
import { SettingsError } from 'topcard/engine';
import { MOST_GAMES } from '~/progress/progress-text';
import { cardsIn, type Kind, KINDS, sizesOf } from '../games/index.js';
import { tryDealing } from '../lesson/dealing.js';
import { groupsOf } from '../lesson/groups.js';
import { LONGEST_NOTE, oneLine, type PlannedGame } from '../lesson/plan.js';
import { quote } from '../shared/address.js';
import { sayCause, sayDamage } from '../shared/table/causes.js';
import {
  couldBeTitle,
  couldHeadTable,
  type DealLine,
  hasOnlyHeadings,
  isOnlyRules,
  isProse,
  kindsIn,
  kindsUnder,
  noteColumns,
  OR_SIMILAR,
  saysVaries,
  toDealLine,
} from '../shared/table/cells.js';
import { columnsUsed, dealIn, hasColumns, type Layout, layoutsFor } from '../shared/table/layout.js';
import { type Line, linesOf, nameLine } from '../shared/table/lines.js';

/** What was made of one line. */
export type LineReading = Pick<Line, 'number' | 'text'> &
  (
    | { readonly is: 'deal'; readonly game: PlannedGame; readonly leftOut: readonly string[] }
    | { readonly is: 'note'; readonly note: string }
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
  readonly games: readonly PlannedGame[];
  readonly questions: readonly Question[];
  /** All that holds the lesson back, in sentences: the bad lines, and the questions that have no answer yet. */
  readonly problems: readonly string[];
  /** How many more deals the lesson can take. */
  readonly room: number;
}

const LONGEST_LIST = 20_000;
const LONGEST_LINE = 500;

/** Rules come only from the deal's own cells, and from columns that are headed for them. */
function readLine(line: DealLine, layout: Layout, headings: readonly string[], usual: Kind): LineReading {
  const { number, text, cells, cards } = line;
  const bad = (cause: string): LineReading => ({ is: 'bad', number, text, cause });
  const used = columnsUsed(line, layout);
  const named = cells.map((cell, column) =>
    used.includes(column) ? kindsIn(cell) : kindsUnder(headings[column] ?? '', cell, usual),
  );
  const miscounted = named.indexOf(undefined);
  if (miscounted >= 0) return bad(`no game has ${quote(cells[miscounted]!)} under ${quote(headings[miscounted]!)}.`);
  const kinds = [...new Set(named.flat())];
  if (kinds.length > 1) return bad('it names two sets of rules. Keep one.');
  const { kind, deal } = dealIn(line, layout, usual, kinds[0]);
  const varies = cells.some((cell, column) => (used.includes(column) || isOnlyRules(cell)) && saysVaries(cell));
  const damage = used.map((column) => sayDamage(cards[column]!)).find(Boolean);
  if (damage) return bad(damage);

  const unused = cells.flatMap((_, column) => (used.includes(column) || named[column]!.length ? [] : column));
  const stray = unused.find(
    (column) => !headings[column] && isOnlyRules(cells[column]!) && kindsIn(cells[column]!).some((one) => one !== kind),
  );
  if (deal && stray !== undefined)
    return bad(`${quote(cells[stray]!)} is in a column with no heading. Head that column “Rules”, or delete it.`);
  const notes = noteColumns(line, headings);
  const leftOut = unused.filter((column) => cards[column] && !notes.includes(column)).map((column) => cells[column]!);
  // A title over a numbered table has nothing in the column of deals.
  const written = deal || (leftOut.every(isProse) ? leftOut.join(' ') : '');
  const game = tryDealing({ kind, deal: written });
  if (game instanceof SettingsError) return bad(sayCause(KINDS[kind].game, game, written));
  const sizes = sizesOf(KINDS[kind].game, KINDS[kind].settings);
  if (varies && !sizes.includes(String(cardsIn(game.fresh))))
    return bad(`similar deals can be made only of ${sizes[0]} to ${sizes.at(-1)} cards. Delete “${OR_SIMILAR}”.`);
  return { is: 'deal', number, text, game: { kind, deal: game.fresh.deal, note: '', varies }, leftOut };
}

const notesOn = ({ number, text, typed, ...line }: DealLine, headings: readonly string[]): LineReading[] =>
  noteColumns(line, headings).map((column) => ({
    is: 'note',
    number,
    text,
    note: oneLine(typed[column]!.replace(/^\s*#/, '')),
  }));

function sayChoice(line: DealLine, layout: Layout, usual: Kind): string {
  const { kind, deal } = dealIn(line, layout, usual);
  const used = columnsUsed(line, layout).map((column) => column + 1);
  const cells = used.length > 1 ? `cells ${used[0]} to ${used.at(-1)}` : `cell ${used[0] ?? layout[0]! + 1}`;
  return `${hasColumns(kind) ? KINDS[kind].title : 'The row'} ${deal}, from ${cells}`;
}

/** Reads the lines that share a delimiter. */
function readTable(table: Line[], usual: Kind, answers: readonly string[]): [LineReading[], Question?] {
  const start = table.findIndex(({ cells }) => cells.some((cell) => /\d/.test(cell) && !isProse(cell)));
  const top = table.slice(0, Math.max(0, start)).findLastIndex(couldHeadTable);
  // Words above a table's headings are its title. Elsewhere they may be a deal that was mistyped.
  const isHeading = (line: Line, index: number): boolean =>
    index === top || hasOnlyHeadings(line) || (index < top && couldBeTitle(line));
  const headingLines = table.filter(isHeading);
  const headings = (table[top] ?? headingLines.find(couldHeadTable))?.cells ?? [];
  const skipped = headingLines.map(({ number, text }): LineReading => ({ is: 'heading', number, text }));
  const lines = table.filter((line) => !headingLines.includes(line)).map(toDealLine);
  const readWith = (layout: Layout): LineReading[] => [
    ...skipped,
    ...lines.flatMap((line) => [...notesOn(line, headings), readLine(line, layout, headings, usual)]),
  ];

  // A title has no say in where the deals are.
  const withCards = lines.filter(({ cards }) => cards.some((cell) => cell && !isProse(cell)));
  const layouts = withCards[0]?.delimiter ? layoutsFor(withCards, headings) : [[0]];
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

/** Gives each deal the notes above it, joined into one. */
function withNotes(lines: readonly LineReading[]): LineReading[] {
  let note = '';
  return lines.map((line, index) => {
    if (line.is === 'heading') return line;
    const above = note;
    note = line.is === 'note' ? `${above} ${line.note}`.trim() : '';
    if (line.is === 'deal') return { ...line, game: { ...line.game, note: above } };
    if (line.is !== 'note') return line;
    const { length } = [...note];
    const bad = (cause: string): LineReading => ({ ...line, is: 'bad', cause });
    if (length > LONGEST_NOTE) return bad(`a deal’s note may have ${LONGEST_NOTE} characters, and this has ${length}.`);
    const hasDeal = lines.slice(index).some(({ is }) => is !== 'note' && is !== 'heading');
    return hasDeal ? line : bad('a note needs a deal below it.');
  });
}

function tooMany(lines: readonly Pick<Line, 'number'>[]): string | undefined {
  const extra = lines[MOST_GAMES];
  return extra && `Line ${extra.number}: a lesson takes up to ${MOST_GAMES} deals, and this is one more.`;
}

/** `usual` is the kind of a row that names none. `answers` are the teacher's answers to an earlier reading's questions. */
export function readDeals(field: string, usual: Kind, answers: readonly string[] = []): Reading {
  const unread = (problem: string): Reading => ({ lines: [], games: [], questions: [], problems: [problem], room: 0 });
  if (field.length > LONGEST_LIST) return unread(`That is too much text. A lesson takes up to ${MOST_GAMES} deals.`);
  const written = linesOf(field);
  const notes = written.flatMap(({ number, text, note }): LineReading[] =>
    note ? [{ is: 'note', number, text, note }] : [],
  );
  const all = written.filter(({ note }) => !note);
  const long = all.find(({ text }) => text.length > LONGEST_LINE);
  if (long) return unread(`${nameLine(long)}: it is too long to be a deal.`);
  // Most long lists are refused here, before any deal is solved.
  const early = tooMany(all.filter((line) => !hasOnlyHeadings(line) && !couldBeTitle(line)));
  if (early) return unread(early);

  const tables = groupsOf(all, ({ delimiter }) => delimiter).map((table) => readTable(table, usual, answers));
  const read = tables.flatMap(([readings]) => readings).sort((one, other) => one.number - other.number);
  const deals = read.filter(({ is }) => is !== 'heading' && is !== 'note');
  const late = tooMany(deals);
  if (late) return unread(late);
  const lines = withNotes([...read, ...notes].sort((one, other) => one.number - other.number));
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
  const games = lines.flatMap((line) => (line.is === 'deal' ? line.game : []));
  return { lines, games, questions, problems, room: MOST_GAMES - deals.length };
}
