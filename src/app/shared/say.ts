// The words of a player's page. The build puts those of the page's language into the page itself.
import type { Plural, Words } from '../words/en.js';

export type MessageName = keyof Words['script'];
type Values = Readonly<Record<string, string | number>>;

const { lang, dir } = document.documentElement;
const MESSAGES = JSON.parse(document.querySelector('#words')!.textContent) as Record<MessageName, string | Plural>;
const plurals = new Intl.PluralRules(lang);

/** In right-to-left text, a value such as a seed or a file name is isolated so that it keeps its own order. */
const write = (value: string | number): string =>
  dir === 'rtl' && typeof value === 'string' ? `\u2068${value}\u2069` : String(value);

/** A message with its values filled in. If it has plural forms, `count` chooses among them. */
export function say(name: MessageName, values: Values = {}): string {
  const message = MESSAGES[name];
  const form = typeof message === 'string' ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return form.replace(/\{(\w+)\}/g, (_, key: string) => write(values[key]!));
}
