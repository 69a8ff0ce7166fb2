import type { CommonValues, GameValues, Wording } from './messages.js';

/** The named values of every message, by section. Each game adds its own section. */
export interface MessageValues {
  common: CommonValues;
}

/** A whole language, as each of Topcard's own must be. */
export type Translation = { [Section in keyof MessageValues]: Wording<MessageValues[Section]> };

/** Any subset of a language. */
export type Messages = { [Section in keyof MessageValues]?: Partial<Translation[Section]> };

/** A page's own language. English stands in for any message that it leaves out. */
export type Locale = Messages;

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
            const message = source?.[section]?.[name];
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

export const inCamelCase = (name: string): string => name.replace(/-./g, (part) => part[1]!.toUpperCase());

/** The message that is named after a code: `out-of-moves` is worded by `outOfMoves`. */
export const wordCode = (say: Words, code: string, values?: object): string =>
  (say as unknown as Record<string, (values?: object) => string>)[inCamelCase(code)]!(values);

/** Joins the words that apply, as in a list of classes. */
export const spaced = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

/** Joins the sentences that apply. */
export const sentences = spaced;
