// Reads and writes the settings in an address. An address may have been typed by hand, copied out of HTML, or cut from
// an email with the sentence's full stop. One that `URLSearchParams` wrote is always read exactly as it was written.
import { merged, TABLES } from '~/games';

/** Setting names and their values. */
export type Values = Readonly<Record<string, string>>;

/** The tags' settings and a lesson link's own. In a `sum`, `+` is not a space, and the values of a repeated `list` add up. */
const KNOWN = merged([{ notes: { kind: 'text' }, id: { kind: 'text' } }, ...Object.values(TABLES)]);

/** `&` as HTML and JSON write it, escaped any number of times. WordPress writes `&#038;`. */
const ESCAPED_AND = /&(?:(?:amp|(?:#|%23)(?:0*38|x0*26))(?:;|%3B))+|\\u0026/gi;
/** A fragment, unless its `#` starts a value such as a hex colour. */
const FRAGMENT = /(?<!=(?:%22|%27)?)#[^&?]*|#(?![\da-f]+\b)[^&?]*/gi;
const OPENING_QUOTES = /^[\s\p{Cf}"'`\p{Pi}\p{Pf}„]+/u;
const CLOSING_MARK = /[\s\p{Cf}"'`\p{Pi}\p{Pf}.,;:!?…。、)\]>]/u;
const BRACKETS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '>': '<' };
/** Longer than any sentence's ending. */
const MOST_CLOSING_MARKS = 10;
/** The seeds that the app's links hold: `daily`, a number, a date, or six letters with no vowel. */
const PLAIN_SEED = /^(?:daily|[\d-]+|[b-df-hj-np-tv-z\d]{6})$/i;
/** How much of a value an error message repeats. */
const LONGEST_QUOTE = 40;

/** The named values that are not blank, in the order of `names`. */
export const pick = (values: Values, names: readonly string[]): Values =>
  Object.fromEntries(names.flatMap((name) => (values[name]?.trim() ? [[name, values[name]]] : [])));

export const quote = (value: string): string => `“${value.slice(0, LONGEST_QUOTE)}”`;

/** Reads a setting that is a switch, such as `daily=1`. */
export const isOn = (value = ''): boolean => !/^(0|off|no|false|)$/i.test(value);

const decode = (text: string): string => new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('')!;
const decodeAgain = (text: string): string => decode(text.replaceAll('+', '%2B'));

/** Drops the end of the sentence that an address stood in. A bracket that the value opened is its own. */
function withoutEnding(value: string): string {
  let rest = value;
  for (let count = 0; count < MOST_CLOSING_MARKS && rest.length > 1; count++) {
    const mark = rest.at(-1)!;
    if (!CLOSING_MARK.test(mark) || (BRACKETS[mark] && rest.includes(BRACKETS[mark]))) break;
    rest = rest.slice(0, -1);
  }
  return rest;
}

/** A value with no quotes round it and no sentence's ending after it. */
export const bare = (value: string): string => withoutEnding(value.replace(OPENING_QUOTES, '')) || value;

function readValue(name: string, written: string, isLast: boolean): string {
  if (KNOWN[name]?.kind === 'text') {
    const text = decode(written).trim();
    // "hello!" is a seed of its own, but nobody means "42)." as one.
    return isLast && PLAIN_SEED.test(withoutEnding(text)) ? withoutEnding(text) : text;
  }
  const hasTypedPlus = KNOWN[name]?.kind === 'sum' && !/%(?:25)*2B/i.test(written);
  const value = decode(hasTypedPlus ? written.replace(/\+(?=(?:%20)*\d)/, '%2B') : written);
  return bare(decodeAgain(value));
}

/** Each `name=value` of an address, still escaped. */
function split(address: string, names: readonly string[]): string[] {
  // With no `=` at all, the whole query has been escaped as if it were one value.
  const query = address.includes('=') ? address : decodeAgain(address);
  // A mark that a value may hold separates two settings only when a name and a bare `=` follow it.
  const otherAnd = new RegExp(`(?:[;,+#]|%20|%26(?:amp%3B)*)(?=(?:${names.join('|')})=)|\\?(?=[\\w-]+=)|^\\?+`, 'gi');
  return query.replace(ESCAPED_AND, '&').replace(otherAnd, '&').replace(FRAGMENT, '').split('&');
}

/**
 * The named settings that an address holds, in the order of `names` and without blanks.
 * Throws an error for the visitor to read when a setting has two different values.
 */
export function readAddress({ search, hash }: Pick<URL, 'search' | 'hash'>, names: readonly string[]): Values {
  const found = new Map<string, string>();
  split(search + hash, names).forEach((pair, index, pairs) => {
    const [written = '', ...rest] = pair.split('=');
    const name = bare(decode(written)).toLowerCase().replaceAll('_', '-');
    const value = names.includes(name) ? readValue(name, rest.join('='), index === pairs.length - 1) : '';
    const first = found.get(name);
    if (!value.trim() || first?.toLowerCase() === value.toLowerCase()) return;
    if (first && KNOWN[name]?.kind !== 'list') {
      const example = writeAddress({ [name]: first.slice(0, LONGEST_QUOTE) });
      throw new Error(
        `This address sets ${name} twice, to ${quote(first)} and ${quote(value)}. Keep one, as in ?${example}`,
      );
    }
    found.set(name, first ? `${first} ${value}` : value);
  });
  return pick(Object.fromEntries(found), names);
}

function writePairs(values: Values): string {
  const pairs = Object.entries(values)
    .map(([name, value]) => [name, value.trim()] as [string, string])
    .filter(([, value]) => value);
  const [name = '', last = ''] = pairs.at(-1) ?? [];
  // A closing `&` shows a reader, and a mail program, that the text's last mark is part of it.
  return `${new URLSearchParams(pairs)}${KNOWN[name]?.kind === 'text' && withoutEnding(last) !== last ? '&' : ''}`;
}

/**
 * What follows the `?` of an address that `readAddress` reads as these values. Those that may be longer than a server
 * takes can be given apart, and go in the fragment.
 */
export const writeAddress = (values: Values, inFragment: Values = {}): string =>
  writePairs(values) + writePairs(inFragment).replace(/^./, '#$&');

/** Puts settings in the address bar, in place of those there. A fragment stays if it names a place on the page. */
export function showAddress(values: Values, inFragment?: Values): void {
  const query = writeAddress(values, inFragment);
  const fragment = !query.includes('#') && document.getElementById(location.hash.slice(1)) ? location.hash : '';
  const address = `${query && `?${query}`}${fragment}`;
  if (address === location.search + location.hash) return;
  // The whole address is given, because a path that starts with `//` would be taken for another host.
  history.replaceState(history.state, '', location.href.replace(/[?#].*/, '') + address);
}
