import { html, nothing, type TemplateResult } from 'lit';
import type { TopcardDaily } from 'topcard';
import { addDays } from '~/progress/days';
import { sayDay } from '../shared/days.js';
import { say } from '../shared/say.js';
import { icon } from '../shared/views.js';
import { inMode, isDayForEveryone, modeOf, newDeal, variantIn } from './choices.js';
import { freePlayChooser, leadTo, modeSwitch, unfinished } from './chooser.js';
import { shareButton } from './share.js';
import { isDoneOn, type PlayProps, type PlayState } from './state.js';

export function dealName(state: PlayState): string {
  const { round, day, today } = state;
  if (!day) return !round ? '' : round.seed ? say('seededDeal', { seed: round.seed }) : say('setDeal');
  const name = day === today ? 'todaysDeal' : day === addDays(today, -1) && 'yesterdaysDeal';
  if (!name || !isDayForEveryone(state)) return say('datedDeal', { date: sayDay(day) });
  return say(name, { date: sayDay(day, { day: 'numeric', month: 'long' }) });
}

/** What lies in the game's place. A game whose settings are refused gives the reason itself. */
export function tableView(props: PlayProps): TemplateResult | HTMLElement {
  const { session, obstacle, settings, today, choose } = props;
  if (session && (session.daily || session.game.round)) return session.element;
  if (obstacle?.kind === 'spoiler')
    return html`<div class="obstacle">
      <h2>${say('noSolution')}</h2>
      <p>${say('noSolutionText')}</p>
      <button class="primary" @click=${() => choose({ ...settings, view: '' })}>
        ${say(['daily', today].includes(obstacle.day) ? 'playToday' : 'playThis')}
      </button>
      <button @click=${() => choose({ ...newDeal(props, variantIn(props)), view: 'solution' })}>
        ${say('otherSolution')}
      </button>
    </div>`;
  return html`<div class="obstacle">
    <h2>${say('badLink')}</h2>
    ${obstacle ? html`<p>${say('setTwice', { cause: obstacle.message })}</p>` : session?.element}
    <button class="primary" @click=${() => choose(inMode(props, 'today'))}>${say('playToday')}</button>
  </div>`;
}

/** The way on from the daily's ending: to the next puzzle that is waiting today or, after the last, to free play. */
export function onwardFrom(props: PlayProps): NonNullable<TopcardDaily['onward']> {
  const { onward, choose } = props;
  if (!onward) return { label: say('freePlay'), press: () => choose(inMode(props, 'freePlay')) };
  return { label: say('next', { puzzle: say(onward.puzzle.id) }), press: () => location.assign(onward.link) };
}

/** The way on from beside the game: first to this puzzle's own deal of today. */
function onwardLink(props: PlayProps): TemplateResult | typeof nothing {
  const { onward, summary, today } = props;
  if (modeOf(props) !== 'today' && !isDoneOn(summary, today))
    return leadTo(props, say('playToday'), () => inMode(props, 'today'));
  if (!onward) return nothing;
  return html`<a class="button next" data-puzzle=${onward.puzzle.id} href=${onward.link}>
    <span .textContent=${say('next', { puzzle: say(onward.puzzle.id) })}></span> ${icon('next')}
  </a>`;
}

const streakLine = ({ puzzle, summary: { stats } }: PlayProps): TemplateResult =>
  html`<div class="streak-line">
    ${icon('flame')} <b .textContent=${stats.streak ? say('streak', { count: stats.streak }) : say('noStreak')}></b>
    <a href="results.html#${puzzle.id}">${say('calendar')}</a>
  </div>`;

/** A series has a record of its own, which only its daily shows. */
const dayView = (props: PlayProps): TemplateResult =>
  html`${props.settings.series ? nothing : streakLine(props)} ${onwardLink(props)}`;

/** All that lies beside or under the game. On a phone the streak is under it, so the header repeats its number. */
export function controlsView(props: PlayProps): TemplateResult {
  const { round, day } = props;
  const { streak } = props.summary.stats;
  const badge = html`<p class="streak-badge" aria-hidden="true">${icon('flame')}<span .textContent=${streak}></span></p>`;
  return html`${streak ? badge : nothing} ${modeSwitch(props)}
    <div class="side">
      ${round ? [day ? dayView(props) : freePlayChooser(props, round), shareButton(props, round)] : nothing}
      ${unfinished(props)}
      <a class="to-rules" href="#rules">${say('rules')}</a>
    </div>`;
}
