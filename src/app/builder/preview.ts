// The builder's preview, and what it tells: either the text to paste, or the setting that the puzzle refuses.
import { naturalHeight } from '../embed/height.js';
import { EmbeddingError, isTile, readEmbedding } from '../embed/settings.js';
import { createTags, type Tags } from '../embed/tags.js';
import type { GameElement } from '../games/index.js';
import { readChosenDeals } from './chosen-deals.js';
import { snippetFor, wordPressCss } from './snippets.js';
import { type State, valuesInUse } from './state.js';

export interface Output {
  readonly snippet?: string;
  /** What a WordPress site needs besides its shortcode. */
  readonly css?: string;
  /** The `reason` follows the name of the setting's field. */
  readonly problem?: { readonly setting: string; readonly reason: string };
}

/** A daily's chosen deals, as the snippet and the preview take them. */
export function chosenIn(state: State): ReturnType<typeof readChosenDeals> {
  const { deals = '', budget } = valuesInUse(state);
  return readChosenDeals(deals, state.puzzle, budget);
}

/** `spareSeed` stands in for a random one, so that trying another theme does not deal again. */
export function previewOf(state: State, spareSeed: string): Tags {
  const values = valuesInUse(state);
  const seed = values.daily ? '' : values.seed?.trim() || spareSeed;
  const links = { origin: '', 'share-url': '', href: isTile(values) ? '/' : '' };
  const tags = createTags(readEmbedding({ ...values, ...links, seed, deals: chosenIn(state).deals }));
  if (values.daily) tags.outer.setAttribute('storage', 'none');
  if (state.daily === '1') Object.assign(tags.outer, { allowFuture: true, day: state.date });
  return tags;
}

/** The height that a snippet gives its iframe. It is measured in a frame, because a game shrinks in a short window. */
async function heightInFrame(game: GameElement): Promise<number> {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const copy = game.cloneNode() as GameElement;
  await frame.contentDocument!.body.appendChild(copy).updateComplete;
  const height = naturalHeight(copy);
  frame.remove();
  return height;
}

/** What the preview says about a bad setting, without its opening sentence. On a phone the preview is out of sight. */
function adviceFrom({ shadowRoot }: HTMLElement): string {
  const message = shadowRoot!.querySelector('[part~=error]')?.textContent ?? '';
  return message.trim().replace(/^.*” cannot be used\. /s, '');
}

/** The preview must be on the page. */
export async function outputOf(state: State, { game, outer }: Tags): Promise<Output> {
  const values = valuesInUse(state);
  const height = await heightInFrame(game);
  const refused = outer.error ? outer : game;
  if (refused.error)
    return { problem: { setting: refused.error.setting, reason: `cannot be used. ${adviceFrom(refused)}` } };
  const { deals, cause } = chosenIn(state);
  if (cause) return { problem: { setting: 'deals', reason: `cannot be used. ${cause}` } };
  if (isTile(values) && !values.href?.trim())
    return { problem: { setting: 'href', reason: 'is needed, because the tile leads there.' } };
  try {
    // A deal goes out on one line, in its normal spelling, which no editor mangles.
    const embedding = readEmbedding({ ...values, deals, deal: values.deal?.trim() ? game.round!.deal : '' });
    return { snippet: snippetFor(state.for, embedding, height), css: wordPressCss(embedding) };
  } catch (problem) {
    if (problem instanceof EmbeddingError) return { problem };
    throw problem;
  }
}
