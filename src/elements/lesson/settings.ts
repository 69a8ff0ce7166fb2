import { isDaily, readSeed } from '../../engine/seed.js';
import type { SettingValue } from '../../engine/text.js';
import { attempt } from '../../progress/attempt.js';
import { type Lesson, lessonOf } from '../../progress/lesson-work.js';
import { dealForLesson, type DealtGame, MOST_GAMES } from '../../progress/progress-text.js';
import type { SettingProps } from '../game/frameworks.js';
import { type GivenSettings, needsTallBox, readNote } from '../game/round/settings.js';
import { wordCode } from '../game/text/words.js';
import type { WrappedGame } from '../game/wrapper.js';
import { refuse, type WrapperError } from '../wrapper/errors.js';
import { overridesFor, readStorageKey, readTries, staysInMemory, trimmed } from '../wrapper/settings.js';
import { lessonWords } from './messages.js';
import type { LESSON_SETTINGS } from './table.js';

declare module '../wrapper/errors.js' {
  interface WrapperCodes {
    'in-game': true;
    'too-many-games': true;
    'bad-hand-in': true;
  }
}

/** Makes the whole address of a hand-in from its progress. */
export type HandInLink = (progress: string) => string;

type LessonElement = HTMLElement &
  Omit<SettingProps<typeof LESSON_SETTINGS>, 'handIn'> & { handIn: SettingValue | HandInLink };

/** What the attributes of a `<topcard-lesson>` and of its games mean. */
export interface LessonSettings {
  readonly lesson: Lesson;
  /** These two lists are in the same order as `lesson.games`. */
  readonly elements: readonly WrappedGame[];
  readonly overrides: readonly GivenSettings[];
  /** Whether any of the games needs the taller box. */
  readonly isTall: boolean;
  readonly name: string;
  readonly student: string;
  readonly storageKey: string;
  readonly isInMemory: boolean;
  /** What a hand-in link starts with, or the function that makes it. It is empty when there is none. */
  readonly handIn: string | HandInLink;
}

/** What came of dealing, by the game's tag and settings. A refusal is kept too, since finding one can take a long search. */
export type DealCache = Map<string, { readonly value?: DealtGame; readonly error?: WrapperError }>;

/** The way to the other games lies in each game's bar, so a game that cannot be dealt is an error of the whole lesson. */
function deal(game: WrappedGame, number: number, cache: DealCache): DealtGame {
  const { element, engine, settings } = game;
  const refuseGame = (setting: string, value: unknown, message: string, cause: string): never =>
    refuse(setting, value, 'in-game', `In game ${number}: ${message}`, { number, cause });

  const key = element.localName + JSON.stringify(settings);
  // An editor may try any number of settings, so the cache is not left to grow.
  if (cache.size > 4 * MOST_GAMES) cache.clear();
  if (!cache.has(key))
    cache.set(
      key,
      attempt(() => {
        readNote(settings);
        return dealForLesson(engine, settings);
      }),
    );
  const { value, error } = cache.get(key)!;
  if (error) refuseGame(error.setting, error.value, error.message, wordCode(game.words(), error.code, error.params));
  const isFixed = !value!.fresh.seed || (readSeed(settings.seed) && !isDaily(settings.seed));
  if (!isFixed)
    refuseGame('seed', settings.seed ?? '', 'It needs a deal or a fixed seed.', lessonWords(game).notFixed());
  return value!;
}

/** Throws a `SettingsError`. Returns nothing while there is no game. All that can be checked without dealing comes first. */
export function readLessonSettings(
  element: LessonElement,
  elements: readonly WrappedGame[],
  cache: DealCache,
): LessonSettings | undefined {
  const limit = readTries(element.tries);
  const storageKey = readStorageKey(element.storageKey);
  const isInMemory = staysInMemory(element.storage);
  const handIn = typeof element.handIn === 'function' ? element.handIn : trimmed(element.handIn);
  const most = MOST_GAMES;
  if (elements.length > most)
    refuse('games', elements.length, 'too-many-games', `A lesson may have at most ${most} games.`, { most });
  if (typeof handIn === 'string' && !/^(https?:\/\/|$)/i.test(handIn))
    refuse('hand-in', element.handIn, 'bad-hand-in', 'It must be a web address.');
  if (!elements.length) return undefined;

  const overrides = elements.map((game) => overridesFor(element.localName, game));
  const dealt = elements.map((game, index) => deal(game, index + 1, cache));
  const isTall = dealt.some(({ engine, fresh }, index) => needsTallBox(engine, elements[index]!.settings, fresh));
  const lesson = lessonOf(dealt, limit);
  const [name, student] = [trimmed(element.name), trimmed(element.student)];
  return { lesson, elements, overrides, isTall, name, student, storageKey, isInMemory, handIn };
}
