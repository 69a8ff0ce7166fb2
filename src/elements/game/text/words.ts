import type { CommonValues, GameValues } from './messages.js';
import type { Wording } from './wording.js';

/** The named values of every message, by section. Each game adds its own section. */
export interface MessageValues {
  common: CommonValues;
}

/** A whole language, as each of Topcard's own must be. */
export type Translation = { [Section in keyof MessageValues]: Wording<MessageValues[Section]> };

/** Any subset of a language. */
export type Messages = { [Section in keyof MessageValues]?: Partial<Translation[Section]> };

/** What a page's own `Locale` may leave to English. Every new message or section joins these, or it would break a build. */
type OptionalSection = 'wrapper' | 'daily' | 'lesson';
type OptionalMessage =
  | ('more' | 'startKeys' | 'discardRound' | 'yes' | 'keepPlaying' | 'solution' | 'tip')
  | ('undo' | 'hint' | 'undone' | 'hintMove' | 'noHint' | 'hintFailed' | 'assisted')
  | ('twoPiles' | 'onPile' | 'pileFromTop' | 'noRoom' | 'notTogether')
  | ('jamGoal' | 'jamRule' | 'jam' | 'jammed' | 'wrongJam' | 'unwinnable')
  | ('mixedReleases' | 'writeMoves')
  | ('close' | 'play' | 'fullRules' | 'keys' | 'restartRound' | 'undoAdvice' | 'restartAdvice')
  | ('showLoss' | 'showBetter' | 'watchLoss' | 'playingOn' | 'rewound')
  | ('helpMove' | 'helpWin' | 'helpLose' | 'helpSend' | 'helpPush' | 'helpBury' | 'helpPushEither' | 'helpRoom')
  | ('refusalCost' | 'pileNumber' | 'noRoomYet' | 'stuck' | 'otherPile' | 'dragBuries' | 'madeRefused')
  | keyof typeof REFINES;

/**
 * Each of these messages says more exactly what an older one said. A page that has worded only the older one keeps its
 * own words, and is not given English in their place.
 */
const REFINES = {
  madeMove: 'move',
  madeSend: 'sendCard',
  madePush: 'pushCard',
  pushOnPile: 'onPile',
  madePushOnPile: 'onPile',
  madePop: 'popCard',
  madeJam: 'jam',
  callJam: 'jam',
  pushOnCard: 'pushCard',
  pushOnEmpty: 'pushCard',
  twoPileGoal: 'goal',
} as const;

/** A page's own language. */
export type Locale = Messages & {
  [Section in Exclude<keyof MessageValues, OptionalSection>]: Omit<Translation[Section], OptionalMessage>;
};

/** The common messages and one game's, each ready to call. */
export type Words<Values = GameValues> = {
  readonly [Name in keyof (CommonValues & Values)]: (values: (CommonValues & Values)[Name]) => string;
};

type Source = Record<string, Record<string, unknown> | undefined> | null | undefined;

/** Looks a message up in the sources, in order, when it is called. One that fails gives way to the next source's. */
export const wordsFrom = <Values>(sources: readonly unknown[], sectionOf: (name: string) => string): Words<Values> =>
  new Proxy({} as Words<Values>, {
    get:
      (_, name: string) =>
      (values = {}) => {
        const section = sectionOf(name);
        for (const source of sources as Source[]) {
          try {
            const messages = source?.[section];
            const message = messages?.[name] ?? messages?.[REFINES[name as keyof typeof REFINES]];
            const text: unknown =
              typeof message === 'function' ? (message as (values: object) => unknown)(values) : message;
            if (typeof text === 'string') return text;
          } catch (error) {
            console.error(`Topcard message ${section}.${name}:`, error);
          }
        }
        return undefined;
      },
  });

/** The message that is named after a code: `out-of-moves` is worded by `outOfMoves`. */
export const wordCode = (say: Words, code: string, values?: object): string =>
  (say as unknown as Record<string, (values?: object) => string>)[
    code.replace(/-./g, (part) => part[1]!.toUpperCase())
  ]!(values);

/** Joins the words that apply, as in a list of classes. */
export const spaced = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

/** Joins the sentences that apply. */
export const sentences = spaced;
