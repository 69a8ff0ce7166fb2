import { html, type TemplateResult } from 'lit';
import type { PopsRound } from '../../engine/pops/index.js';
import type { Picture } from '../game/kit.js';
import { card } from '../game/look/card.js';
import { icon, ICONS } from '../game/look/icons.js';
import type { PopsWords } from './narration.js';
import { HEARTS } from './view.js';

const faces = (...ranks: number[]): TemplateResult[] =>
  ranks.map((rank) => card({ id: rank, rank, text: rank, suit: HEARTS }));

export function pictures(say: PopsWords, { piles, rows }: PopsRound): Picture[] {
  const [arrow, cross] = [icon(ICONS.onto), html`<i class="bad">${icon(ICONS.lost)}</i>`];
  const danger: Picture = rows
    ? [html`${faces(2, 3, 1)}${cross}`, say.jamRule()]
    : piles
      ? [html`${faces(6)}${cross}${faces(2, 4)}`, say.helpRoom()]
      : [html`${faces(5)}${cross}${faces(3)}`, say.helpBury()];
  return [
    [html`${faces(2)}${arrow}${faces(1)}<div class="spot open" translate="no">2</div>`, say.helpSend()],
    [html`${faces(3)}${arrow}${piles ? faces(5, 7) : faces(5)}`, piles ? say.helpPushEither() : say.helpPush()],
    danger,
  ];
}
