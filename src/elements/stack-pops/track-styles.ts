import { css } from 'lit';

/** Tracks lead from the row to the run and to each pile. */
export const trackStyles = css`
  .row::before,
  .junction::before,
  .junction::after {
    --_topcard-along: 90deg;
    content: '';
    position: absolute;
    z-index: -1;
    height: 12px;
    background:
      linear-gradient(calc(90deg - var(--_topcard-along)), #0000 2px, currentColor 0 4px, #0000 0 8px, currentColor 0 10px, #0000 0),
      repeating-linear-gradient(var(--_topcard-along), #0000 0 5px, currentColor 0 7px);
    opacity: 0.16;
    forced-color-adjust: preserve-parent-color;
  }
  .junction {
    grid-area: junction;
    position: relative;
    margin-inline-start: calc(var(--_topcard-lead) / 2 - 6px);
  }
  .junction::before {
    --_topcard-along: 0deg;
    inset-block: calc(-1 * var(--_topcard-gap)) calc(2.3 * var(--_topcard-heading) - var(--_topcard-below) - var(--_topcard-gap));
    width: 12px;
    height: auto;
  }
  .junction::after {
    top: calc(50% - 6px);
    inset-inline: 24px calc((0.5 - var(--_topcard-piles)) * var(--_topcard-column) - var(--_topcard-gap));
    height: min(12px, 100%);
  }
  .junction svg {
    position: absolute;
    top: calc(50% - 18px);
    width: min(24px, var(--_topcard-push));
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    opacity: 0.16;
  }
  .junction path + path {
    stroke-width: 12;
    stroke-dasharray: 2 5;
    stroke-dashoffset: 3;
  }
  .row::before {
    inset-inline: var(--_topcard-lead) 0;
    top: calc(var(--_topcard-heading) + var(--_topcard-room) / 2 - 6px);
  }
`;
