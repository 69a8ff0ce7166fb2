// What the board, the picking of a call and the help's pictures are all made of.
import { html, nothing, type TemplateResult } from 'lit';
import type { PopsRound } from '../../engine/pops/index.js';
import { keyFor } from '../game/input/bindings.js';
import type { BoardScene } from '../game/kit.js';
import { card, type Face } from '../game/look/card.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';

export type PopsScene = BoardScene<PopsRound, PopsValues, PopsInteraction>;

const HEARTS = 1;
const GLYPHS: Readonly<Record<string, string>> = { Enter: '↵', ArrowUp: '↑', ArrowDown: '↓' };

export const heart = (rank: number, more?: Partial<Face>): TemplateResult =>
  card({ id: rank, rank, text: rank, suit: HEARTS, ...more });

/** A card that lies under this many others in a pile. */
export const covered = (depth: number): Partial<Face> => ({ strip: 'lower', style: `z-index:${-depth}` });

export const heading = (text: string, symbol?: unknown): TemplateResult =>
  html`<p class="name" aria-hidden="true">${symbol}<span .textContent=${text}></span></p>`;

/** What a control does. For a keyboard, the style sheet shows the action's key too. */
export function actionLabel({ say, keys }: PopsScene, action: string, text: string): TemplateResult {
  const key = keyFor(keys, action);
  return html`<span class="action" data-key=${key ? (GLYPHS[key] ?? say.keyName({ key })) : nothing} .textContent=${text}></span>`;
}

/** A pile stands on a spring, as plates do in a canteen, so that its top card is always in one place. */
export const SPRING = html`<div class="spring"><svg viewBox="0 0 8 20" preserveAspectRatio="none" aria-hidden="true"><path d="M4 0 8 1 0 3 8 5 0 7 8 9 0 11 8 13 0 15 8 17 0 19 4 20" /></svg></div>`;
