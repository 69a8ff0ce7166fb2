// What a site owner can set. The builder's form, its address and the iframe's address all use these names.
import { ANY_GAME, DAILY_SETTINGS, type Tag, TAGS } from '~/games';
import { bare, isOn, quote, type Values, writeAddress } from '../shared/address.js';
import { here } from '../shared/markup.js';
import { shownLanguage } from '../shared/wording.js';
import { THEMES } from './themes.js';

interface Setting {
  /** What the setting becomes: an attribute of the game, an attribute of the daily around it, or a colour. */
  readonly gives?: 'attribute' | 'daily' | 'colour';
  /** Normalises a value, or gives nothing if it cannot be used. If there is no `read`, the game checks the value. */
  readonly read?: (value: string) => string | undefined;
  /** Ends the sentence "Use ...". */
  readonly allowed?: string;
}

const oneOf = (choices: readonly string[]): Setting => ({
  read: (value) => choices.find((choice) => choice === value.toLowerCase().replace(/[\s_]+/g, '-')),
  allowed: new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices),
});

/** Only a name or a hex code: other CSS could fetch from elsewhere. The `#` may be left out. */
export function readColour(value: string): string | undefined {
  const colour = value.replace(/^[\da-f]+$/i, '#$&');
  return /^#?\w+$/.test(colour) && CSS.supports('color', colour) ? colour : undefined;
}

/** Whether an address with no protocol names the owner's own computer. */
export const isLocal = (address: string): boolean => /^(localhost|127\.0\.0\.1)(?![\w.-])/i.test(address);

/** With no `https://` before it, only a name with a dot or the owner's own machine counts as a site. */
function readOrigin(value: string): string | undefined {
  const hasProtocol = /^https?:/i.test(value);
  try {
    const { origin, host, username } = new URL(hasProtocol ? value : `${isLocal(value) ? 'http' : 'https'}://${value}`);
    const isNamed = hasProtocol || isLocal(value) || (host.includes('.') && !username);
    return isNamed && !/[*%,;]/.test(host) ? origin : undefined;
  } catch {
    return undefined;
  }
}

const COLOUR: Setting = { gives: 'colour', read: readColour, allowed: 'a colour’s name or hex code, such as 0b5d3b' };

const each = (names: readonly string[], setting: Setting): Record<string, Setting> =>
  Object.fromEntries(names.map((name) => [name, setting]));

const SETTINGS: Readonly<Record<string, Setting>> = {
  game: oneOf(TAGS),
  ...each(Object.keys(ANY_GAME), { gives: 'attribute' }),
  daily: { read: (value) => (isOn(value) ? '1' : '0') },
  ...each(
    Object.keys(DAILY_SETTINGS).filter((name) => name !== 'storage'),
    { gives: 'daily' },
  ),
  ...each(['share-url', 'href'], { gives: 'daily', allowed: 'the whole address, such as https://example.com/puzzle' }),
  // The daily has a `view` too. `thoseGiving` hands it the one value that is its own.
  view: { gives: 'attribute' },
  lang: { gives: 'attribute', read: shownLanguage },
  theme: oneOf(Object.keys(THEMES)),
  ...each(['board', 'text', 'card', 'card-text', 'card-red', 'accent', 'ok', 'warning'], COLOUR),
  scheme: oneOf(['light', 'dark', 'auto']),
  'frame-scheme': oneOf(['light', 'dark']),
  origin: { read: readOrigin, allowed: 'the address of one site, such as https://example.com' },
};
export const NAMES = Object.keys(SETTINGS);

/** A game as a site owner has set it up. */
export type Embedding = Values & { readonly game: Tag };

/** The error for a setting that cannot be used. Its message is written for the site's owner. */
export class EmbeddingError extends Error {
  readonly setting: string;
  /** The message after its subject, for a page that has its own name for the setting. */
  readonly reason: string;

  constructor(setting: string, value: string) {
    const reason = `${quote(value)} cannot be used. Use ${SETTINGS[setting]!.allowed}.`;
    super(`The ${setting} setting ${reason}`);
    this.setting = setting;
    this.reason = reason;
  }
}

export const isTile = ({ view = '' }: Values): boolean => view.toLowerCase() === 'tile';

/** Throws an `EmbeddingError`. The game checks its own settings. */
export function readEmbedding(values: Values): Embedding {
  const embedding: Record<string, string> = { game: TAGS[0]! };
  for (const [name, { read }] of Object.entries(SETTINGS)) {
    const value = values[name]?.trim();
    if (!value) continue;
    const spelling = read ? read(bare(value)) : value;
    if (!spelling) throw new EmbeddingError(name, value);
    embedding[name] = spelling;
  }
  return (isTile(embedding) ? { ...embedding, daily: '1' } : embedding) as Embedding;
}

/** The settings that become attributes of the game, attributes of the daily, or colours. */
export const thoseGiving = (gives: Setting['gives'], values: Values): [string, string][] =>
  Object.entries(values).filter(
    ([name]) => (name === 'view' && isTile(values) ? 'daily' : SETTINGS[name]?.gives) === gives,
  );

/** The address of the iframe's page. A year of `deals` is longer than a server takes, so it goes in the fragment. */
export const frameAddress = ({ deals = '', ...values }: Values): string =>
  here(`embed.html?${writeAddress(values, { deals })}`);
