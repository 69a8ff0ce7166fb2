import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from 'topcard/engine';
import { isAtPar } from '~/progress/tries';
import { DEAL_SETTINGS, GAMES } from '../games/index.js';
import { pick } from '../shared/address.js';
import { sayDay } from '../shared/days.js';
import { here } from '../shared/markup.js';
import { say } from '../shared/say.js';
import { icon, linkTo } from '../shared/views.js';
import type { PlayProps } from './state.js';

const OUTCOMES = { playing: 'sharePlaying', won: 'shareWon', lost: 'shareLost' } as const;
/** These do not give par, which would give the answer away. */
const SECRET_OUTCOMES = { playing: 'shareJamPlaying', won: 'shareJamWon', lost: 'shareJamLost' } as const;

/** One line and a link to the same deal. It gives the count of moves and never a move. */
function shareText({ game, puzzle, day, settings }: PlayProps, round: Round): string {
  const { seed, status, par, moves, assists, level } = round;
  const names = [say(puzzle.id), day && sayDay(day), level && say('levelNumber', { level })];
  const isSecret = GAMES[game].rules.hidesPar(round);
  const outcome = isSecret ? SECRET_OUTCOMES[status] : isAtPar(round) ? 'shareAtPar' : OUTCOMES[status];
  return [
    say(outcome, { puzzle: names.filter(Boolean).join(say('separator')), par, moves: moves.length }),
    assists && status !== 'playing' && say('assists', { count: assists }),
    here(linkTo(game, pick({ ...settings, seed: seed ?? '' }, DEAL_SETTINGS))),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A day that is done has the daily's own Share button, so the page then shows none. */
export function shareButton(props: PlayProps, round: Round): TemplateResult | typeof nothing {
  if (props.session?.daily?.shareText) return nothing;
  const text = shareText(props, round);
  const label = say(round.status === 'playing' ? 'shareDeal' : 'shareResult');
  // "Copied." belongs to one text, and goes with it.
  const outcome = props.shared?.text === text && props.shared.outcome;
  const news = outcome === 'copied' ? say('copied') : outcome === 'refused' ? say('selected') : '';
  return html`<div class="share">
    <button class="button" @click=${() => props.share(text)}>${icon('share')}<span .textContent=${label}></span></button>
    <span role="status" .textContent=${news}></span>
    <textarea ?hidden=${outcome !== 'refused'} readonly rows="4" aria-label=${say('shareField')} .value=${text}></textarea>
  </div>`;
}
