import { css } from 'lit';

/** Cards, their tags, and a stack of them. A game sets `--_topcard-width`; a stack is told its `--_topcard-count` and the `--_topcard-most` it can hold. */
export const cardStyles = css`
  .card,
  .spot {
    position: relative;
    aspect-ratio: 5 / 7;
    border: 1px dashed var(--_topcard-line);
    background: var(--_topcard-wash);
    border-radius: var(--_topcard-radius);
  }
  .card {
    border: 1px solid color-mix(in srgb, var(--_topcard-black) 36%, #0000);
    background: var(--_topcard-card);
    color: var(--_topcard-black);
    /* A thicker foot gives depth. A blurred shadow would be the slowest thing on the board to paint. */
    border-bottom-width: 2px;
  }
  .red {
    color: var(--_topcard-red);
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
    outline: 3px solid var(--_topcard-accent);
  }

  /* Tall enough for every card from the start. Cards spread out while there is room, and are placed by
     translation, which is no layout shift. */
  .stack {
    --_topcard-strip: 1.2em;
    --_topcard-step: min(1.6em, var(--_topcard-strip) * var(--_topcard-most) / max(1, var(--_topcard-count)));
    position: relative;
    width: var(--_topcard-width);
    padding-bottom: calc((var(--_topcard-most) - 1) * var(--_topcard-strip) + 2.1em);
  }
  .stack > .card,
  .stack > .tag {
    position: absolute;
    inset: 0 0 auto;
    translate: 0 calc(var(--_topcard-place) * var(--_topcard-step));
  }
  .stack > .tag {
    --_topcard-place: max(0, var(--_topcard-count) - 1);
    top: calc(var(--_topcard-width) * 1.4);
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
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-accent);
    color: var(--_topcard-on-accent);
    font-size: max(11px, 0.68em);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .ok span {
    background: var(--_topcard-ok);
    color: var(--_topcard-on-ok);
  }
  .idle span {
    border-color: var(--_topcard-line);
    background: none;
    color: inherit;
  }

  .board.won .card {
    animation: cheer calc(3 * var(--_topcard-motion)) calc(var(--_topcard-motion) * (1 + var(--_topcard-place) / 4));
  }
  @keyframes cheer {
    40% {
      scale: 1.14;
      rotate: -7deg;
    }
  }
`;
