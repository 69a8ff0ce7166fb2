import { html, nothing, type TemplateResult } from 'lit';
import { spaced } from '../text/words.js';

/** Odd suits are red. */
const SUITS = ['spades', 'hearts', 'clubs', 'diamonds'];
/** Drawn, because a phone would show their characters as emoji. */
const SHAPES = [
  'M12 1C9 6 2 9 2 14c0 4.5 6 6 9 2.5-.3 3-1.2 5-3 6.5h8c-1.8-1.5-2.7-3.5-3-6.5 3 3.5 9 2 9-2.5 0-5-7-8-10-13',
  'M12 23C9 17 1 13 1 7.5 1 1 10-.5 12 6 14-.5 23 1 23 7.5 23 13 15 17 12 23',
  'M8 23c2-2 2.8-4 3-7A5 5 0 1 1 8.4 9.5a5 5 0 1 1 7.2 0A5 5 0 1 1 13 16c.2 3 1 5 3 7',
  'M12 0q4 7 9.5 12Q16 17 12 24 8 17 2.5 12 8 7 12 0',
];

const shapeViews = (classes: string): TemplateResult[] =>
  SHAPES.map(
    (path) => html`<svg part="suit" class=${classes} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`,
  );
/** The small suit beside the rank, and the large one in the middle. */
const [PIPS, MIDDLES] = [shapeViews('pip'), shapeViews('suit')];

export interface Face {
  /** The same for one card all through a round, so that it can glide. */
  readonly id: number;
  readonly rank: number;
  /** The rank as the card shows it. */
  readonly text: string | number;
  readonly suit: number;
  /** Whether it is the card that a move would take from its column, row or pile. */
  readonly top?: boolean;
  /** The strip that still shows, if another card lies on it. The board gives its depth as `--_topcard-step`. */
  readonly strip?: 'upper' | 'lower' | 'side';
  /** A picture that takes the place of the large suit. */
  readonly figure?: TemplateResult;
  readonly lifted?: boolean;
  /** Whether it can be dragged. */
  readonly grip?: boolean;
  readonly classes?: string;
  /** Where it lies, as private properties. */
  readonly style?: string;
  /** Its accessible name, for a card that is not part of a control. */
  readonly label?: string;
  /** What pressing the card does. It is written along the card's foot. */
  readonly action?: TemplateResult;
}

export function card(face: Face): TemplateResult {
  const { id, rank, text, suit, top, strip, figure, lifted, grip, classes, style, label, action } = face;
  // Setting `style` as a property goes through the CSSOM, which a content security policy allows.
  return html`<div
    part=${spaced('card', `rank-${rank}`, SUITS[suit], top && 'top', lifted && 'lifted')}
    class=${spaced('card', suit % 2 && 'red', top && 'top', strip && strip !== 'side' && 'covered', strip, classes)}
    data-card=${id}
    ?data-grip=${grip}
    role=${label ? 'img' : nothing}
    aria-label=${label ?? nothing}
    .style=${style ?? ''}
  ><b part="rank" translate="no" .textContent=${text}></b>${PIPS[suit]}${strip ? nothing : (figure ?? MIDDLES[suit])}${action}</div>`;
}

/** A symbol and a word on a card, so that nothing is shown by colour alone. */
export const tag = (classes: string, text: string): TemplateResult =>
  html`<div class="tag ${classes}"><span .textContent=${text}></span></div>`;

/**
 * The name of a control that holds cards. It is content, not `aria-label`, because a label must repeat
 * the text that its control shows, and a column's ranks in the order shown would make a poor name.
 */
export const named = (name: string): TemplateResult => html`<span class="unseen" .textContent=${name}></span>`;
