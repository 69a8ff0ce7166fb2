// The controls that choose a deal. They are buttons, not lists or radio buttons, because a choice moves the focus to the
// board, and the arrow keys would otherwise choose on their way past.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { isUnderWay } from '~/progress/tries';
import { type AnyRound, cardsIn, GAMES, sizeOf, sizesOf, variantOf } from '../games/index.js';
import { isSameDeal, type SavedRound } from '../records/rounds.js';
import type { Values } from '../shared/address.js';
import { type MessageName, say } from '../shared/say.js';
import { icon, linkTo } from '../shared/views.js';
import { inMode, type Mode, modeOf, newDeal, newSeed, resized } from './choices.js';
import { settingsIn } from './settings.js';
import type { PlayProps } from './state.js';

const MODES = ['today', 'freePlay', 'practice'] as const;
const LEVELS = [1, 2, 3, 4, 5, 6, 7];

interface Options<Value> {
  readonly values: readonly Value[];
  readonly chosen: Value | undefined;
  name(value: Value): string;
  settings(value: Value): Values;
}

function buttons<Value>({ choose }: PlayProps, kind: MessageName, options: Options<Value>): TemplateResult {
  const button = (value: Value): TemplateResult => {
    const isChosen = value === options.chosen;
    const press = (): void => choose(isChosen ? undefined : options.settings(value));
    return html`<button aria-pressed=${isChosen} @click=${press} .textContent=${options.name(value)}></button>`;
  };
  return html`<div class="options options-${kind}" role="group" aria-label=${say(kind)}>${options.values.map(button)}</div>`;
}

const labelled = <Value>(props: PlayProps, kind: MessageName, options: Options<Value>): TemplateResult =>
  html`<div class="choice choice-${kind}">
    <p class="label" aria-hidden="true">${say(kind)}</p>
    ${buttons(props, kind, options)}
  </div>`;

export const modeSwitch = (props: PlayProps): TemplateResult =>
  buttons<Mode>(props, 'mode', {
    values: MODES,
    chosen: modeOf(props),
    name: say,
    settings: (mode) => inMode(props, mode),
  });

/** A button that leads to another deal. */
export const leadTo = ({ choose }: PlayProps, label: string, settings: () => Values): TemplateResult =>
  html`<button class="button next" @click=${() => choose(settings())}><span .textContent=${label}></span>${icon('next')}</button>`;

/** A round's level, or else its size and grade. */
function saySize(round: AnyRound): string[] {
  const { level, difficulty } = round;
  if (level) return [say('levelNumber', { level })];
  return [say('cards', { count: cardsIn(round) }), ...(difficulty ? [say(difficulty)] : [])];
}

/** The list is made afresh for each deal, and so closes after a choice. */
function more(props: PlayProps, round: AnyRound): TemplateResult {
  const variant = variantOf(round).settings;
  const grades = GAMES[props.game].rules.settingsFor(variant).difficulty?.choices;
  const options = (name: string, values: readonly string[]): Omit<Options<string>, 'name'> => ({
    values,
    chosen: sizeOf(round)[name],
    settings: (value) => resized(props, { [name]: value }),
  });
  const sayGrade = (grade: string): string => say(grade as MessageName);
  return html`<details class="more">
    <summary>
      ${say('more')} <small .textContent=${round.level ? '' : saySize(round).join(say('separator'))}></small>
    </summary>
    ${grades ? labelled(props, 'difficulty', { ...options('difficulty', grades), name: sayGrade }) : nothing}
    ${labelled(props, 'size', { ...options('cards', sizesOf(props.game, variant)), name: String })}
  </details>`;
}

function solutionSwitch({ settings, choose }: PlayProps): TemplateResult {
  const isOn = !!settings.view;
  const toggle = (): void => choose({ ...settings, view: isOn ? '' : 'solution' });
  return html`<div>
    <label class="switch tick">
      ${say('showSolution')}
      <input type="checkbox" role="switch" aria-describedby="solution-text" .checked=${live(isOn)} @change=${toggle} />
    </label>
    <p class="note" id="solution-text">${say('solutionText')}</p>
  </div>`;
}

export function freePlayChooser(props: PlayProps, round: AnyRound): TemplateResult {
  const { variants } = GAMES[props.game];
  const { level, status } = round;
  const practice = modeOf(props) === 'practice' ? '1' : '';
  const atLevel = (level: number): Values => resized(props, { level: String(level) });
  const next = status === 'won' && LEVELS.find((other) => other - 1 === level);
  return html`${next ? leadTo(props, say('nextLevel', { level: next }), () => ({ ...atLevel(next), seed: newSeed(props) })) : nothing}
  ${labelled(props, 'level', { values: LEVELS, chosen: level, name: String, settings: atLevel })}
  ${
    variants.length > 1
      ? buttons(props, 'variant', {
          values: variants,
          chosen: variantOf(round),
          name: ({ label }) => say(label!),
          settings: (variant) => ({ ...newDeal(props, variant), practice }),
        })
      : nothing
  }
  ${keyed(round.deal, more(props, round))} ${practice ? html`<p class="note">${say('practiceText')}</p>` : nothing}
  ${solutionSwitch(props)}`;
}

function unfinishedLink({ game, choose }: PlayProps, { address, round }: SavedRound): TemplateResult {
  const settings = settingsIn(address);
  const deal = say('seededDeal', { seed: round.seed ?? round.deal });
  const { label } = variantOf(round);
  const budget = round.budget ? say('budget', { count: round.budget }) : say('noBudget');
  const kind = [...saySize(round), label && say(label), settings.budget && budget].filter(Boolean);
  // The round opens without loading the page again, because a round that storage has refused is only in memory.
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(settings);
  };
  return html`<li>
    <a href=${linkTo(game, settings)} @click=${open}>
      <span class="link" .textContent=${say('atMove', { deal, count: round.moves.length })}></span>
      <small .textContent=${kind.join(say('separator'))}></small>
    </a>
  </li>`;
}

/** Links to the rounds of free play that were left, other than the one on show. */
export function unfinished(props: PlayProps): TemplateResult | typeof nothing {
  const shown = props.round;
  const left = props.rounds.filter(({ round }) => isUnderWay(round) && !(shown && isSameDeal(round, shown)));
  if (!left.length) return nothing;
  return html`<details class="unfinished">
    <summary .textContent=${say('unfinished', { count: left.length })}></summary>
    <ul class="plain">
      ${left.map((saved) => unfinishedLink(props, saved))}
    </ul>
  </details>`;
}
