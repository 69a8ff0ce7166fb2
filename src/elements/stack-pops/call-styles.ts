import { css } from 'lit';

/** The row as it was dealt, while the cards of a call are picked. It wraps as a line of text does. */
export const callStyles = css`
  .dealt {
    --_topcard-across: min(7, var(--_topcard-cards));
    --_topcard-room: calc(100cqh - 5em);
    --_topcard-step: min(var(--_topcard-span) / var(--_topcard-across), 5.5em);
    --_topcard-height: min(var(--_topcard-step) * 1.25, var(--_topcard-room) * var(--_topcard-across) / (var(--_topcard-cards) + var(--_topcard-across) / 3) * 0.85);
    --_topcard-width: min(var(--_topcard-step) * 0.88, var(--_topcard-height) * 0.85);
    grid-template: 1fr auto 1fr / 100%;
    align-items: end;
    text-align: center;
  }
  .dealt.still {
    --_topcard-room: calc(100cqh - 1em);
  }
  @container (width < 19.5em) {
    .dealt:not(.still) {
      --_topcard-across: calc(4 + clamp(0, var(--_topcard-cards) - 8, 1));
    }
  }
  .picks {
    display: grid;
    grid-template-columns: repeat(var(--_topcard-across), var(--_topcard-step));
    place-content: center;
  }
  .picks > div {
    display: grid;
    place-content: center;
    min-height: calc(var(--_topcard-height) * 1.18);
    border-radius: var(--_topcard-card-radius);
  }
  .picked .fan {
    translate: 0 -9%;
  }
  .picked .card:not(.cause) {
    border: 2px solid var(--_topcard-accent);
  }
  .answers {
    display: flex;
    justify-content: center;
    gap: 0.5em;
    padding-bottom: var(--_topcard-gap);
  }
  .answers .move {
    flex: 0 1 12em;
    min-height: max(44px, 3em);
  }
  .answers .main {
    background: var(--_topcard-accent-fill);
  }
  .move[aria-disabled] .action {
    opacity: 0.5;
  }
`;
