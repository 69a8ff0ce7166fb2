// A day's deal. `<topcard-daily>` keeps its tries and its streak. The app adds a result for each try.
import type { TopcardDaily } from 'topcard';
import type { Round } from 'topcard/engine';
import { IN_STREAK } from '~/progress/history';
import { isUnderWay } from '~/progress/tries';
import { newId } from '~/storage/record';
import { resultOf } from '../records/results.js';
import { today } from '../shared/days.js';
import { type Attributes, createGame, type GameElement, type Tag } from '../games/index.js';
import { dailyName, puzzleOf } from '../games/puzzles.js';
import { marksOf, results } from '../records/history.js';
import { say } from '../shared/say.js';
import { attributesOf, dealIn, settingsIn } from './settings.js';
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

/** `fresh` is the deal that the settings give. */
export function dailyTable(fresh: Round, given: Attributes): Table {
  const game = createGame(fresh.game as Tag, attributesOf({ ...given, seed: '', practice: '' }));
  const daily = document.createElement('topcard-daily');
  Object.assign(daily, {
    tries: 'none',
    storageKey: dailyName(fresh, dealIn(given)),
    name: say(puzzleOf(fresh)!.id),
    day: /daily/i.test(given.seed?.normalize('NFKC') ?? 'daily') ? undefined : fresh.seed,
    // A link may come from a zone that is ahead.
    allowFuture: true,
    shareUrl: linkTo(fresh.game, { ...given, seed: '{day}' }),
  } satisfies Partial<typeof daily>);
  daily.append(game);
  countTries(daily, game);

  // The settings follow the player to another day. They do not name yesterday's round if the daily reopens it unasked,
  // so that a reload after it is finished gives today's.
  let settings = given;
  let shownDay: string | undefined;
  daily.addEventListener('topcard-start', ({ detail: { round } }) => {
    const day = round.seed!;
    if (shownDay && day !== shownDay) settings = settingsIn({ ...given, seed: day === today() ? 'daily' : day });
    shownDay = day;
  });

  return {
    element: daily,
    game,
    daily,
    get settings() {
      return settings;
    },
  };
}
