import { type Refuse, shorten } from '../errors.js';
import { wholeNumber, wordsOf } from '../text.js';
import { jamsOf } from './jam.js';
import { MOST_CARDS } from './rules.js';

export function readRow(text: string, refuse: Refuse): number[] {
  const words = wordsOf(text.replaceAll(' - ', ' '));
  const row = (words.length === 1 && wholeNumber(words[0]!) ? [...words[0]!] : words).map((word) => {
    const card = shorten(word);
    return wholeNumber(word) || refuse('unknown-card', `${card} is not a card.`, { card });
  });
  const count = row.length;
  if (count < 2 || count > MOST_CARDS)
    refuse('card-count', `It must have 2 to ${MOST_CARDS} cards.`, { least: 2, most: MOST_CARDS });
  for (let card = 1; card <= count; card++) {
    if (!row.includes(card))
      refuse('missing-card', `It must have each number from 1 to ${count} once, but ${card} is missing.`, {
        card,
        count,
      });
  }
  return row;
}

/** As `readRow`, but refuses a row that one pile cannot sort. */
export function readSortableRow(text: string, refuse: Refuse): number[] {
  const row = readRow(text, refuse);
  const [jam] = jamsOf(row);
  if (jam)
    refuse(
      'unsortable',
      `One pile cannot sort it, because ${jam.middle}, ${jam.high}, ${jam.low} come in the order middle, high, low.`,
      jam,
    );
  return row;
}
