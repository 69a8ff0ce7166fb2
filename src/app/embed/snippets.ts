import { type Values, writeAddress } from '../address.js';
import { declarations, fixedScheme, styleOf, tagsOf } from './game.js';
import { titleOf } from './languages.js';
import type { Embedding } from './settings.js';

/** Escapes all but plain ASCII too, so that a snippet means the same in a page of any encoding. */
const escape = (text: string): string =>
  text.replace(/[^ -~]|[&"<>]/gu, (character) => (character === '&' ? '&amp;' : `&#${character.codePointAt(0)};`));

function element(tag: string, attributes: Values, content = ''): string {
  const written = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escape(value)}"` : ''));
  return `<${tag}${written.join('')}>${content}</${tag}>`;
}

const here = (path: string): string => new URL(path, location.href).href;

export function scriptSnippet(embedding: Embedding): string {
  const { game, lang = 'en' } = embedding;
  const tags = tagsOf(embedding);
  const style = styleOf(embedding);
  return [
    element('script', { src: here(`${tags.daily ? 'topcard' : game}.js`) }),
    ...(lang === 'en' ? [] : [element('script', { src: here(`locales/${lang}.js`) })]),
    tags.daily
      ? element('topcard-daily', { ...tags.daily, style }, element(game, tags.game))
      : element(game, { ...tags.game, style }),
  ].join('\n');
}

export function frameSnippet(embedding: Embedding, height: number): string {
  // The tag and its page must have one colour scheme, or the frame is opaque. The page's is light unless it is told.
  const scheme = fixedScheme(embedding);
  const address = writeAddress({ ...embedding, 'frame-scheme': scheme === 'dark' ? scheme : '' });
  return element('iframe', {
    src: here(`embed.html?${address}`),
    title: titleOf(embedding.game, embedding.lang),
    allow: tagsOf(embedding).daily ? 'clipboard-write; web-share' : '',
    width: '100%',
    height: String(height),
    // Themes style every iframe as a video. A least height beats their `height: auto`, and leaves `height` to a script.
    style: declarations({
      width: '100%',
      'min-height': `${height}px`,
      'aspect-ratio': 'auto',
      border: '0',
      background: 'none',
      'color-scheme': scheme,
    }),
  });
}
