// What more than one of the players' pages draws.
import { html, type TemplateResult } from 'lit';
import { type Values, writeAddress } from './address.js';
import { type IconName, ICONS } from './icons.js';

export const linkTo = (game: string, settings: Values): string => `${game}.html?${writeAddress(settings)}`;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
