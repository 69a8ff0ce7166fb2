import { writeAddress } from '../address.js';
import { fixedScheme, styleOf, tagsOf } from './game.js';
import { titleOf } from './languages.js';
import { element, frameTag, here, SHARING } from './markup.js';
import type { Embedding } from './settings.js';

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
  const attributes = {
    src: here(`embed.html?${address}`),
    title: titleOf(embedding.game, embedding.lang),
    allow: tagsOf(embedding).daily ? SHARING : '',
  };
  return frameTag(attributes, height, scheme);
}
