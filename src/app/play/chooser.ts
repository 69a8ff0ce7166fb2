// The controls that choose a deal. They are buttons, not lists or radio buttons, because a choice moves the focus to the
// board, and the arrow keys would otherwise choose on their way past.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Round } from 'topcard/engine';
import { cardsIn, sizesOf } from '../games/index.js';
import { say } from '../shared/say.js';
import type { GameArea } from './area.js';
import { changeDeal, chooseMode, type Mode, modeOf } from './choices.js';
import { type Grade, gradeOf, GRADES, hasVariants, type Variant, variantOf, VARIANTS } from './variants.js';

const MODES: readonly Mode[] = ['today', 'freePlay', 'practice'];
const NO_KIND = { cards: '', difficulty: '', piles: '', rows: '' };

interface Options<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: Value | undefined;
  name(value: Value): string;
  choose(value: Value): void;
}

function buttons<Value>(area: GameArea, kind: string, options: Options<Value>): TemplateResult {
  const button = (value: Value): TemplateResult => {
    const isChosen = value === options.chosen;
    const press = (): void => (isChosen ? area.stay() : options.choose(value));
    return html`<button aria-pressed=${isChosen} @click=${press} .textContent=${options.name(value)}></button>`;
  };
  return html`<div class="options ${kind}" role="group" aria-label=${options.label}>${options.values.map(button)}</div>`;
}

const labelled = <Value>(area: GameArea, options: Options<Value>): TemplateResult =>
  html`<div><p class="label" aria-hidden="true">${options.label}</p>${buttons(area, '', options)}</div>`;

export const modeSwitch = (area: GameArea): TemplateResult =>
  buttons<Mode>(area, 'modes', {
    label: say('mode'),
    values: MODES,
    chosen: modeOf(area),
    name: say,
    choose: (mode) => chooseMode(area, mode),
  });

const variants = (area: GameArea, round: Round): TemplateResult =>
  labelled<Variant>(area, {
    label: say('variant'),
    values: Object.keys(VARIANTS) as Variant[],
    chosen: variantOf(round),
    name: say,
    // Another variant has sizes of its own.
    choose: (variant) => changeDeal(area, { ...NO_KIND, ...VARIANTS[variant] }),
  });

const grades = (area: GameArea, round: Round): TemplateResult =>
  labelled<Grade>(area, {
    label: say('difficulty'),
    values: GRADES,
    chosen: gradeOf(round),
    name: say,
    choose: (difficulty) => changeDeal(area, { difficulty }),
  });

const sizes = (area: GameArea, round: Round): TemplateResult =>
  html`<details class="sizes">
    <summary>
      <span .textContent=${say('cards', { count: cardsIn(round) })}></span> <span class="link">${say('change')}</span>
    </summary>
    ${buttons<string>(area, 'numbers', {
      label: say('size'),
      values: sizesOf(area.tag, VARIANTS[variantOf(round)]),
      chosen: String(cardsIn(round)),
      name: String,
      choose: (cards) => changeDeal(area, { cards }),
    })}
  </details>`;

/** The list of sizes is made afresh for each deal, and so closes after a choice. */
export const kindChooser = (area: GameArea, round: Round): TemplateResult =>
  html`<div class="kind">
    ${hasVariants(round) ? variants(area, round) : nothing} ${gradeOf(round) ? grades(area, round) : nothing}
    ${keyed(round.deal, sizes(area, round))}
  </div>`;

export function solutionSwitch(area: GameArea): TemplateResult {
  const isOn = !!area.settings.view;
  const toggle = (): void => area.choose({ ...area.settings, view: isOn ? '' : 'solution' });
  return html`<div>
    <label class="switch">
      ${say('showSolution')}
      <input type="checkbox" role="switch" aria-describedby="solution-text" .checked=${live(isOn)} @change=${toggle} />
    </label>
    <p class="note" id="solution-text">${say('solutionText')}</p>
  </div>`;
}
