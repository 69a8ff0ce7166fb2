// The iframe's page: one game and nothing else. It stores nothing, unless it is a daily.
import { readAddress } from '../shared/address.js';
import type { GameElement } from '../games/index.js';
import { gameOf } from './game.js';
import { watchHeight } from './height.js';
import { isRightToLeft, titleOf } from '../shared/locales.js';
import { type Embedding, NAMES, readEmbedding } from './settings.js';
import { linkFrom, pageAround } from './share-link.js';

const EVENTS = [
  'topcard-start',
  'topcard-move',
  'topcard-undo',
  'topcard-hint',
  'topcard-review',
  'topcard-end',
  'topcard-share',
  'topcard-day-end',
  'topcard-error',
] as const;
const page = document.documentElement;
const main = document.querySelector('main')!;

async function report(game: GameElement, outer: HTMLElement, origin: string): Promise<void> {
  const post = (type: string, detail: object): void => parent.postMessage({ type, detail }, origin);
  for (const type of EVENTS) {
    // Posting an Error object would drop its `code` and `params`, so it goes as a plain object.
    main.addEventListener(type, ({ detail }) =>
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

function show(embedding: Embedding): void {
  const { lang = 'en', origin } = embedding;
  const { game, outer } = gameOf({ ...embedding, 'share-url': linkFrom(pageAround(origin), embedding['share-url']) });
  document.title = titleOf(embedding.game, lang);
  Object.assign(page, { lang, dir: isRightToLeft(lang) ? 'rtl' : 'ltr' });
  page.style.colorScheme = schemeOfPage(embedding);
  // A host that is told the height can trim a tall frame. Any other would be left with a gap under the game.
  if (origin) void report(game, outer, origin);
  else page.classList.add('filled');
  main.replaceChildren(outer);
}

try {
  show(readEmbedding(readAddress(location, NAMES)));
} catch (error) {
  main.replaceChildren(Object.assign(document.createElement('p'), { textContent: (error as Error).message }));
}
