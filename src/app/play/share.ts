import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import { isAtPar } from '~/progress/tries';
import { writeAddress } from '../shared/address.js';
import { sayDay } from '../shared/days.js';
import { type Attributes, GAMES, type Tag } from '../games/index.js';
import { icon } from '../shared/icon-view.js';
import { copyField } from '../shared/page.js';
import { puzzleOf } from '../games/puzzles.js';
import { type MessageName, say } from '../shared/say.js';
import { dealIn } from './settings.js';
import type { Table } from './table.js';

/** A link to a deal, in the page's language. */
export const linkTo = (game: string, settings: Attributes): string =>
  new URL(`${game}.html?${writeAddress(dealIn(settings))}`, location.href).href;

function outcomeOf(round: Round): MessageName {
  const { game, status } = round;
  if (GAMES[game as Tag].rules.hidesPar(round))
    return ({ playing: 'shareJamPlaying', won: 'shareJamWon', lost: 'shareJamLost' } as const)[status];
  return ({ playing: 'sharePlaying', won: isAtPar(round) ? 'shareAtPar' : 'shareWon', lost: 'shareLost' } as const)[
    status
  ];
}

/** One line and a link to the same deal. It gives the count of moves and never a move. */
function shareText(round: Round, settings: Attributes): string {
  const { game, seed, status, par, moves, assists } = round;
  const puzzle = say(puzzleOf(round)!.id) + (isDay(seed) ? say('separator') + sayDay(seed!) : '');
  return [
    say(outcomeOf(round), { puzzle, par, moves: moves.length }),
    assists && status !== 'playing' && say('assists', { count: assists }),
    linkTo(game, { ...settings, seed: seed ?? '' }),
  ]
    .filter(Boolean)
    .join(' ');
}

async function onShare({ currentTarget }: Event): Promise<void> {
  const panel = (currentTarget as Element).parentElement!;
  const field = panel.querySelector('textarea')!;
  field.hidden = false;
  // A phone has a share sheet. Closing it is no failure, and the text is on the page either way.
  if (matchMedia('(pointer: coarse)').matches && navigator.share)
    await navigator.share({ text: field.value }).catch(() => {});
  else
    await copyField(field, panel.querySelector('[role=status]')!, { copied: say('copied'), selected: say('selected') });
}

/** A day that is done has the daily's own Share button, so the page then shows none. */
export function shareButton({ daily, settings }: Table, round: Round): TemplateResult | typeof nothing {
  if (daily?.shareText) return nothing;
  const text = shareText(round, settings);
  const label = say(round.status === 'playing' ? 'shareDeal' : 'shareResult');
  const field = html`<textarea hidden readonly rows="4" aria-label=${say('shareField')} .value=${text}></textarea>`;
  // "Copied." belongs to one text, and goes with it.
  return html`<div class="share">
    <button class="button" @click=${onShare}>${icon('share')}<span .textContent=${label}></span></button>
    ${keyed(text, html`<span role="status"></span>${field}`)}
  </div>`;
}
