import 'topcard';
import 'topcard/locales/ar';
import 'topcard/locales/de';
import 'topcard/locales/es';
import 'topcard/locales/ja';
import { type Attributes, createGame, type GameElement, isTag, pickFrom, type Tag, TAGS } from '../games.js';

const SETTINGS = ['seed', 'cards', 'budget', 'difficulty', 'deal', 'controls', 'lang'];
const COLOURS = ['board', 'text', 'card', 'card-text', 'card-red', 'accent', 'ok', 'warning'];

/** A game as a site owner has set it up. The builder's form and the iframe's address use the same names. */
export interface Embedding {
  readonly tag: Tag;
  readonly settings: Attributes;
  readonly colours: Attributes;
  readonly scheme: string;
  /** The one origin that the iframe posts to; empty for none. */
  readonly origin: string;
}

function refuse(name: string, value: string, allowed: string): never {
  throw new Error(`The ${name} setting “${value.slice(0, 40)}” cannot be used. Use ${allowed}.`);
}

/** Only a name or a hex code: other CSS could fetch from elsewhere. An address may leave out the `#`, which would end it. */
function readColour(name: string, value: string): string {
  const colour = value.trim().replace(/^[\da-f]+$/i, '#$&');
  return /^#?\w+$/.test(colour) && CSS.supports('color', colour)
    ? colour
    : refuse(name, value, 'a colour’s name or hex code');
}

function readOrigin(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : null;
  const isSite = url && /^https?:$/.test(url.protocol) && !/\*|%2a/i.test(url.host);
  return isSite ? url.origin : refuse('origin', value, 'the address of one site, starting with https://');
}

/** Throws an error whose message is for the site owner. The game checks its own settings. */
export function readEmbedding(values: URLSearchParams | FormData): Embedding {
  const { game = 'card-ladder', scheme = '', origin = '' } = pickFrom(values, ['game', 'scheme', 'origin']);
  const [tag, shade] = [game, scheme].map((word) => word.trim().toLowerCase()) as [string, string];
  return {
    tag: isTag(tag) ? tag : refuse('game', game, TAGS.join(' or ')),
    settings: pickFrom(values, SETTINGS),
    colours: Object.fromEntries(
      Object.entries(pickFrom(values, COLOURS)).map(([name, value]) => [name, readColour(name, value)]),
    ),
    scheme: ['', 'light', 'dark'].includes(shade) ? shade : refuse('scheme', scheme, 'light or dark'),
    origin: origin && readOrigin(origin),
  };
}

export const attributesOf = ({ settings }: Embedding): Attributes =>
  /^ar\b/i.test(settings.lang ?? '') ? { ...settings, dir: 'rtl' } : settings;

export const styleOf = ({ colours, scheme }: Embedding): string =>
  [
    ...Object.entries(colours).map(([name, colour]) => `--topcard-${name}: ${colour}`),
    scheme && `color-scheme: ${scheme}`,
  ]
    .filter(Boolean)
    .join('; ');

export function gameOf(embedding: Embedding): GameElement {
  const game = createGame(embedding.tag, attributesOf(embedding));
  game.style.cssText = styleOf(embedding);
  return game;
}
