import type { Locale } from './words.js';

/** Fired on the window when a language registers itself. */
export const LOCALE_EVENT = 'topcard-locale';

/** The languages by lower-case tag. They hang on the global object because each bundle has its own module state. */
export const locales = (): Record<string, Locale | undefined> =>
  ((globalThis as Record<symbol, Record<string, Locale> | undefined>)[Symbol.for('topcard.locales')] ??= {});

/** Makes a language available to every game on the page, whether it loads before or after them. */
export function registerLocale(tag: string, locale: Locale): void {
  locales()[tag.toLowerCase()] = locale;
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}
