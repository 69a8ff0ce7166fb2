// The site's `<topcard-daily>`, as the home page shows it in a tile and a game's page plays it.
import type { TopcardDaily } from 'topcard';
import type { GameElement, Tag } from '../games/index.js';
import { dailyName, puzzleOf } from '../games/puzzles.js';
import type { Values } from './address.js';
import { create } from './elements.js';
import { say } from './say.js';

/** `deal` holds the game's attributes, and `more` any of the daily's. */
export function createDaily(tag: Tag, deal: Values, more: Values): { daily: TopcardDaily; game: GameElement } {
  const name = say(puzzleOf({ ...deal, game: tag }).id);
  const daily = create('topcard-daily', { tries: 'none', 'storage-key': dailyName(tag, deal), name, ...more });
  return { daily, game: daily.appendChild(create(tag, deal)) };
}
