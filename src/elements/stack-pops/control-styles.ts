import { css } from 'lit';

/** What can be pressed: the front card, the top of a pile, Push and the other buttons. */
export const controlStyles = css`
  .holder {
    position: relative;
    flex: none;
    min-width: var(--_topcard-lead);
    border-radius: var(--_topcard-card-radius);
  }
  .row .vacant {
    border: 2px dashed var(--_topcard-line);
  }
  .fan {
    position: relative;
    z-index: 3;
    display: flex;
    flex-flow: column wrap;
  }
  /* A long word may widen a card, and with it the cards below. Its suit may not. */
  .holder .suit {
    contain: size;
  }
  .holder .card {
    width: auto;
    min-width: var(--_topcard-width);
  }
  /* On the shortest card the rank gives up the room under its digits, so that Pop covers no rank below. */
  [data-grip] b {
    min-height: 0;
  }
  [data-grip] .suit {
    /* A short card has room for only the small suit. */
    max-height: max(0px, (var(--_topcard-height) - 3.3em) * 99);
  }
  .scrolls[data-grip] {
    touch-action: manipulation;
  }
  .card .action {
    position: relative;
    flex: none;
    display: grid;
    place-content: center;
    min-height: 26%;
    margin: auto -1px -1px;
    padding-inline: 2px;
    border: 1px solid #0000;
    border-radius: 0 0 var(--_topcard-card-radius) var(--_topcard-card-radius);
    background: var(--_topcard-accent-fill);
    color: var(--_topcard-on-accent);
    font-size: clamp(11px, min(var(--_topcard-lead) * 0.21, var(--_topcard-height) * 0.2), 0.9em);
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  /* A key hangs on the corner of its control, so that nothing moves to make room for it. */
  .frame:not([data-pointer]) .board:focus-within [data-key]::before {
    content: attr(data-key);
    position: absolute;
    inset-block-start: -0.7em;
    inset-inline-end: -0.5em;
    min-width: 0.9em;
    padding-inline: 0.15em;
    border: 1px solid;
    border-radius: 4px;
    background: var(--_topcard-opaque);
    color: var(--_topcard-text);
    line-height: 1.15;
    text-align: center;
  }

  .moves {
    grid-area: moves;
    display: grid;
    grid: 100% / auto-flow minmax(0, 1fr);
    justify-items: center;
  }
  .move {
    /* Opaque even on a transparent board, to hide the track. */
    --_topcard-solid: rgb(from color-mix(in srgb, var(--_topcard-ground) 1%, var(--_topcard-raised)) r g b / 1);
    position: relative;
    display: grid;
    align-content: center;
    padding: 0 0.3em;
    border: 1px solid var(--_topcard-line);
    border-radius: min(var(--_topcard-radius), 1.5em);
    background: var(--_topcard-solid, var(--_topcard-raised));
    font-size: clamp(0.69em, min(3.8cqw, 4.4cqh), 0.9em);
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    overflow-wrap: normal;
  }
  /* Centred by a transform, so that growing wider for a warning is no layout shift. */
  .push {
    justify-self: left;
    left: 50%;
    translate: -50%;
    width: var(--_topcard-lead);
    min-width: min-content;
    height: 100%;
    padding: 0 2px;
    border: 2px dashed var(--_topcard-accent);
    border-radius: var(--_topcard-card-radius);
    color: var(--_topcard-accent);
  }
  .push.marked {
    border-style: solid;
  }
  .two .push {
    width: max(var(--_topcard-lead), 5em);
  }
  /* A warning that needs more lines grows upwards, away from the top card. */
  .moves .warning {
    z-index: 4;
    align-self: end;
    height: auto;
    min-height: 100%;
    width: calc(100% - 2px);
    padding: 0 max(1px, var(--_topcard-column) / 10 - 7px) 2px;
    border: 1px solid;
    color: var(--_topcard-warning);
    font-size: clamp(0.66em, min(var(--_topcard-column) / 8, var(--_topcard-push) / 4.6), 0.82em);
    line-height: 1;
  }
  /* Forced colours would put a plate behind the words, over the control's edge. */
  [role='button'] span {
    forced-color-adjust: preserve-parent-color;
  }
  .finish {
    width: 100%;
  }
  .jam {
    grid-area: junction;
    place-self: center;
    min-height: min(100%, 3.6em);
    height: 44px;
    margin-inline-start: var(--_topcard-lead);
    padding-inline: 0.7em;
  }
  /* A board that is only on show, such as a teacher's replay, offers no move and warns of none. */
  :host([inert]) .move {
    visibility: hidden;
  }
  /* The place above a pile, for a board that shows no Push. */
  .well::before {
    content: '';
    position: absolute;
    z-index: -1;
    width: var(--_topcard-lead);
    height: var(--_topcard-push);
    translate: 0 calc(-100% - 3px);
    box-sizing: border-box;
    border: min(2px, var(--_topcard-push)) dashed var(--_topcard-line);
    border-radius: var(--_topcard-card-radius);
    background: var(--_topcard-opaque);
  }
`;
