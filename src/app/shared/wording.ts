// How all of the site's words are held and filled in. The words themselves are in `words/`.
import { dateLocale } from '~/browser/dates';

/** The forms of a message, by the categories of `Intl.PluralRules`. Its `{count}` chooses among them. */
export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

/** Messages by name. In each, `{name}` stands for a value. */
export type Messages = Readonly<Record<string, string | Plural>>;

/** The shape that another language gives to a table of English messages. */
export type Translation<English extends Messages> = {
  readonly [Name in keyof English]: English[Name] extends string ? string : Plural;
};

/** A value of a message. A list is written out as one, such as "2, 3 and 5". */
type Value = string | number | readonly (string | number)[];

/** Gives a message with its values filled in. */
export type Say<Name> = (name: Name, values?: Readonly<Record<string, Value>>) => string;

/** The languages of the site and of the games, in the order of the switch. */
export const LANGUAGES = ['en', 'es', 'de', 'ja', 'ar'] as const;
export type Language = (typeof LANGUAGES)[number];
const RIGHT_TO_LEFT = ['ar'];

/** The language that is shown for a tag: `es` for `es-MX`, and `en` where there is no translation. */
export const shownLanguage = (tag: string): Language =>
  LANGUAGES.find((language) => language === tag.toLowerCase().split(/[-_]/)[0]) ?? 'en';

export const isRightToLeft = (language = 'en'): boolean => RIGHT_TO_LEFT.includes(language);

function write(value: Value, language: string): string {
  if (typeof value === 'object') return new Intl.ListFormat(dateLocale(language)).format(value.map(String));
  // In right-to-left text, a value such as a seed or a file name is isolated so that it keeps its own order.
  return isRightToLeft(language) && typeof value === 'string' ? `\u2068${value}\u2069` : String(value);
}

/** Words a table of messages in its language. */
export function wording<Table extends Messages>(messages: Table, language = 'en'): Say<keyof Table> {
  let plurals: Intl.PluralRules | undefined;
  const formOf = (message: Plural, count: number): string => {
    plurals ??= new Intl.PluralRules(language);
    return message[plurals.select(count)] ?? message.other;
  };
  return (name, values = {}) => {
    const message: string | Plural = messages[name]!;
    const form = typeof message === 'string' ? message : formOf(message, Number(values.count));
    return form.replace(/\{(\w+)\}/g, (_, key: string) => write(values[key]!, language));
  };
}
