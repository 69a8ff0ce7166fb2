// A day's deal. `<topcard-daily>` keeps its tries and its streak, and the site adds nothing to them.
import { DEAL_SETTINGS, type Tag } from '../games/index.js';
import { pick, type Values } from '../shared/address.js';
import { createDaily } from '../shared/daily.js';
import { today } from '../shared/days.js';
import { here } from '../shared/markup.js';
import { linkTo } from '../shared/views.js';
import type { Session } from './state.js';

/** `day` is a date, or `daily` to follow the date. */
export function dailySession(tag: Tag, day: string, settings: Values, address: Values): Session {
  const deal = pick({ ...settings, seed: '' }, DEAL_SETTINGS);
  const { daily, game } = createDaily(tag, deal, {
    day: day === 'daily' ? '' : day,
    'share-url': here(linkTo(tag, { seed: '{day}', ...deal })),
  });
  // A link may come from a zone that is ahead.
  daily.allowFuture = true;
  const session = { element: daily, game, daily, settings, address };

  // The address follows the player to another day. It does not name yesterday's round if the daily reopens that unasked,
  // so that a reload after it is finished gives today's.
  let shownDay: string | undefined;
  daily.addEventListener('topcard-start', ({ detail: { round } }) => {
    if (shownDay && round.seed !== shownDay)
      session.settings = session.address = { seed: round.seed === today() ? 'daily' : round.seed!, ...deal };
    shownDay = round.seed!;
  });
  return session;
}
