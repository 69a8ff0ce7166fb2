// Where each page of the site lies. A path is relative to the site's root, as `es/results.html` is.
import { posix } from 'node:path';
import { WORDS } from '../../src/app/words/index.ts';
import { TAGS } from '../../src/games.ts';

/** The pages that are built in every language. The English ones lie at the root. */
export const PLAYER_PAGES = ['index.html', ...TAGS.map((tag) => `${tag}.html`), 'results.html'];
export const LANGUAGES = Object.keys(WORDS);

export interface Page {
  readonly path: string;
  readonly language: string;
  /** The path without its language's folder. For a player's page, this is the name of its template. */
  readonly name: string;
  readonly isTranslated: boolean;
}

export const pathIn = (language: string, name: string): string =>
  language !== 'en' && PLAYER_PAGES.includes(name) ? `${language}/${name}` : name;

export function pageAt(path: string): Page {
  const [folder = '', file = ''] = path.split('/');
  const [language, name] = LANGUAGES.includes(folder) ? [folder, file] : ['en', path];
  return { path, language, name, isTranslated: PLAYER_PAGES.includes(name) };
}

/** The paths of the pages that have no file of their own, and are made from the English page's template. */
export const TRANSLATED_PATHS = LANGUAGES.filter((language) => language !== 'en').flatMap((language) =>
  PLAYER_PAGES.map((name) => pathIn(language, name)),
);

/** A relative link, so that the site works under any sub-path. */
export const linkFrom = (page: Page, path: string): string =>
  posix.relative(`/${posix.dirname(page.path)}`, `/${path}`);
