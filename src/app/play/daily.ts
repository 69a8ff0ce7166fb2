// A day's deal. `<topcard-daily>` keeps its tries and its streak; what the app adds is a result for each try.
import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import { historyOf, IN_STREAK } from '~/storage/history';
import { moveIntoSeries, wasCounted } from '~/storage/migrate';
import { resultOf } from '~/storage/results';
import { savedRounds } from '~/storage/rounds';
import { Series } from '~/storage/series';
import { today } from '../days.js';
import { type Attributes, createGame, GAMES, type Tag } from '../games.js';
import { marksWith, puzzleOf, results } from '../records.js';
import { attributesOf, dealIn, settingsIn } from './settings.js';
import { linkTo } from './share.js';
import type { Table } from './table.js';

/** Each size and grade has its own tries. The part before the `#` gives them one streak. */
function seriesFor(round: Round, settings: Attributes): Series {
  const { rules } = GAMES[round.game as Tag];
  const meaning = rules.normalise({ ...dealIn(settings), seed: 'daily' });
  return new Series(`${puzzleOf(round)!.name}#${meaning}`.toLowerCase(), rules.restore);
}

/** Brings in what release 0.1 stored of a game's daily deals. */
export function migrate(game: Tag): void {
  const puzzle = puzzleOf({ game })!;
  const ownResults = () => results.all().filter((result) => puzzleOf(result) === puzzle);
  if (!historyOf(puzzle.name).get()) marksWith(puzzle, ownResults());
  for (const saved of savedRounds(game).filter(({ round }) => isDay(round.seed))) {
    try {
      moveIntoSeries(saved, seriesFor(saved.round, settingsIn(saved.address)));
    } catch {
      // Its address is damaged, so it is left as it is.
    }
  }
}

/** A result is named after its day's record and its try, so no tab and no replay can count one twice. */
function recordTry(series: Series, day: string): void {
  const record = series.day(day).get();
  if (!record?.round.moves.length || wasCounted(record)) return;
  const { id, used, round, done } = record;
  if (round.status === 'playing' && !done) return;
  const isOnItsDay =
    done === 'solved' ? !!(series.marks[day]! & IN_STREAK) : day >= today() || day === series.latest.get()?.day;
  const result = resultOf(`${id}-${used}`, round, isOnItsDay ? day : today(), isOnItsDay);
  if (!results.slot(result.id).get()) results.put(result);
}

/** `fresh` is the deal that the settings give, and `playOn` leads to free play. */
export function dailyTable(fresh: Round, settings: Attributes, playOn: () => void): Table {
  const tag = fresh.game as Tag;
  const series = seriesFor(fresh, settings);
  const game = createGame(tag, attributesOf({ ...settings, seed: '', practice: '' }));
  const daily = document.createElement('topcard-daily');
  const isDated = !/daily/i.test(settings.seed?.normalize('NFKC') ?? 'daily');
  Object.assign(daily, {
    tries: 'none',
    storageKey: series.name,
    name: puzzleOf(fresh)!.title,
    day: isDated ? fresh.seed : undefined,
    // A link may come from a zone that is ahead.
    allowFuture: true,
    onward: { label: 'Free play', press: playOn },
  } satisfies Partial<typeof daily>);
  daily.append(game);

  let day = fresh.seed!;
  daily.addEventListener('topcard-start', ({ detail: { round } }) => {
    day = round.seed!;
    daily.shareUrl = linkTo(round, settings);
  });
  for (const type of ['topcard-end', 'topcard-day-end']) daily.addEventListener(type, () => recordTry(series, day));

  return {
    element: daily,
    game,
    // A dated address follows the player to another day.
    get settings() {
      return isDated && day !== fresh.seed ? { ...settings, seed: day === today() ? 'daily' : day } : settings;
    },
    get shareText() {
      return daily.shareText;
    },
  };
}
