// A day that is done, in words: for the ending, the announcement and the share text.
import { sayDate } from '../../browser/dates.js';
import type { Game, Round } from '../../engine/types.js';
import { canSaveYesterday, type DayRecord } from '../../progress/daily-records.js';
import { type Stats, statsOf } from '../../progress/history.js';
import { isAtPar } from '../../progress/tries.js';
import { sentences, type Words } from '../game/text/words.js';
import { wrapperWords } from '../wrapper/messages.js';
import { sayVerdict } from '../wrapper/tries.js';
import { localeOf } from './dates.js';
import { linkTo, usualLink } from './link.js';
import { dailyWords, type DailyValues } from './messages.js';
import type { DailySettings } from './settings.js';
import type { DailySnapshot } from './snapshot.js';
import { squaresOf } from './squares.js';

/** Each render of an ending asks for the figures, and years of marks are too many to count each time. */
const counted = new WeakMap<object, { readonly key: string; readonly stats: Stats }>();

export function statsIn({ settings, state }: DailySnapshot): Stats {
  const { marks } = state.records;
  const today = settings.dayAt(Date.now());
  const canSave = canSaveYesterday(state.records, today);
  const key = today + canSave;
  if (counted.get(marks)?.key !== key) counted.set(marks, { key, stats: statsOf(marks, today, canSave) });
  return counted.get(marks)!.stats;
}

/** The count of moves, unless that would give the answer away, and any assists. */
export function sayScore(say: Words<DailyValues>, engine: Game<Round>, round: Round): string {
  const { status, par, assists } = round;
  const moves = round.moves.length;
  const score = isAtPar(round) ? say.scoreAtPar({ moves }) : say.score({ moves, par });
  return sentences(status === 'won' && !engine.hidesPar(round) && score, assists && say.assisted({ count: assists }));
}

/** A row of squares for each try. */
export const rowsOf = (engine: Game<Round>, { round, lines }: DayRecord): string[] =>
  engine.hidesPar(round) ? [] : lines.map((moves) => squaresOf(engine, engine.rewind(round, 0), moves));

export function sayStreaks(snapshot: DailySnapshot): string {
  const { game } = snapshot.settings;
  const say = dailyWords(game);
  const { streak, bestStreak } = statsIn(snapshot);
  return `${say.streak()} ${streak}${say.separator()}${say.bestStreak()} ${bestStreak}${wrapperWords(game).fullStop()}`;
}

export const titleOf = ({ title, game }: DailySettings): string => title || game.words<{ title: void }>().title();

/** Empty until the day on show is done. */
export function shareTextOf({ settings, state }: DailySnapshot, page: Document): string {
  const { game, engine, name } = settings;
  const record = state.records.days[state.day];
  if (!record?.done) return '';
  const [say, shared] = [dailyWords(game), wrapperWords(game)];
  const { level } = record.round;
  const link = settings.link ?? usualLink(page);
  return [
    [titleOf(settings), sayDate(localeOf(game), state.day), ...(level ? [say.level({ level })] : [])].join(
      say.separator(),
    ),
    sentences(sayVerdict(shared, record) + shared.fullStop(), sayScore(say, engine, record.round)),
    ...rowsOf(engine, record),
    ...(link ? [linkTo(link, name, state.day)] : []),
  ].join('\n');
}
