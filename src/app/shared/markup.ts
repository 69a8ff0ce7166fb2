// Writes the markup that goes on someone else's page.
import type { Values } from './address.js';

/** Escapes all but plain ASCII too, so that a snippet means the same in a page of any encoding. */
export const escape = (text: string): string =>
  text.replace(/[^ -~]|[&"<>]/gu, (character) => (character === '&' ? '&amp;' : `&#${character.codePointAt(0)};`));

export function element(tag: string, attributes: Values, content = ''): string {
  const written = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escape(value)}"` : ''));
  return `<${tag}${written.join('')}>${content}</${tag}>`;
}

export const declarations = (properties: Values): string =>
  Object.entries(properties)
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join('; ');

/** The whole address of a file of this site. */
export const here = (path: string): string => new URL(path, location.href).href;

/** What an iframe must be allowed, for its page to share or copy a text. */
export const SHARING = 'clipboard-write; web-share';

interface FrameOptions {
  /** The greatest width in pixels. In a wider column the iframe is centred. */
  readonly widest?: number;
  /** Markup that is left on the page if an editor strips the iframe's own tags. */
  readonly fallback?: string;
}

export function frameTag(attributes: Values, height: number, scheme = '', options: FrameOptions = {}): string {
  const { widest, fallback } = options;
  // Themes style every iframe as a video, often with `max-width: 100%` and `height: auto`. So the width is limited in
  // `width` itself, and the height is a `min-height`, which also leaves `height` free for a script.
  const style = declarations({
    ...(widest ? { display: 'block', margin: '0 auto', width: `min(100%, ${widest}px)` } : { width: '100%' }),
    'min-height': `${height}px`,
    'aspect-ratio': 'auto',
    border: '0',
    background: 'none',
    'color-scheme': scheme,
  });
  return element('iframe', { ...attributes, width: '100%', height: String(height), style }, fallback);
}
