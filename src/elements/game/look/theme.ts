import { css } from 'lit';

/**
 * Turns the public `--topcard-*` properties into the private ones that the other sheets use. Those are
 * prefixed too, because a page can register any name with `@property`, and slotted children inherit them.
 *
 * Text on a colour is black or white, whichever stands out: at a lightness of 49.44 both have a contrast
 * of 4.58, so any one colour can be set alone. The trace of `Canvas` makes a transparent board count as
 * the page. A browser without relative colours keeps the first, light palette.
 */
export const theme = css`
  .game {
    --_topcard-board: var(--topcard-board, #e8eee6);
    --_topcard-text: var(--topcard-text, #000);
    --_topcard-card: var(--topcard-card, #fffefb);
    --_topcard-black: var(--topcard-card-text, #1b2026);
    --_topcard-red: var(--topcard-card-red, #bd1e2d);
    --_topcard-accent: var(--topcard-accent, #1c4fa8);
    --_topcard-ok: var(--topcard-ok, #17693f);
    --_topcard-warning: var(--topcard-warning, #a8350f);
    --_topcard-on-accent: #fff;
    --_topcard-on-ok: #fff;
    --_topcard-on-warning: #fff;
    --_topcard-line: color-mix(in srgb, var(--_topcard-text) 22%, #0000);
    --_topcard-wash: color-mix(in srgb, var(--_topcard-text) 5%, #0000);
    --_topcard-radius: var(--topcard-radius, 7px);
    --_topcard-motion: var(--topcard-motion, 0.2s);
  }

  @supports (color: lch(from light-dark(red, red) calc(l * 2) 0 0)) {
    .game {
      --_topcard-ink: clamp(0, (49.44 - l) * 999, 100) 0 0 / 1;
      --_topcard-board: var(--topcard-board, light-dark(#e8eee6, #17261f));
      --_topcard-text: var(--topcard-text, lch(from color-mix(in srgb, var(--_topcard-board), Canvas 0.1%) var(--_topcard-ink)));
      --_topcard-card: var(--topcard-card, light-dark(#fffefb, #f2efe6));
      --_topcard-black: var(--topcard-card-text, lch(from var(--_topcard-card) clamp(10, (49.44 - l) * 999, 100) 4 260));
      --_topcard-red: var(--topcard-card-red, lch(from var(--_topcard-card) clamp(l - 59, (49.44 - l) * 999, 85) 68 30));
      --_topcard-accent: var(--topcard-accent, light-dark(#1c4fa8, #9cc2ff));
      --_topcard-ok: var(--topcard-ok, light-dark(#17693f, #7fdca4));
      --_topcard-warning: var(--topcard-warning, light-dark(#a8350f, #ffb08a));
      --_topcard-on-accent: lch(from var(--_topcard-accent) var(--_topcard-ink));
      --_topcard-on-ok: lch(from var(--_topcard-ok) var(--_topcard-ink));
      --_topcard-on-warning: lch(from var(--_topcard-warning) var(--_topcard-ink));
    }
  }

  @media (prefers-reduced-motion) {
    .game {
      --_topcard-motion: 0s;
    }
  }
`;
