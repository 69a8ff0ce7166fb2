import { html, type TemplateResult } from 'lit';
import { type IconName, ICONS } from './icons.js';

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
