import { css } from 'lit';

/**
 * Turns the public `--topcard-*` properties into the private ones that the other sheets use. Those are
 * prefixed too, because a page can register any name with `@property`, and slotted children inherit them.
 *
 * Any one colour can be set alone, because the others follow it:
 * - Ink is black or white, whichever stands out: at a luminance of 0.179 both have a contrast of 4.58.
 * - Paper is pale, or dark under ink that the page has made pale.
 * - The accent, success and warning colours fill a shape as they are given. For text and outlines they keep their
 *   hue, and are made as much darker or lighter as a contrast of 4.5 needs.
 *
 * A browser without relative colours keeps the first, light palette.
 */
export const theme = css`
  .game {
    --_topcard-board: var(--topcard-board, #f4ebd6);
    --_topcard-text: var(--topcard-text, #000);
    --_topcard-card: var(--topcard-card, #fffefb);
    --_topcard-black: var(--topcard-card-text, #1b2026);
    --_topcard-red: var(--topcard-card-red, #bd1e2d);
    --_topcard-accent-fill: var(--topcard-accent, #1c4fa8);
    --_topcard-ok-fill: var(--topcard-ok, #17693f);
    --_topcard-warning-fill: var(--topcard-warning, #a8350f);
    --_topcard-accent: var(--_topcard-accent-fill);
    --_topcard-ok: var(--_topcard-ok-fill);
    --_topcard-warning: var(--_topcard-warning-fill);
    --_topcard-on-accent: #fff;
    --_topcard-on-ok: #fff;
    --_topcard-on-warning: #fff;
    --_topcard-raised: var(--_topcard-board);
    --_topcard-edge: color-mix(in srgb, var(--_topcard-black) 40%, var(--_topcard-card));
    --_topcard-shaded: color-mix(in srgb, #2e2a22 10%, var(--_topcard-card));
    --_topcard-line: color-mix(in srgb, var(--_topcard-text) 28%, #0000);
    --_topcard-wash: color-mix(in srgb, var(--_topcard-text) 7%, #0000);
    --_topcard-page: Canvas;
    /* For what lies over the cards, also when the board is transparent. */
    --_topcard-opaque: linear-gradient(var(--_topcard-raised) 0 0) var(--_topcard-page);
    --_topcard-radius: var(--topcard-radius, 7px);
    --_topcard-card-radius: var(--topcard-card-radius, min(var(--_topcard-radius), 12px));
    /* For trays and sheets. They follow the cards, so that round buttons leave them their shape. */
    --_topcard-tray-radius: min(var(--_topcard-card-radius) * 1.6, 24px);
    --_topcard-motion: var(--topcard-motion, 0.2s);
  }

  @supports (color: lch(from light-dark(red, red) calc(l * 2) 0 0)) {
    .game {
      --_topcard-luminance: (0.2126 * r + 0.7152 * g + 0.0722 * b);
      --_topcard-is-dark: clamp(0, (0.179 - var(--_topcard-luminance)) * 1e6, 1);
      --_topcard-ink: srgb-linear var(--_topcard-is-dark) var(--_topcard-is-dark) var(--_topcard-is-dark);
      --_topcard-cue: calc(l - 55 + clamp(0, (49.44 - l) * 999, 116));
      --_topcard-paper: clamp(18, (62 - l) * 999, 94);
      --_topcard-board-for-text: lch(from var(--topcard-text) var(--_topcard-paper) 7 90);
      --_topcard-card-for-text: lch(from var(--topcard-card-text, var(--topcard-card-red)) calc(var(--_topcard-paper) + 5) 2 90);
      --_topcard-board: var(--topcard-board, var(--_topcard-board-for-text, light-dark(#f4ebd6, #172a45)));
      --_topcard-page-for-text: lch(from var(--topcard-text) clamp(6, (62 - l) * 999, 100) 0 0 / 1);
      --_topcard-page: var(--_topcard-page-for-text, Canvas);
      /* What the eye sees behind the text: the board, and as much of the page as shows through it. */
      --_topcard-showing: color-mix(in srgb, color(from var(--_topcard-page) srgb r g b / none), color(from var(--_topcard-board) srgb none none none / calc(1 - alpha)));
      --_topcard-ground: rgb(from color-mix(in srgb, var(--_topcard-board), var(--_topcard-showing)) r g b / 1);
      /* Buttons are a little lighter than the board, and trays a little nearer to the ink, unless the board is of so
         middling a lightness that the ink has no contrast to spare. */
      --_topcard-raised: lch(from var(--_topcard-board) calc(l + clamp(0, max(l - 54, 31 - l) * 999, 7)) calc(c * (1 - l / 120)) h);
      --_topcard-lightens: clamp(0, (0.115 - var(--_topcard-luminance)) * (0.179 - var(--_topcard-luminance)) * (0.26 - var(--_topcard-luminance)) * 1e9, 1);
      --_topcard-wash: color(from var(--_topcard-ground) srgb-linear var(--_topcard-lightens) var(--_topcard-lightens) var(--_topcard-lightens) / 7%);
      --_topcard-text: var(--topcard-text, color(from var(--_topcard-ground) var(--_topcard-ink)));
      --_topcard-card: var(--topcard-card, var(--_topcard-card-for-text, light-dark(#fffefb, #f8f6ef)));
      --_topcard-black: var(--topcard-card-text, lch(from var(--_topcard-card) clamp(10, (49.44 - l) * 999, 100) 4 260));
      --_topcard-red: var(--topcard-card-red, lch(from var(--_topcard-card) clamp(l - 59, (49.44 - l) * 999, 88) clamp(45, l, 68) 30));
      /* Blue on a light board, and gold on a dark one. */
      --_topcard-accent-fill: var(--topcard-accent, lch(from var(--_topcard-ground) calc(var(--_topcard-cue) + clamp(-5, (49.44 - l) * 999, 7)) 52 clamp(85, (l - 49.44) * 9999, 275) / 1));
      --_topcard-ok-fill: var(--topcard-ok, lch(from var(--_topcard-ground) var(--_topcard-cue) 42 152 / 1));
      --_topcard-warning-fill: var(--topcard-warning, lch(from var(--_topcard-ground) var(--_topcard-cue) clamp(44, l, 68) 42 / 1));
      --_topcard-on-accent: color(from var(--_topcard-accent-fill) var(--_topcard-ink) / 1);
      --_topcard-on-ok: color(from var(--_topcard-ok-fill) var(--_topcard-ink) / 1);
      --_topcard-on-warning: color(from var(--_topcard-warning-fill) var(--_topcard-ink) / 1);

      /* The luminance that has a contrast of 5.5 with a light board or 6 with a dark one, which leaves 4.5 on a button
         and in a tray. A relative colour can read only one colour, so this is held as an alpha, which a mix then
         joins to the channels of another. */
      --_topcard-needed: clamp(0.0001, (var(--_topcard-luminance) + 0.05) * (0.182 + 5.8 * var(--_topcard-is-dark)) - 0.05, 1);
      --_topcard-limit: color(from var(--_topcard-ground) srgb-linear none none none / var(--_topcard-needed));
      --_topcard-channels: srgb-linear clamp(0, r, 1) clamp(0, g, 1) clamp(0, b, 1) / none;
      /* Scaling the channels keeps the hue. It goes down on a light board, and up on a dark one until a channel is
         full. Whatever is still lacking there is made up with white. */
      --_topcard-rises: clamp(0, (alpha - 0.18) * 1e6, 1);
      --_topcard-scale: clamp(var(--_topcard-rises), alpha / (var(--_topcard-luminance) + 1e-6), 1 / max(r, g, b, 1 - 0.99 * var(--_topcard-rises)));
      --_topcard-scaled: srgb-linear calc(r * var(--_topcard-scale)) calc(g * var(--_topcard-scale)) calc(b * var(--_topcard-scale)) / alpha;
      --_topcard-white: var(--_topcard-rises) * max(0, alpha - var(--_topcard-luminance)) / max(0.001, 1 - var(--_topcard-luminance));
      --_topcard-whitened: srgb-linear calc(r + (1 - r) * var(--_topcard-white)) calc(g + (1 - g) * var(--_topcard-white)) calc(b + (1 - b) * var(--_topcard-white)) / 1;
      --_topcard-accent: color(from color(from color-mix(in srgb-linear, color(from var(--_topcard-accent-fill) var(--_topcard-channels)), var(--_topcard-limit)) var(--_topcard-scaled)) var(--_topcard-whitened));
      --_topcard-ok: color(from color(from color-mix(in srgb-linear, color(from var(--_topcard-ok-fill) var(--_topcard-channels)), var(--_topcard-limit)) var(--_topcard-scaled)) var(--_topcard-whitened));
      --_topcard-warning: color(from color(from color-mix(in srgb-linear, color(from var(--_topcard-warning-fill) var(--_topcard-channels)), var(--_topcard-limit)) var(--_topcard-scaled)) var(--_topcard-whitened));
    }
  }

  @media (prefers-reduced-motion) {
    .game {
      --_topcard-motion: 0s;
    }
  }
`;
