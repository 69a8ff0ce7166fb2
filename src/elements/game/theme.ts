import { css } from './sheets.js';

/**
 * Turns the public `--topcard-*` properties into the short ones that the other sheets use.
 *
 * Text on a colour is black or white, whichever stands out: at a lightness of 49.44 both have a contrast
 * of 4.58, so any one colour can be set alone. The trace of `Canvas` makes a transparent board count as
 * the page. A browser without relative colours keeps the first, light palette.
 */
export const theme = css`
  .game {
    --board: var(--topcard-board, #e8eee6);
    --text: var(--topcard-text, #000);
    --card: var(--topcard-card, #fffefb);
    --black: var(--topcard-card-text, #1b2026);
    --red: var(--topcard-card-red, #bd1e2d);
    --accent: var(--topcard-accent, #1c4fa8);
    --ok: var(--topcard-ok, #17693f);
    --warning: var(--topcard-warning, #a8350f);
    --on-accent: #fff;
    --on-ok: #fff;
    --on-warning: #fff;
    --line: color-mix(in srgb, var(--text) 22%, #0000);
    --wash: color-mix(in srgb, var(--text) 5%, #0000);
    --radius: var(--topcard-radius, 7px);
    --motion: var(--topcard-motion, 0.2s);
  }

  @supports (color: lch(from light-dark(red, red) calc(l * 2) 0 0)) {
    .game {
      --ink: clamp(0, (49.44 - l) * 999, 100) 0 0 / 1;
      --board: var(--topcard-board, light-dark(#e8eee6, #17261f));
      --text: var(--topcard-text, lch(from color-mix(in srgb, var(--board), Canvas 0.1%) var(--ink)));
      --card: var(--topcard-card, light-dark(#fffefb, #f2efe6));
      --black: var(--topcard-card-text, lch(from var(--card) clamp(10, (49.44 - l) * 999, 100) 4 260));
      --red: var(--topcard-card-red, lch(from var(--card) clamp(l - 59, (49.44 - l) * 999, 85) 68 30));
      --accent: var(--topcard-accent, light-dark(#1c4fa8, #9cc2ff));
      --ok: var(--topcard-ok, light-dark(#17693f, #7fdca4));
      --warning: var(--topcard-warning, light-dark(#a8350f, #ffb08a));
      --on-accent: lch(from var(--accent) var(--ink));
      --on-ok: lch(from var(--ok) var(--ink));
      --on-warning: lch(from var(--warning) var(--ink));
    }
  }

  @media (prefers-reduced-motion) {
    .game {
      --motion: 0s;
    }
  }
`;
