import { html, type TemplateResult } from 'lit';
import type { PopsRound } from '../../engine/pops/index.js';
import type { Picture } from '../game/kit.js';
import { icon, ICONS } from '../game/look/icons.js';
import type { PopsWords } from './narration.js';
import { covered, heart, SPRING } from './pieces.js';

/** A pile, from its top card down. */
const pile = (...ranks: number[]): TemplateResult =>
  html`<div class="model"><div class="fan">${ranks.map((rank, depth) => heart(rank, depth ? covered(depth) : {}))}</div>${SPRING}</div>`;

/** A row that jams at three cards of which no two are neighbours. */
const JAMMED_ROW = [3, 1, 5, 4, 2];

export function pictures(say: PopsWords, { piles, rows }: PopsRound): Picture[] {
  const [arrow, cross] = [icon(ICONS.onto), html`<i class="bad">${icon(ICONS.lost)}</i>`];
  const danger: Picture = rows
    ? [
        html`${JAMMED_ROW.map((rank, index) => heart(rank, { classes: index % 2 ? 'slim passed' : 'slim cause' }))}`,
        rows === 'prove' ? say.proveRule() : say.jamRule(),
      ]
    : piles
      ? [html`${heart(6)}${cross}${pile(2, 5)}${pile(4)}`, say.helpRoom()]
      : [html`${heart(5)}${cross}${pile(3, 4)}`, say.helpBury()];
  return [
    [html`${heart(2)}${arrow}${heart(1)}<div class="spot open" translate="no">2</div>`, say.helpSend()],
    [html`${heart(3)}${arrow}${pile(5, 6)}${piles && pile(7)}`, piles ? say.helpPushEither() : say.helpPush()],
    danger,
  ];
}
