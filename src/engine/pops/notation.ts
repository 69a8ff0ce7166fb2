import { type Refuse, shorten } from '../errors.js';
import { wholeNumber, wordsOf } from '../text.js';
import { MOST_CARDS } from './rules.js';

/** Refuses a row with a middle, a high and a low card in that order, which no stack can sort. */
function checkSortable(row: readonly number[], refuse: Refuse): void {
  row.forEach((middle, first) => {
    // If any higher card has a low one after it, so has the first higher card.
    const second = row.findIndex((card, index) => index > first && card > middle);
    const high = row[second];
    const low = row.find((card, index) => index > second && card < middle);
    if (high && low) {
      refuse('unsortable', `cannot be won: ${middle}, ${high}, ${low} are middle, high, low`, { middle, high, low });
    }
  });
}

export function readRow(text: string, refuse: Refuse): number[] {
  const words = wordsOf(text.replaceAll(' - ', ' '));
  const row = (words.length === 1 && wholeNumber(words[0]!) ? [...words[0]!] : words).map((word) => {
    const card = shorten(word);
    return wholeNumber(word) || refuse('unknown-card', `${card} is no card`, { card });
  });
  const count = row.length;
  if (count < 2 || count > MOST_CARDS)
    refuse('card-count', `expected 2 to ${MOST_CARDS} cards`, { least: 2, most: MOST_CARDS });
  for (let card = 1; card <= count; card++) {
    if (!row.includes(card))
      refuse('missing-card', `expected 1 to ${count} once each; ${card} is missing`, { card, count });
  }
  checkSortable(row, refuse);
  return row;
}
