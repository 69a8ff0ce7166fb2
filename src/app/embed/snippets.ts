import { type Attributes, GAMES } from '../games.js';
import { attributesOf, type Embedding, styleOf } from './embedding.js';

/** Escapes all but plain ASCII too, so that a snippet means the same in a page of any encoding. */
const escape = (text: string): string =>
  text.replace(/[^ -~]|[&"<>]/gu, (character) => (character === '&' ? '&amp;' : `&#${character.codePointAt(0)};`));

function element(tag: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escape(value)}"` : ''));
  return `<${tag}${written.join('')}></${tag}>`;
}

const here = (path: string): string => new URL(path, location.href).href;

export function scriptSnippet(embedding: Embedding): string {
  const { lang = 'en' } = embedding.settings;
  return [
    element('script', { src: here(`${embedding.tag}.js`) }),
    ...(lang === 'en' ? [] : [element('script', { src: here(`locales/${lang}.js`) })]),
    element(embedding.tag, { ...attributesOf(embedding), style: styleOf(embedding) }),
  ].join('\n');
}

export function frameSnippet({ tag, settings, colours, scheme, origin }: Embedding, height: number): string {
  const values = Object.entries({ game: tag, ...settings, ...colours, scheme, origin }).filter(([, value]) => value);
  return element('iframe', {
    src: here(`embed.html?${new URLSearchParams(values)}`),
    title: GAMES[tag].title,
    width: '100%',
    height: String(height),
    style: 'border: 0',
  });
}
