import { type Refuse, shorten } from '../errors.js';
import { isPlain, pattern, wholeNumber, wordsOf } from '../text.js';
import { COLUMNS, type Columns, columnsInPlay, KING, MOST_CARDS, MOST_OF_A_RANK } from './rules.js';

/** The letters of the ranks, each at its rank's index. Ten is read as `T` but written as `10`. */
const LETTERS = ' A        TJQK';
const EMPTY_COLUMN = /^-+$/;

/** A rank as a card and a `deal` show it. */
export const writeRank = (rank: number): string => (rank === 1 || rank > 10 ? LETTERS[rank]! : String(rank));

export const writeColumns = (columns: Columns): string =>
  columns.map((column) => column.map(writeRank).join(' ') || '-').join(' | ');

function readRank(word: string, refuse: Refuse): number {
  const card = shorten(word.toUpperCase());
  const rank = wholeNumber(word) || [...LETTERS].indexOf(card);
  return rank >= 1 && rank <= KING ? rank : refuse('unknown-card', `${card} is not a card.`, { card });
}

/** The words of each column, if each has brackets of its own, as in a nested array. */
function bracketedColumns(text: string): string[][] | undefined {
  const column = pattern`\p{Ps}([^\p{Ps}\p{Pe}|/;]*)\p{Pe}`;
  // Brackets mark the columns only if they hold every card, with at most one more pair round them all.
  if (!pattern`^(\p{Ps}\p{Pe})?$`.test(wordsOf(text.replace(column, '')).join(''))) return undefined;
  return Array.from(text.matchAll(column), ([, cards]) => wordsOf(cards!));
}

/** The words of each column. */
function splitColumns(text: string): string[][] {
  const bracketed = !isPlain(text) && bracketedColumns(text);
  if (bracketed) return bracketed;
  const splitAt = (mark: RegExp): string[][] =>
    text
      .split(mark)
      .map(wordsOf)
      .filter((words) => words.length);
  const marked = splitAt(/[|/;\n\r]/);
  // With no column mark at all, as in a spreadsheet's row, tabs or commas that group the cards are the marks.
  const grouped = [/\t/, /,/].map(splitAt).find((groups) => groups[1] && groups.some((words) => words[1]));
  return marked[1] ? marked : (grouped ?? marked);
}

export function readColumns(text: string, refuse: Refuse): Columns {
  const columns = splitColumns(text).map((words) =>
    EMPTY_COLUMN.test(words.join('')) ? [] : words.map((word) => readRank(word, refuse)),
  );
  const cards = columns.flat();
  if (columns.length < 2 || columns.length > COLUMNS) {
    refuse('column-count', `It must have 2 to ${COLUMNS} columns.`, { least: 2, most: COLUMNS });
  }
  if (!cards.length || cards.length > MOST_CARDS) {
    refuse('card-count', `It must have 2 to ${MOST_CARDS} cards.`, { least: 2, most: MOST_CARDS });
  }
  for (const rank of cards) {
    if (cards.filter((other) => other === rank).length > MOST_OF_A_RANK) {
      const card = writeRank(rank);
      refuse('rank-count', `It has more than ${MOST_OF_A_RANK} cards of the rank ${card}.`, {
        card,
        most: MOST_OF_A_RANK,
      });
    }
  }
  if (columnsInPlay(columns) === 1) refuse('already-won', 'It is already won.');
  while (columns.length < COLUMNS) columns.push([]);
  return columns;
}
