// A day's deal. `<topcard-daily>` keeps its tries and its streak. The app adds a result for each try.
import type { TopcardDaily } from 'topcard';
import type { Round } from 'topcard/engine';
import { IN_STREAK } from '~/progress/history';
import { isUnderWay } from '~/progress/tries';
import { newId } from '~/storage/record';
import { resultOf } from '~/storage/results';
import { today } from '../days.js';
import { type Attributes, createGame, type GameElement, type Tag } from '../games.js';
import { dailyName, puzzleOf } from '../puzzles.js';
import { marksOf, results } from '../records.js';
import { attributesOf, dealIn } from './settings.js';
import { linkTo } from './share.js';
import type { Table } from './table.js';

/** These events fire only in the tab where the try was played, so no try is counted twice. */
function countTries(daily: TopcardDaily, game: GameElement): void {
  /** A round that has just ended, and has not been counted yet. */
  let ended: Round | undefined;
  const count = (round: Round): void => {
    const day = round.seed!;
    const isInStreak = round.status === 'won' && !!(marksOf(puzzleOf(round)!)[day]! & IN_STREAK);
    results.put(resultOf(newId(), round, isInStreak ? day : today(), isInStreak));
  };
  // A day that is done has a text to share. A round that ends then has either finished the day, or is a replay.
  daily.addEventListener('topcard-end', ({ detail: { round } }) => {
    if (round.status === 'lost' && !daily.shareText) count(round);
    else ended = round;
  });
  daily.addEventListener('topcard-day-end', ({ detail: { day } }) => {
    const round = ended?.seed === day ? ended : game.round!;
    if (round === ended || isUnderWay(round)) count(round);
  });
}

/** `fresh` is the deal that the settings give, and `playOn` leads to free play. */
export function dailyTable(fresh: Round, settings: Attributes, playOn: () => void): Table {
  const tag = fresh.game as Tag;
  const game = createGame(tag, attributesOf({ ...settings, seed: '', practice: '' }));
  const daily = document.createElement('topcard-daily');
  const isDated = !/daily/i.test(settings.seed?.normalize('NFKC') ?? 'daily');
  Object.assign(daily, {
    tries: 'none',
    storageKey: dailyName(fresh, dealIn(settings)),
    name: puzzleOf(fresh)!.title,
    day: isDated ? fresh.seed : undefined,
    // A link may come from a zone that is ahead.
    allowFuture: true,
    onward: { label: 'Free play', press: playOn },
  } satisfies Partial<typeof daily>);
  daily.append(game);
  daily.addEventListener('topcard-start', ({ detail: { round } }) => (daily.shareUrl = linkTo(round, settings)));
  countTries(daily, game);

  return {
    element: daily,
    game,
    // A dated address follows the player to another day.
    get settings() {
      const day = daily.shownDay ?? fresh.seed!;
      return isDated && day !== fresh.seed ? { ...settings, seed: day === today() ? 'daily' : day } : settings;
    },
    get shareText() {
      return daily.shareText;
    },
  };
}
