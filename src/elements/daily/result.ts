// A day that is done, in words: for the ending, the announcement and the share text.
import type { Game, Round } from '../../engine/types.js';
import type { DayRecord } from '../../progress/daily-records.js';
import { minutesLeftToday } from '../../progress/days.js';
import { type Stats, statsOf } from '../../progress/history.js';
import { isAtPar } from '../../progress/tries.js';
import { sentences, type Words } from '../game/text/words.js';
import { wrapperWords } from '../wrapper/messages.js';
import { sayVerdict } from '../wrapper/tries.js';
import { localeOf, sayDate, sayDuration } from './dates.js';
import { linkTo } from './link.js';
import { dailyWords, type DailyValues } from './messages.js';
import type { DailySnapshot } from './snapshot.js';
import { squaresOf } from './squares.js';

/** Each render of an ending asks for the figures, and years of marks are too many to count each time. */
const counted = new WeakMap<object, { readonly today: string; readonly stats: Stats }>();

export function statsIn({ settings, state }: DailySnapshot): Stats {
  const { marks } = state.records;
  const today = settings.dayAt(Date.now());
  if (counted.get(marks)?.today !== today) counted.set(marks, { today, stats: statsOf(marks, today) });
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
  const say = dailyWords(snapshot.settings.game);
  const { streak, bestStreak } = statsIn(snapshot);
  return `${say.streak()} ${streak}${say.separator()}${say.bestStreak()} ${bestStreak}.`;
}

/** Says when there is another puzzle: after midnight, or already. */
export function sayNext({ settings: { game, dayAt }, state: { day, today, records } }: DailySnapshot): string {
  const say = dailyWords(game);
  if (day < today && !records.marks[today]) return say.newDay();
  return say.nextIn({ time: sayDuration(localeOf(game), minutesLeftToday(dayAt, Date.now())) });
}

/** Empty until the day on show is done. `heading` is the daily's `name`, and `page` is the page's address. */
export function shareTextOf({ settings, state }: DailySnapshot, heading: string, page: string): string {
  const { game, engine, link, name } = settings;
  const record = state.records.days[state.day];
  if (!record?.done) return '';
  const say = dailyWords(game);
  const title = heading || game.words<{ title: void }>().title();
  return [
    title + say.separator() + sayDate(localeOf(game), state.day, { dateStyle: 'long' }),
    sentences(`${sayVerdict(wrapperWords(game), record)}.`, sayScore(say, engine, record.round)),
    ...rowsOf(engine, record),
    linkTo(link, page, name, state.day),
  ].join('\n');
}
