import { html, nothing, type TemplateResult } from 'lit';
import type { TopcardDaily } from 'topcard';
import { addDays } from '~/progress/days';
import type { AnyRound } from '../games/index.js';
import { sayDay, sayDayAndState } from '../shared/days.js';
import { say } from '../shared/say.js';
import { easiest, icon, isHard, levelMeter, linkTo } from '../shared/views.js';
import { inMode, isDayForEveryone, modeOf, newDeal, variantIn } from './choices.js';
import { freePlayChooser, leadTo, modeSwitch, unfinished } from './chooser.js';
import { shareButton } from './share.js';
import { DAYS_SHOWN, type PlayProps, type PlayState } from './state.js';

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

/** The streak, and the last seven days. Each of them opens its deal. */
function week(props: PlayProps, round: AnyRound): TemplateResult {
  const { standing, streak, today, choose } = props;
  const button = (day: string): TemplateResult => {
    const isShown = day === props.day;
    const stored = standing.on(day);
    // The records are not read again for a move.
    const state = stored.state ?? (isShown && round.moves.length ? 'under-way' : undefined);
    return html`<button
      class=${state ?? ''}
      aria-label=${sayDayAndState(day, state)}
      aria-pressed=${isShown}
      aria-current=${day === today ? 'date' : nothing}
      @click=${() => choose(isShown ? undefined : stored.settings)}
    >
      <span aria-hidden="true" .textContent=${sayDay(day, { weekday: 'narrow' })}></span>
      <i>${state === 'solved' ? icon('check') : state === 'unsolved' ? icon('close') : nothing}</i>
    </button>`;
  };
  return html`<div>
    <div class="streak-line">
      ${icon('flame')} <b .textContent=${streak ? say('streak', { count: streak }) : say('noStreak')}></b>
      <a href="results.html#${standing.puzzle.id}">${say('calendar')}</a>
    </div>
    <div class="week" role="group" aria-label=${say('lastWeek')}>
      ${Array.from({ length: DAYS_SHOWN }, (_, index) => button(addDays(today, index + 1 - DAYS_SHOWN)))}
    </div>
  </div>`;
}

const isTodayWaiting = (state: PlayState): boolean => modeOf(state) !== 'today' && !state.standing.marks[state.today];

/** The way on from the daily's ending: to the next puzzle that is waiting today or, after the last, to free play. */
export function onwardFrom(props: PlayProps): NonNullable<TopcardDaily['onward']> {
  const { onward, choose } = props;
  if (isTodayWaiting(props)) return { label: say('playToday'), press: () => choose(inMode(props, 'today')) };
  if (!onward) return { label: say('freePlay'), press: () => choose(inMode(props, 'freePlay')) };
  const { puzzle, settings } = onward;
  return {
    label: say('next', { puzzle: say(puzzle.id) }),
    press: () => location.assign(linkTo(puzzle.game, settings)),
  };
}

/** The same way on, beside the game. */
function onwardLink(props: PlayProps): TemplateResult | typeof nothing {
  if (isTodayWaiting(props)) return leadTo(props, say('playToday'), () => inMode(props, 'today'));
  if (!props.onward) return nothing;
  const { puzzle, settings } = props.onward;
  return html`<a class="next" data-puzzle=${puzzle.id} href=${linkTo(puzzle.game, settings)}>
    <span .textContent=${say('next', { puzzle: say(puzzle.id) })}></span> ${icon('next')}
  </a>`;
}

export const offersEasiest = ({ day, round, isNewcomer }: PlayState): boolean =>
  !!day && isNewcomer && isHard(round?.level);

/** A series has a record of its own, which only its daily shows. */
function dayView(props: PlayProps, round: AnyRound): TemplateResult {
  const level = round.level && isDayForEveryone(props) && round.level;
  return html`${offersEasiest(props) ? leadTo(props, say('startEasy'), () => easiest(props.standing.puzzle)) : nothing}
  ${level ? html`<div>${levelMeter(level)}<p class="note">${say('weekText')}</p></div>` : nothing}
  ${props.settings.series ? nothing : week(props, round)} ${onwardLink(props)}`;
}

/** All that lies beside or under the game. On a phone the streak is under it, so the header repeats its number. */
export function controlsView(props: PlayProps): TemplateResult {
  const { round, day, streak } = props;
  const badge = html`<p class="streak-badge" aria-hidden="true">${icon('flame')}<span .textContent=${streak}></span></p>`;
  return html`${streak ? badge : nothing} ${modeSwitch(props)}
    <div class="side">
      ${round ? [(day ? dayView : freePlayChooser)(props, round), shareButton(props, round)] : nothing}
      ${unfinished(props)}
      <a class="to-rules" href="#rules">${say('rules')}</a>
    </div>`;
}
