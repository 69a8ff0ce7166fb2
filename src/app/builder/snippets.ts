// What the builder gives an owner to paste: a script snippet, an iframe snippet, or a WordPress shortcode and its CSS.
import { readShareUrl, withDayParameter } from '~/browser/share-url';
import { type Embedding, EmbeddingError, frameAddress, isTile, thoseGiving } from '../embed/settings.js';
import { attributesOf, colourProperties, fixedScheme, scriptsFor, styleOf } from '../embed/tags.js';
import { GAMES, TAGS, variantOf } from '../games/index.js';
import { isOn, type Values } from '../shared/address.js';
import { titleOf } from '../shared/locales.js';
import { element, escape, frameTag, here, SHARING } from '../shared/markup.js';
import type { Destination } from './state.js';

/** The width to which a game grows on a page, and so in the preview. */
const WIDEST = 544;
const TILE = { width: 300, height: 250 };

/** A game and an iframe both hide their content, so this shows only where an editor has stripped the script or the tag. */
function fallbackLink(embedding: Embedding): string {
  const { game, lang = 'en' } = embedding;
  const title = titleOf(game, lang);
  return element(
    'a',
    { href: embedding.href || frameAddress(embedding) },
    escape(lang === 'en' ? `Play ${title}` : title),
  );
}

function scriptSnippet(embedding: Embedding): string {
  const { game, daily } = attributesOf(embedding);
  const style = styleOf(embedding);
  const link = fallbackLink(embedding);
  return [
    ...scriptsFor(embedding).map((path) => element('script', { src: here(path) })),
    daily
      ? element('topcard-daily', { ...daily, style }, element(embedding.game, game, link))
      : element(embedding.game, { ...game, style }, link),
  ].join('\n');
}

function frameSnippet(embedding: Embedding, height: number): string {
  // The tag and its page must have one colour scheme, or the frame is opaque. The page's is light unless it is told.
  const scheme = fixedScheme(embedding);
  const attributes = {
    src: frameAddress({ ...embedding, 'frame-scheme': scheme === 'dark' ? scheme : '' }),
    title: titleOf(embedding.game, embedding.lang),
    allow: isOn(embedding.daily) && !isTile(embedding) ? SHARING : '',
  };
  const size = isTile(embedding) ? TILE : { width: WIDEST, height };
  return frameTag(attributes, size.height, scheme, { widest: size.width, fallback: fallbackLink(embedding) });
}

/** WordPress ends a shortcode at a square bracket, drops backslashes from its values, and marks up line breaks. */
const escapeForShortcode = (value: string): string =>
  value.replace(/["&<>[\]\\\n]/g, (character) => `&#${character.charCodeAt(0)};`);

function shortcode(embedding: Embedding): string {
  const { game, theme = '', daily } = embedding;
  const { cards, difficulty } = GAMES[game].rules.settingsFor(variantOf(embedding).settings);
  const defaults: Partial<Values> = { game: TAGS[0], lang: 'en', cards: cards!.usual, difficulty: difficulty?.usual };
  const attributes = [
    ...Object.entries({ game, daily: isOn(daily) ? '' : 'no', theme }),
    ...thoseGiving('attribute', embedding),
    ...thoseGiving('daily', embedding),
  ].filter(([name, value]) => value && value !== defaults[name]);
  return `[topcard${attributes.map(([name, value]) => ` ${name}="${escapeForShortcode(value)}"`).join('')}]`;
}

/** The colours that a shortcode cannot carry, if there are any. They must overrule a theme, which the plugin writes inline. */
export function wordPressCss(embedding: Embedding): string {
  const colours = colourProperties(embedding);
  const scheme = fixedScheme(embedding);
  if (!colours.length && scheme !== 'dark') return '';
  const lines = [...colours, ['color-scheme', scheme]].flatMap(([name, value]) =>
    value ? `  ${name}: ${value} !important;` : [],
  );
  return ['.wp-block-topcard-puzzle * {', ...lines, '}'].join('\n');
}

/** One of the owner's links. A `share-url` is made to open the shared day. Throws an `EmbeddingError` for one that could lead astray. */
function readLink(name: 'share-url' | 'href', embedding: Embedding, destination: Destination): string {
  const { origin, [name]: typed } = embedding;
  if (!typed) return '';
  // A path is a place on the page's own site, which an iframe knows only if it is told.
  const isPath = /^\/(?!\/)/.test(typed) && destination !== 'iframe';
  const base = isPath ? here('/') : typed.startsWith('/') ? origin : undefined;
  const link = readShareUrl(typed, base);
  if (!link) throw new EmbeddingError(name, typed);
  const whole = name === 'href' || link.includes('{day}') ? link : withDayParameter(link);
  return isPath ? whole.slice(new URL(whole).origin.length) : whole;
}

const WRITERS = { wordpress: shortcode, script: scriptSnippet, iframe: frameSnippet };

/** `height` is the game's own, in pixels. Throws an `EmbeddingError`. */
export function snippetFor(destination: Destination, embedding: Embedding, height: number): string {
  const link = isTile(embedding) ? 'href' : 'share-url';
  return WRITERS[destination]({ ...embedding, [link]: readLink(link, embedding, destination) }, height);
}
