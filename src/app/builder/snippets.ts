// What the builder gives an owner to paste: a script snippet, an iframe snippet or a WordPress shortcode.
import { isOn, type Values, writeAddress } from '../shared/address.js';
import { GAMES, TAGS } from '../games/index.js';
import { fixedScheme, styleOf, tagsOf } from '../embed/game.js';
import { titleOf } from '../shared/locales.js';
import { element, escape, frameTag, here, SHARING } from '../shared/markup.js';
import { type Embedding, Refusal, thoseGiving } from '../embed/settings.js';
import { isWholeAddress, linkFrom } from '../embed/share-link.js';

/** The width to which a game grows on a page, and so in the preview. */
const WIDEST = 544;

const frameAddress = (values: Values): string => here(`embed.html?${writeAddress(values)}`);

/** A game and an iframe both hide their content, so this shows only where an editor has stripped the script or the tag. */
function fallbackLink(embedding: Embedding): string {
  const { game, lang = 'en' } = embedding;
  const title = titleOf(game, lang);
  return element('a', { href: frameAddress(embedding) }, escape(lang === 'en' ? `Play ${title}` : title));
}

export function scriptSnippet(embedding: Embedding): string {
  const { game, lang = 'en' } = embedding;
  const tags = tagsOf(embedding);
  const style = styleOf(embedding);
  const link = fallbackLink(embedding);
  return [
    element('script', { src: here(`${tags.daily ? 'topcard' : game}.js`) }),
    ...(lang === 'en' ? [] : [element('script', { src: here(`locales/${lang}.js`) })]),
    tags.daily
      ? element('topcard-daily', { ...tags.daily, style }, element(game, tags.game, link))
      : element(game, { ...tags.game, style }, link),
  ].join('\n');
}

/** Throws a `Refusal` for a link to share that the iframe could not be sure of. */
export function frameSnippet(given: Embedding, height: number): string {
  const typed = given['share-url'];
  const link = typed ? linkFrom(given.origin, typed) : '';
  if (typed && !link) throw new Refusal('share-url', typed);
  const embedding: Embedding = { ...given, 'share-url': link };
  // The tag and its page must have one colour scheme, or the frame is opaque. The page's is light unless it is told.
  const scheme = fixedScheme(embedding);
  const isDaily = isOn(embedding.daily);
  const attributes = {
    src: frameAddress({ ...embedding, 'frame-scheme': scheme === 'dark' ? scheme : '' }),
    title: titleOf(embedding.game, embedding.lang),
    allow: isDaily ? SHARING : '',
    // With no link to share, the iframe shares the page that it is on. By default it is told only that page's origin.
    referrerpolicy: isDaily && !isWholeAddress(link) ? 'no-referrer-when-downgrade' : '',
  };
  return frameTag(attributes, height, scheme, { widest: WIDEST, fallback: fallbackLink(embedding) });
}

/** WordPress ends a shortcode at a square bracket, and drops backslashes from its values. */
const escapeForShortcode = (value: string): string =>
  value.replace(/["&<>[\]\\]/g, (character) => `&#${character.charCodeAt(0)};`);

export function shortcode(embedding: Embedding): string {
  const { game, theme = '', daily } = embedding;
  const { sizes, grades } = GAMES[game].rules.choices({ piles: embedding.piles });
  const defaults: Partial<Values> = {
    game: TAGS[0],
    lang: 'en',
    cards: String(sizes.usual),
    difficulty: grades?.usual,
  };
  const attributes = [
    ...Object.entries({ game, daily: isOn(daily) ? '' : 'no', theme }),
    ...thoseGiving('attribute', embedding),
    ...thoseGiving('daily', embedding),
  ].filter(([name, value]) => value && value !== defaults[name]);
  return `[topcard${attributes.map(([name, value]) => ` ${name}="${escapeForShortcode(value)}"`).join('')}]`;
}
