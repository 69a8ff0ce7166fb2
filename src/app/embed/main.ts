// The iframe's page: one game and nothing else. It stores nothing, unless it is a daily. This script holds no game, and
// fetches only the one that its address asks for.
import type { Tag } from '~/games';
import { readAddress } from '../shared/address.js';
import { isRightToLeft } from '../shared/wording.js';
import { watchHeight } from './height.js';
import { type Embedding, isTile, NAMES, readEmbedding } from './settings.js';
import { linkOfTile, linkToShare } from './share-link.js';
import { createTags, scriptsFor, type Tags } from './tags.js';

/** Each game's name in each language. The build fills this in, so that no language need be loaded for it. */
declare const TITLES: Record<Tag, Record<string, string>>;

/** `topcard-progress` is left out, because it holds all the player's history, and any page may frame this one. */
const EVENTS = [
  'topcard-start',
  'topcard-move',
  'topcard-undo',
  'topcard-hint',
  'topcard-review',
  'topcard-reveal',
  'topcard-end',
  'topcard-share',
  'topcard-day-end',
  'topcard-error',
] as const;

async function report({ game, outer }: Tags, origin: string): Promise<void> {
  const post = (type: string, detail: object): void => parent.postMessage({ type, detail }, origin);
  for (const type of EVENTS) {
    // Posting an Error object would drop its `code` and `params`, so it goes as a plain object.
    document.body.addEventListener(type, ({ detail }) =>
      post(type, 'error' in detail ? { error: { ...detail.error, message: detail.error.message } } : detail),
    );
  }
  await game.updateComplete;
  watchHeight(outer, (height) => post('topcard-height', { height }));
}

/**
 * A browser paints a frame opaque unless its page has the colour scheme of the `<iframe>` tag, which the page cannot
 * read. `light dark` matches a tag that has a scheme, but turns dark for a visitor in dark mode where the tag has
 * none. So it is used only for a game that may be dark anyway.
 */
const schemeOfPage = ({ scheme = 'light', 'frame-scheme': ofTag }: Embedding): string =>
  ofTag ?? (scheme === 'light' ? 'light' : 'light dark');

const load = (src: string): Promise<unknown> =>
  new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error('The puzzle could not be loaded. Reload the page to try again.'));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

const isParsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
const show = (content: Element): void => document.querySelector('main')!.replaceChildren(content);

async function start(): Promise<void> {
  const embedding = readEmbedding(readAddress(location, NAMES));
  const { game, lang = 'en', origin } = embedding;
  const page = document.documentElement;
  Object.assign(page, { lang, dir: isRightToLeft(lang) ? 'rtl' : 'ltr' });
  page.style.colorScheme = schemeOfPage(embedding);
  page.classList.toggle('tile', isTile(embedding));
  document.title = TITLES[game][lang]!;
  await Promise.all([...scriptsFor(embedding).map(load), isParsed]);

  const tags = createTags({ ...embedding, 'share-url': linkToShare(embedding), href: linkOfTile(embedding) });
  // A host that is told the height can trim a tall frame. Any other would be left with a gap under the game.
  if (origin) void report(tags, origin);
  else page.classList.add('filled');
  show(tags.outer);
}

start().catch(async ({ message }: Error) => {
  await isParsed;
  show(Object.assign(document.createElement('p'), { textContent: message }));
});
// Settings may be in the fragment, and a browser does not load the page again when only that changes.
addEventListener('hashchange', () => location.reload());
