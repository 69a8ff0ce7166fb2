import { css } from 'lit';
import { panelStyles } from '../wrapper/panel-styles.js';

export const levelStyles = css`
  .d-bars {
    --_topcard-cells: linear-gradient(90deg, #000 70%, #0000 0) 0 / 3px;
    flex: none;
    width: 21px;
    height: 0.85em;
    background: linear-gradient(currentColor 0 0) 0 / calc(3px * var(--_topcard-level)) no-repeat color-mix(in srgb, currentColor 25%, #0000);
    clip-path: polygon(0 75%, 100% 0, 100% 100%, 0 100%);
    -webkit-mask: var(--_topcard-cells);
    mask: var(--_topcard-cells);
  }
  @media (forced-colors: active) {
    .d-bars {
      forced-color-adjust: none;
      color: CanvasText;
    }
  }
  .d-bars:dir(rtl) {
    scale: -1 1;
  }
`;

/** For the ending and the panels, which are drawn in the game's shadow root. */
export const styles = css`
  ${panelStyles}
  ${levelStyles}
  /* A row never wraps. Its squares shrink until the longest row fits. */
  .d-squares {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 0.22em;
  }
  .d-squares div {
    display: flex;
    justify-content: center;
    gap: 0.22em;
    font-size: min(1em, 80cqw / var(--_topcard-squares));
  }
  /* The colours of the emoji in the share text, whatever the theme. */
  .d-squares i {
    width: 1em;
    height: 1em;
    border: 1px solid #0000;
    border-radius: 22%;
    background: #999;
    forced-color-adjust: none;
  }
  .d-squares .d-shortest {
    background: #2f9e5b;
  }
  .d-squares .d-detour {
    border-radius: 50%;
    background: #e0a81c;
  }
  .d-squares .d-losing {
    background: #d9442e;
    rotate: 45deg;
    scale: 0.85;
  }
  .d-stats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    line-height: 1.1;
  }
  .d-stats div {
    display: flex;
    flex: auto;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .d-stats dt {
    font-size: max(11px, 0.85em);
    font-weight: 400;
  }
  .d-stats dd {
    font-size: 1.5em;
    font-weight: 700;
  }
  .d-week {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    place-items: center;
    justify-self: center;
    gap: clamp(2px, 1cqw, 0.4em);
    width: min(100%, 32em);
    padding: 4px 2px 2px;
  }
  .d-week button {
    width: 100%;
    min-width: 0;
    min-height: clamp(30px, 9cqh, 44px);
    padding: 0;
  }
  .d-week span {
    font-size: max(11px, 0.85em);
  }
  @container (height < 32em) {
    .d-squares {
      flex-flow: row wrap;
      justify-content: center;
      column-gap: 1.2em;
      font-size: 0.8em;
    }
    .d-stats dd {
      font-size: 1.2em;
    }
  }
  /* The smallest boxes have room for one line, which goes to the streaks. The chart has all four figures. */
  @container (height < 25em) {
    .d-stats:not(.d-chart *) div {
      flex-direction: row-reverse;
      justify-content: center;
      align-items: baseline;
      gap: 0.4em;
    }
    .d-stats:not(.d-chart *) div:nth-child(n + 3) {
      display: none;
    }
  }
  .d-chart {
    display: grid;
    flex: 1;
    align-content: center;
    align-self: center;
    gap: 6cqh;
    width: min(100%, 30em);
    margin: 0.2em 0 0.5em;
    padding: 0.6em clamp(0.6em, 5cqw, 1.5em);
    border: 1px solid var(--_topcard-line);
    border-radius: var(--_topcard-tray-radius);
    background: var(--_topcard-wash);
    text-align: center;
  }
  .d-chart .d-stats {
    flex-wrap: nowrap;
  }
  .d-chart .d-stats dd {
    font-size: min(2.2em, 8cqh);
  }
  /* It takes the focus only so that it is read out. */
  .d-chart:focus-visible {
    outline: none;
    box-shadow: none;
  }
  .d-wins {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: min(0.6em, 1.5cqh) 0.6em;
    text-align: start;
  }
  .d-wins dd {
    display: flex;
    align-items: center;
    gap: 0.5em;
    unicode-bidi: normal;
  }
  .d-wins i {
    min-width: 2px;
    height: min(2.2em, 6.5cqh);
    border: 1px solid #0000;
    border-radius: min(var(--_topcard-radius), 4px);
    background: var(--_topcard-ok-fill);
  }
  .d-wins b {
    flex: none;
  }
  .d-transfer {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    gap: 0.5em;
    align-self: center;
    width: min(100%, 34em);
    padding: 0.3em;
    overflow: auto;
    font-size: 0.875em;
  }
  .d-transfer :is(label, p) {
    grid-column: 1 / -1;
  }
  .d-transfer label ~ label {
    margin-top: 0.6em;
  }
  .d-transfer p {
    font-weight: 700;
  }
  .d-turn {
    display: flex;
  }
  .d-month {
    container-type: size;
    display: grid;
    flex: 1;
    grid-template: auto / repeat(7, minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    place-items: center;
    gap: clamp(2px, 1.2cqw, 0.4em);
    align-self: center;
    width: min(100%, 30em);
    max-height: 30em;
    padding-bottom: 0.3em;
  }
  .d-shut {
    font-style: normal;
    opacity: 0.4;
  }
  .d-month .d-shut {
    display: grid;
    place-items: center;
    border: 1px solid var(--_topcard-line);
    border-radius: min(var(--_topcard-radius), 0.8em);
  }
  .d-month :is(.d-day, .d-shut) {
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: 0;
    padding: 0;
    font-size: min(1em, 4.6cqw + 2px);
  }
  .d-day {
    position: relative;
    flex-direction: column;
    gap: 1px;
    border: 2px solid #0000;
    border-radius: min(var(--_topcard-radius), 0.8em);
    background: var(--_topcard-wash);
    white-space: nowrap;
  }
  /* It only abbreviates the button's name, so it is no text of its own. */
  .d-week span::before {
    content: attr(data-text);
  }
  .d-day .d-bars {
    height: 0.55em;
  }
  .d-solved {
    background: var(--_topcard-ok-fill);
    color: var(--_topcard-on-ok);
  }
  .d-unsolved {
    color: var(--_topcard-warning);
  }
  .d-under-way {
    border: 2px dashed var(--_topcard-ok);
  }
  .d-day[aria-current] {
    border-color: var(--_topcard-text);
  }
  .d-solved::after,
  .d-unsolved::after {
    content: '✓';
    position: absolute;
    inset-block-start: -6px;
    inset-inline-end: -4px;
    width: 13px;
    border: 1px solid;
    border-radius: 50%;
    background: var(--_topcard-opaque);
    color: var(--_topcard-ok);
    font-size: 9px;
    line-height: 11px;
    box-sizing: border-box;
  }
  .d-unsolved::after {
    content: '✕';
    color: inherit;
  }
  @media (forced-colors: active) {
    /* Every border is drawn here, so a day's is thinner than today's ring. */
    .d-day:not([aria-current], .d-under-way) {
      border: 1px solid ButtonText;
    }
    .d-day[aria-current] {
      border-width: 3px;
      border-color: Highlight;
    }
    .d-wins i {
      background: CanvasText;
    }
    .d-solved::after,
    .d-unsolved::after {
      background: Canvas;
    }
  }
`;
