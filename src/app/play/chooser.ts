import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { savedRounds } from '~/storage/rounds';
import { isUnderWay } from '~/progress/tries';
import { type AnyRound, type Attributes, GAMES, pickFrom, sizesOf } from '../games.js';
import { FreeTable } from './free.js';
import { isPractice } from './settings.js';
import type { GameArea } from './area.js';

/** The ways to play Stack Pops, and the settings of each. */
const VARIANTS: Readonly<Record<string, Attributes>> = {
  'One pile': {},
  'Two piles': { piles: '2' },
  'Rows that may jam': { rows: 'any' },
};

const variantOf = (round: AnyRound | null): string =>
  Object.keys(VARIANTS).findLast((name) => Object.keys(VARIANTS[name]!).every((setting) => round && setting in round))!;

/** A value that is not one of the options, such as the size of a very short set deal, is shown but not offered. */
const select = (label: string, name: string, options: readonly string[], value: string): TemplateResult =>
  html`<label>
    ${label}
    <select name=${name}>
      ${options.includes(value) ? nothing : html`<option disabled .selected=${live(true)}>${value}</option>`}
      ${options.map((option) => html`<option .selected=${live(option === value)}>${option}</option>`)}
    </select>
  </label>`;

function switches(area: GameArea): TemplateResult {
  const { settings } = area.table;
  const toggle = (label: string, name: string, value: string, isOn: boolean): TemplateResult => {
    const onChange = (event: Event): void => {
      event.stopPropagation();
      area.choose({ ...area.table.settings, [name]: isOn ? '' : value });
    };
    return html`<label class="switch"><input type="checkbox" role="switch" .checked=${live(isOn)} @change=${onChange} /> ${label}</label>`;
  };
  return html`${toggle('Practice, with Undo and Hint', 'practice', '1', isPractice(settings))}
  ${toggle('Show a solution', 'view', 'solution', !!settings.view)}`;
}

export function chooser(area: GameArea): TemplateResult {
  const { tag, table } = area;
  const { round } = table.game;
  const variant = variantOf(round);
  const { sizes, grades } = GAMES[tag].rules.choices(VARIANTS[variant]);
  const cards = round ? round.deal.match(/\w+/g)!.length : sizes.usual;
  const grade = (round && 'difficulty' in round && round.difficulty) || grades?.usual;

  const settingsIn = ({ target }: Event): Attributes => {
    const values = new FormData((target as HTMLSelectElement).form!);
    const chosen = String(values.get('variant') ?? variant);
    // Another variant has sizes of its own.
    const names = chosen === variant ? ['cards', 'difficulty'] : [];
    return { ...pickFrom(values, names), ...VARIANTS[chosen], practice: area.table.settings.practice ?? '' };
  };
  const onChange = (event: Event): void =>
    area.choose({ ...settingsIn(event), seed: area.table.settings.seed ?? 'daily' });

  return html`<form class="chooser" aria-label="Choose a deal" @change=${onChange}>
    <button type="button" @click=${(event: Event) => area.goTo('daily', settingsIn(event))}>Today’s deal</button>
    <button type="button" @click=${(event: Event) => area.goTo('free', settingsIn(event))}>Free play</button>
    ${tag === 'stack-pops' ? select('Game', 'variant', Object.keys(VARIANTS), variant) : nothing}
    ${select('Cards', 'cards', sizesOf(tag, VARIANTS[variant]!), String(cards))}
    ${grades ? select('Difficulty', 'difficulty', grades.choices, grade!) : nothing}
    ${table instanceof FreeTable && round ? switches(area) : nothing}
  </form>`;
}

/** Links to the rounds of free play that were left, other than the one on the table. */
export function unfinished({ tag, table: { game } }: GameArea): TemplateResult | typeof nothing {
  const left = savedRounds(tag).filter(({ round }) => isUnderWay(round) && round.deal !== game.round?.deal);
  if (!left.length) return nothing;
  return html`<details class="unfinished">
    <summary .textContent=${`Unfinished rounds (${left.length})`}></summary>
    <ul>
      ${left.map(
        ({ address, round: { seed, deal, moves } }) =>
          html`<li><a href="${tag}.html?${address}" .textContent=${`Deal ${seed ?? deal}, at move ${moves.length}`}></a></li>`,
      )}
    </ul>
  </details>`;
}
