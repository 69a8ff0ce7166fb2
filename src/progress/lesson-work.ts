// A student's work on a lesson. It is filed by deal, so it outlives any change that a page makes to its elements.
import {
  BLANK_ENTRY,
  dealName,
  type DealtGame,
  fingerprintOf,
  joinEntries,
  readEntry,
  splitEntries,
  writeEntry,
} from './progress-text.js';
import { further, isUnderWay, limitFor, type Tries, withinLimit } from './tries.js';

export interface LessonGame extends DealtGame {
  /** The deal and its rules, with a count if the lesson sets the same deal more than once. */
  readonly id: string;
}

/** A lesson as its page has set it. */
export interface Lesson {
  readonly games: readonly LessonGame[];
  readonly fingerprint: string;
  /** How many tries each game has. */
  readonly limit: number;
}

export interface LessonWork {
  /** Each game's entry in the progress text, by the game's `id`. Entries stay when their games are taken away. */
  readonly entries: Readonly<Record<string, string>>;
  /** Counts the times that all the work has been replaced. Work with a lower count can never come back. */
  readonly generation: number;
}

export interface Score {
  readonly solved: number;
  readonly total: number;
}

export function lessonOf(dealt: readonly DealtGame[], limit: number): Lesson {
  const names = dealt.map(({ fresh }) => dealName(fresh));
  const games = dealt.map((game, index) => {
    const repeats = names.slice(0, index).filter((name) => name === names[index]).length;
    return { ...game, id: `${names[index]}#${repeats}` };
  });
  return { games, fingerprint: fingerprintOf(games), limit };
}

const entryOf = ({ entries }: LessonWork, { id }: LessonGame): string => entries[id] ?? BLANK_ENTRY;

/** The last entry that was replayed for each game. A move changes one game, so the others need not be replayed. */
const replayed = new WeakMap<LessonGame, { readonly entry: string; readonly tries: Tries }>();

/** A game whose entry no longer replays, as when its budget has been tightened, is open again. */
function replay(game: LessonGame, entry: string): { readonly entry: string; readonly tries: Tries } {
  try {
    if (replayed.get(game)?.entry !== entry) replayed.set(game, { entry, tries: readEntry(game, entry) });
    return replayed.get(game)!;
  } catch {
    return replay(game, BLANK_ENTRY);
  }
}

export const limitIn = ({ limit }: Lesson, { engine, fresh }: LessonGame): number => limitFor(engine, fresh, limit);

export const triesIn = (lesson: Lesson, work: LessonWork, game: LessonGame): Tries =>
  withinLimit(replay(game, entryOf(work, game)).tries, limitIn(lesson, game));

export const withTries = (work: LessonWork, game: LessonGame, tries: Tries): LessonWork => ({
  ...work,
  entries: { ...work.entries, [game.id]: writeEntry(game, tries) },
});

export function scoreOf(lesson: Lesson, work: LessonWork): Score {
  const solved = lesson.games.filter((game) => triesIn(lesson, work, game).done === 'solved');
  return { solved: solved.length, total: lesson.games.length };
}

const openGames = (lesson: Lesson, work: LessonWork): LessonGame[] =>
  lesson.games.filter((game) => !triesIn(lesson, work, game).done);

/** The game to come back to: one that is under way, or else the first that is not done. */
export function gameToResume(lesson: Lesson, work: LessonWork): LessonGame | undefined {
  const open = openGames(lesson, work);
  return open.find((game) => isUnderWay(triesIn(lesson, work, game).round)) ?? open[0];
}

/** The next game that is not done. After the last game, the search starts again at the first. */
export function openGameAfter(lesson: Lesson, work: LessonWork, game: LessonGame): LessonGame | undefined {
  const open = openGames(lesson, work);
  return open.find((other) => lesson.games.indexOf(other) > lesson.games.indexOf(game)) ?? open[0];
}

/** The text for a page or a teacher. It says what the lesson shows, so it can always be restored. */
export function progressOf(lesson: Lesson, work: LessonWork): string {
  const entries = lesson.games.map((game) => {
    const { entry, tries } = replay(game, entryOf(work, game));
    const limited = withinLimit(tries, limitIn(lesson, game));
    return limited === tries ? entry : writeEntry(game, limited);
  });
  return joinEntries(entries, lesson.fingerprint);
}

/** The text for storage. It keeps an entry that no longer replays, in case the page changes its budget back. */
export const storedProgressOf = (lesson: Lesson, work: LessonWork): string =>
  joinEntries(
    lesson.games.map((game) => entryOf(work, game)),
    lesson.fingerprint,
  );

/** Throws a `SettingsError` for a text that is no progress, or is for other deals. */
export function workIn({ games }: Lesson, progress: unknown, generation: number): LessonWork {
  const entries = splitEntries(games, progress);
  return { entries: Object.fromEntries(games.map(({ id }, index) => [id, entries[index]!])), generation };
}

/** Joins two accounts of the work, game by game. Where they are level, `ours` is taken to be the newer. */
export function mergeWork({ games }: Lesson, ours: LessonWork, stored: LessonWork): LessonWork {
  if (ours.generation !== stored.generation) return ours.generation > stored.generation ? ours : stored;
  const entries = { ...stored.entries, ...ours.entries };
  for (const game of games) {
    const [ourEntry, storedEntry] = [entries[game.id], stored.entries[game.id]];
    if (!ourEntry || !storedEntry || ourEntry === storedEntry) continue;
    const ourTries = replay(game, ourEntry).tries;
    if (further(ourTries, replay(game, storedEntry).tries) !== ourTries) entries[game.id] = storedEntry;
  }
  return { ...ours, entries };
}
