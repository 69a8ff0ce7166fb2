import { css } from './sheets.js';

/** Cards, their tags, and a stack of them. A game sets `--width`; a stack is told its `--count` and the `--most` it can hold. */
export const cardStyles = css`
  .card,
  .spot {
    position: relative;
    aspect-ratio: 5 / 7;
    border: 1px dashed var(--line);
    background: var(--wash);
    border-radius: var(--radius);
  }
  .card {
    border: 1px solid color-mix(in srgb, var(--black) 36%, #0000);
    background: var(--card);
    color: var(--black);
    /* A thicker foot gives depth. A blurred shadow would be the slowest thing on the board to paint. */
    border-bottom-width: 2px;
  }
  .red {
    color: var(--red);
  }
  .card > * {
    position: absolute;
    fill: currentColor;
  }
  .card b {
    top: 0;
    inset-inline-start: 7%;
    line-height: 1.2;
    letter-spacing: -0.06em;
    white-space: nowrap;
  }
  .card svg {
    top: 0.24em;
    inset-inline-end: 8%;
    width: 0.72em;
  }
  .card svg + svg {
    top: auto;
    bottom: 14%;
    inset-inline-end: 22%;
    width: 56%;
  }
  .marked {
    outline: 3px solid var(--accent);
  }

  /* Tall enough for every card from the start. Cards spread out while there is room, and are placed by
     translation, which is no layout shift. */
  .stack {
    --strip: 1.2em;
    --step: min(1.6em, var(--strip) * var(--most) / max(1, var(--count)));
    position: relative;
    width: var(--width);
    padding-bottom: calc((var(--most) - 1) * var(--strip) + 2.1em);
  }
  .stack > .card,
  .stack > .tag {
    position: absolute;
    inset: 0 0 auto;
    translate: 0 calc(var(--place) * var(--step));
  }
  .stack > .tag {
    --place: max(0, var(--count) - 1);
    top: calc(var(--width) * 1.4);
  }

  .tag {
    display: flex;
    justify-content: center;
    padding-top: 4px;
  }
  .tag span {
    flex: none;
    padding: 2px 3px;
    border: 1px solid #0000;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-size: max(11px, 0.68em);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .ok span {
    background: var(--ok);
    color: var(--on-ok);
  }
  .idle span {
    border-color: var(--line);
    background: none;
    color: inherit;
  }

  .board.won .card {
    animation: cheer calc(3 * var(--motion)) calc(var(--motion) * (1 + var(--place) / 4));
  }
  @keyframes cheer {
    40% {
      scale: 1.14;
      rotate: -7deg;
    }
  }
`;
