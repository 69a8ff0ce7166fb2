import { html, nothing, type TemplateResult } from 'lit';
import { isUnderWay } from '~/progress/tries';
import { type SavedRound, savedRounds } from '../records/rounds.js';
import { writeAddress } from '../shared/address.js';
import { say } from '../shared/say.js';
import type { GameArea } from './area.js';
import { isSameDeal } from './free.js';
import { settingsIn } from './settings.js';
import { kindOf } from './variants.js';

function link(area: GameArea, { address, round }: SavedRound): TemplateResult {
  const settings = settingsIn(address);
  const name = say('atMove', {
    deal: say('seededDeal', { seed: round.seed ?? round.deal }),
    count: round.moves.length,
  });
  const budget = round.budget ? say('budget', { count: round.budget }) : say('noBudget');
  const kind = kindOf(round) + (settings.budget ? say('separator') + budget : '');
  // The round opens without loading the page again, because a round that storage has refused is only in memory.
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    area.choose(settings);
  };
  return html`<li>
    <a href="${area.tag}.html?${writeAddress(settings)}" @click=${open}>
      <span class="link" .textContent=${name}></span> <small .textContent=${kind}></small>
    </a>
  </li>`;
}

/** Links to the rounds of free play that were left, other than the one on the table. */
export function unfinished(area: GameArea): TemplateResult | typeof nothing {
  const shown = area.round;
  const left = savedRounds(area.tag).filter(({ round }) => isUnderWay(round) && !(shown && isSameDeal(round, shown)));
  if (!left.length) return nothing;
  return html`<details class="unfinished">
    <summary .textContent=${say('unfinished', { count: left.length })}></summary>
    <ul>
      ${left.map((saved) => link(area, saved))}
    </ul>
  </details>`;
}
