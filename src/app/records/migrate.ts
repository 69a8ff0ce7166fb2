// Brings in the daily deals that the first version of the app saved. A tab of that version may still be open.
import { isDay } from '~/progress/days';
import { browserStore } from '~/storage/browser';
import { DailyStorage, historyRecord } from '~/storage/daily';
import { moveIntoDaily } from './move-into-daily.js';
import { rounds, savedRounds } from './rounds.js';
import { GAMES, type Tag } from '../games/index.js';
import { dailyName, puzzleOf } from '../games/puzzles.js';
import { marksWith, results } from './history.js';
import { dealIn, settingsIn } from '../play/settings.js';

function moveRounds(game: Tag): void {
  const { rules } = GAMES[game];
  for (const saved of savedRounds(game).filter(({ round }) => isDay(round.seed))) {
    try {
      const round = rules.restore(saved.round);
      const storage = new DailyStorage(browserStore(), dailyName(round, dealIn(settingsIn(saved.address))), rules);
      if (moveIntoDaily({ ...saved, round }, storage)) rounds.record(saved.id).remove();
    } catch {
      // The round or its address is damaged, so it is left as it is.
    }
  }
}

/** Migrates a game's records now, and again whenever another tab saves a round. */
export function keepMigrated(game: Tag): void {
  const puzzle = puzzleOf({ game })!;
  if (!historyRecord(browserStore(), puzzle.name).get())
    marksWith(
      puzzle,
      results.all().filter((result) => puzzleOf(result) === puzzle),
    );
  moveRounds(game);
  addEventListener('storage', ({ key }) => key?.startsWith('topcard:round:') && moveRounds(game));
  addEventListener('pageshow', ({ persisted }) => persisted && moveRounds(game));
}
