import { html, type TemplateResult } from 'lit';
import type { Picture } from '../game/kit.js';
import { card } from '../game/look/card.js';
import { icon, ICONS } from '../game/look/icons.js';
import type { LadderWords } from './narration.js';

const face = (rank: number, suit: number, strip?: 'upper'): TemplateResult =>
  card({ id: rank, rank, text: rank, suit, strip });

export const pictures = (say: LadderWords): Picture[] => [
  [html`${face(7, 0)}${icon(ICONS.onto)}${face(8, 1)}`, say.helpMove()],
  [
    html`<div class="ladder">${face(8, 1, 'upper')}${face(7, 0, 'upper')}${face(6, 3)}</div><i class="good">${icon(ICONS.won)}</i>`,
    say.helpWin(),
  ],
  [html`${face(3, 2)}<i class="bad">${icon(ICONS.lost)}</i>${face(9, 3)}`, say.helpLose()],
];
