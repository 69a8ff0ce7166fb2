import { css } from 'lit';

/**
 * Turns the public `--topcard-*` properties into the private ones that the other sheets use. Those are
 * prefixed too, because a page can register any name with `@property`, and slotted children inherit them.
 *
 * Any one colour can be set alone, because the others follow it:
 * - Ink is black or white, whichever stands out: at a lightness of 49.44 both have a contrast of 4.58.
 * - A cue keeps its hue, and is much darker than a light board or much lighter than a dark one.
 * - Paper is pale, or dark under ink that the page has made pale.
 *
 * The trace of `Canvas` makes a transparent board count as the page. A browser without relative colours
 * keeps the first, light palette.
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
    --_topcard-raised: var(--_topcard-board);
    --_topcard-edge: color-mix(in srgb, var(--_topcard-black) 40%, var(--_topcard-card));
    --_topcard-line: color-mix(in srgb, var(--_topcard-text) 28%, #0000);
    --_topcard-wash: color-mix(in srgb, var(--_topcard-text) 7%, #0000);
    --_topcard-page: Canvas;
    /* For what lies over the cards, also when the board is transparent. */
    --_topcard-opaque: linear-gradient(var(--_topcard-raised) 0 0) var(--_topcard-page);
    --_topcard-radius: var(--topcard-radius, 7px);
    --_topcard-card-radius: var(--topcard-card-radius, var(--_topcard-radius));
    /* For trays and sheets. They follow the cards, so that round buttons leave them their shape. */
    --_topcard-tray-radius: min(var(--_topcard-card-radius) * 1.6, 24px);
    --_topcard-motion: var(--topcard-motion, 0.2s);
  }

  @supports (color: lch(from light-dark(red, red) calc(l * 2) 0 0)) {
    .game {
      --_topcard-ink: clamp(0, (49.44 - l) * 999, 100) 0 0 / 1;
      --_topcard-cue: calc(l - 55 + clamp(0, (49.44 - l) * 999, 116));
      --_topcard-paper: clamp(18, (62 - l) * 999, 94);
      --_topcard-board-for-text: lch(from var(--topcard-text) var(--_topcard-paper) 5 140);
      --_topcard-card-for-text: lch(from var(--topcard-card-text, var(--topcard-card-red)) calc(var(--_topcard-paper) + 5) 2 90);
      --_topcard-board: var(--topcard-board, var(--_topcard-board-for-text, light-dark(#e8eee6, #143226)));
      --_topcard-ground: color-mix(in srgb, var(--_topcard-board), Canvas 0.1%);
      /* A little lighter than the board, unless that would cost white text its contrast. */
      --_topcard-raised: lch(from var(--_topcard-board) calc(l + clamp(0, max(l - 49.44, 31 - l) * 999, 7)) calc(c * (1 - l / 120)) h);
      --_topcard-text: var(--topcard-text, lch(from var(--_topcard-ground) var(--_topcard-ink)));
      --_topcard-card: var(--topcard-card, var(--_topcard-card-for-text, light-dark(#fffefb, #f8f6ef)));
      --_topcard-black: var(--topcard-card-text, lch(from var(--_topcard-card) clamp(10, (49.44 - l) * 999, 100) 4 260));
      --_topcard-red: var(--topcard-card-red, lch(from var(--_topcard-card) clamp(l - 59, (49.44 - l) * 999, 88) clamp(45, l, 68) 30));
      --_topcard-accent: var(--topcard-accent, lch(from var(--_topcard-ground) var(--_topcard-cue) clamp(34, l, 62) 275 / 1));
      --_topcard-ok: var(--topcard-ok, lch(from var(--_topcard-ground) var(--_topcard-cue) 42 152 / 1));
      --_topcard-warning: var(--topcard-warning, lch(from var(--_topcard-ground) var(--_topcard-cue) clamp(44, l, 68) 48 / 1));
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
