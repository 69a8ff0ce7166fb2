// What more than one of the players' pages draws.
import { html, type TemplateResult } from 'lit';
import type { Puzzle } from '../games/puzzles.js';
import { type Values, writeAddress } from './address.js';
import { type IconName, ICONS } from './icons.js';
import { say } from './say.js';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** From this level on, a deal needs an idea that a newcomer has not met. */
const FIRST_HARD_LEVEL = 4;

export const isHard = (level = 0): boolean => level >= FIRST_HARD_LEVEL;

export const linkTo = (game: string, settings: Values): string => `${game}.html?${writeAddress(settings)}`;

/** The settings of a new deal of free play at level 1. */
export const easiest = ({ variant }: Puzzle): Values => ({ ...variant.settings, level: '1' });

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** A level in words, beside seven rising bars. */
export const levelMeter = (level: number): TemplateResult =>
  html`<span class="level">
    <span class="meter">${LEVELS.map((step) => html`<i class=${step <= level ? 'on' : ''}></i>`)}</span>
    <span .textContent=${say('levelOf', { level, levels: LEVELS.length })}></span>
  </span>`;
