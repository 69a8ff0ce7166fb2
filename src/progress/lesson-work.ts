// A student's work on a lesson. It is filed by deal, so it outlives any change that a page makes to its elements.
import {
  BLANK_ENTRY,
  type DealtGame,
  type Entries,
  entriesIn,
  fingerprintOf,
  joinParts,
  type Part,
  readEntry,
  writeEntry,
} from './progress-text.js';
import { further, isUnderWay, limitFor, reopened, type Tries, withinLimit } from './tries.js';

export interface LessonGame extends DealtGame {
  /** The fingerprint of the deal and its rules, under which the work is filed. */
  readonly deal: string;
  /** How many earlier games have the same deal, and how many games have it in all. */
  readonly copy: number;
  readonly copies: number;
  /** Tells the game from every other in its lesson. */
  readonly id: string;
}

/** A lesson as its page has set it. */
export interface Lesson {
  readonly games: readonly LessonGame[];
  /** How many tries each game has. */
  readonly limit: number;
}

export interface LessonWork {
  /** Entries stay when their games are taken away, so a game that is put back finds its work again. */
  readonly entries: Entries;
  /** Counts the times that all the work has been replaced. Work with a lower count can never come back. */
  readonly generation: number;
}

export interface Score {
  readonly solved: number;
  readonly total: number;
}

export function lessonOf(dealt: readonly DealtGame[], limit: number): Lesson {
  const deals = dealt.map((game) => fingerprintOf(game));
  const games = dealt.map((game, index) => {
    const deal = deals[index]!;
    const countIn = (some: readonly string[]): number => some.filter((other) => other === deal).length;
    const copy = countIn(deals.slice(0, index));
    return { ...game, deal, copy, copies: countIn(deals), id: `${deal}#${copy}` };
  });
  return { games, limit };
}

interface Replay {
  readonly entry: string;
  readonly tries: Tries;
}

/** The last entry that was replayed for each game. A move changes one game, so the others need not be replayed. */
const replayed = new WeakMap<LessonGame, Replay>();

/** A game whose entry no longer replays, as when its budget has been tightened, is open again. */
function replay(game: LessonGame, entry = BLANK_ENTRY): Replay {
  try {
    if (replayed.get(game)?.entry !== entry) replayed.set(game, { entry, tries: readEntry(game, entry) });
    return replayed.get(game)!;
  } catch {
    return replay(game);
  }
}

/**
 * Which of its deal's entries is a game's own. Games with the same deal cannot be told apart, so when one of them has
 * been removed, the entry that has got least far is the one left out.
 */
function placeOf({ entries }: LessonWork, game: LessonGame): number {
  const all = entries[game.deal] ?? [];
  if (all.length <= game.copies) return game.copy;
  const kept = all.map((entry, place) => ({ place, tries: replay(game, entry).tries }));
  while (kept.length > game.copies) {
    const least = kept.reduce((one, other) => (further(one.tries, other.tries, Infinity) === one.tries ? other : one));
    kept.splice(kept.indexOf(least), 1);
  }
  return kept[game.copy]!.place;
}

const replayIn = (work: LessonWork, game: LessonGame): Replay =>
  replay(game, work.entries[game.deal]?.[placeOf(work, game)]);

export const limitIn = ({ limit }: Lesson, { engine, fresh }: LessonGame): number => limitFor(engine, fresh, limit);

/** Lowering the limit closes a game that has used that many tries, and raising it reopens one that ran out of them. */
function underLimit(lesson: Lesson, game: LessonGame, tries: Tries): Tries {
  const limit = limitIn(lesson, game);
  return withinLimit(reopened(game.engine, tries, limit), limit);
}

export const triesIn = (lesson: Lesson, work: LessonWork, game: LessonGame): Tries =>
  underLimit(lesson, game, replayIn(work, game).tries);

/** One deal's entries, with blanks for the games that come before `place` and have not been touched. */
const withEntry = (all: readonly string[], place: number, entry: string): string[] =>
  Array.from({ length: Math.max(all.length, place + 1) }, (_, at) => (at === place ? entry : (all[at] ?? BLANK_ENTRY)));

export function withTries(work: LessonWork, game: LessonGame, tries: Tries): LessonWork {
  const all = withEntry(work.entries[game.deal] ?? [], placeOf(work, game), writeEntry(game, tries));
  return { ...work, entries: { ...work.entries, [game.deal]: all } };
}

/** Whether any deal has been touched, also one that the lesson no longer has. */
export const hasWork = (work: LessonWork | undefined): work is LessonWork =>
  Object.values(work?.entries ?? {}).some((all) => all.some((entry) => entry !== BLANK_ENTRY));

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

/** What the lesson shows of each of its games. */
const partsOf = (lesson: Lesson, work: LessonWork): Part[] =>
  lesson.games.map((game) => {
    const { entry, tries } = replayIn(work, game);
    const limited = underLimit(lesson, game, tries);
    return [game.deal, limited === tries ? entry : writeEntry(game, limited)];
  });

/** The text for a teacher, which has only the lesson's present games. */
export const handInProgressOf = (lesson: Lesson, work: LessonWork): string => joinParts(partsOf(lesson, work));

/** The text to resume from. It also has the work on games that have been taken away, in case they are put back. */
export function progressOf(lesson: Lesson, work: LessonWork): string {
  const shown = new Set(lesson.games.map((game) => `${game.deal} ${placeOf(work, game)}`));
  const spares = Object.keys(work.entries)
    .sort()
    .flatMap((deal) =>
      work.entries[deal]!.flatMap((entry, place): Part[] =>
        entry === BLANK_ENTRY || shown.has(`${deal} ${place}`) ? [] : [[deal, entry]],
      ),
    );
  return joinParts(partsOf(lesson, work), spares);
}

/** Throws a `SettingsError` for a text that is no progress, or has none of the lesson's deals. */
export const workIn = ({ games }: Lesson, progress: unknown, generation = 0): LessonWork => ({
  entries: entriesIn(games, progress),
  generation,
});

/**
 * Joins two accounts of the work, game by game. Work on a deal that the lesson does not have cannot be compared. Only
 * another version of the lesson can have added to it, so `stored` is taken to be the further.
 */
export function mergeWork(lesson: Lesson, ours: LessonWork, stored: LessonWork): LessonWork {
  if (ours.generation !== stored.generation) return ours.generation > stored.generation ? ours : stored;
  const entries = { ...ours.entries, ...stored.entries };
  for (const game of lesson.games.filter(({ copy }) => !copy)) {
    const triesOf = (entry: string): Tries => replay(game, entry).tries;
    ours.entries[game.deal]?.forEach((entry, place) => {
      const all = entries[game.deal]!;
      if (entry === all[place] || entry === BLANK_ENTRY) return;
      const ourTries = triesOf(entry);
      if (further(ourTries, triesOf(all[place] ?? BLANK_ENTRY), Infinity) === ourTries)
        entries[game.deal] = withEntry(all, place, entry);
    });
  }
  return { ...ours, entries };
}
