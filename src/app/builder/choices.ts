// The first half of the builder's form, where the puzzle is chosen.
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { THEMES } from '../embed/themes.js';
import { field, inFormOrder, inWords, type Scene } from './fields.js';
import { buttonsOffered, buttonsTicked, COLOURS, OF_DAILY, OF_GAME } from './state.js';

/** Where a picker starts when the theme does not set its colour. These are close to the game's own defaults. */
const PLAIN: Record<'light' | 'dark', Record<string, string>> = {
  light: { board: '#f3ecdc', accent: '#1c4fa8', card: '#fffefb' },
  dark: { board: '#172a45', accent: '#f0cb6b', card: '#f8f6ef' },
};

const fields = (scene: Scene, names: readonly string[]): unknown[] =>
  inFormOrder(names).map((name) => field(scene, name));

/** A picker takes only `#rrggbb`, which is how a canvas spells any opaque colour. */
function asHex(colour: string): string {
  const canvas = document.createElement('canvas').getContext('2d')!;
  canvas.fillStyle = colour;
  return canvas.fillStyle;
}

/** Each picker shows the theme's colour until it is changed, and only then overrules the theme. */
function colours({ state, change }: Scene): TemplateResult {
  const isOwn = !!state['own-colours'];
  const picker = (name: string): TemplateResult => {
    const ofTheme = THEMES[state.theme ?? '']?.[`--topcard-${name}`];
    const colour = (isOwn && state[name]) || (ofTheme ?? PLAIN[state.scheme === 'dark' ? 'dark' : 'light'][name]!);
    const pick = ({ target }: Event): void => change(name, (target as HTMLInputElement).value);
    return html`<label class="tick">
      <input type="color" name=${name} .value=${live(asHex(colour))} @input=${pick} />${inWords(name)}
    </label>`;
  };
  return html`<fieldset class="ticks full" ?disabled=${!isOwn}>
    <legend>
      <label class="tick">
        <input type="checkbox" name="own-colours" .checked=${live(isOwn)}
          @input=${() => change('own-colours', isOwn ? '' : '1')} />Use my own colours
      </label>
    </legend>
    ${COLOURS.map(picker)}
  </fieldset>`;
}

function buttons({ state, change }: Scene): TemplateResult {
  const ticked = buttonsTicked(state);
  const toggle = (button: string): void => {
    const next = ticked.includes(button) ? ticked.filter((other) => other !== button) : [...ticked, button];
    change('controls', next.join(' ') || 'none');
  };
  return html`<fieldset class="ticks full">
    <legend>Buttons</legend>
    ${buttonsOffered(state).map(
      (button) =>
        html`<label class="tick">
        <input type="checkbox" name="controls" value=${button} .checked=${live(ticked.includes(button))}
          @input=${() => toggle(button)} />${inWords(button)}
      </label>`,
    )}
  </fieldset>`;
}

const group = (legend: string, ...content: unknown[]): TemplateResult =>
  html`<fieldset class="fields"><legend>${legend}</legend>${content}</fieldset>`;

const zones = (): TemplateResult[] =>
  Intl.supportedValuesOf('timeZone').map((zone) => html`<option value=${zone}></option>`);

export function choicesView(scene: Scene): TemplateResult {
  const { state, problem, notice } = scene;
  const isFrame = state.for === 'iframe';
  // These links are asked for among the steps.
  const inSteps = ['href', ...(isFrame ? ['share-url'] : [])];
  const ofDaily = OF_DAILY.filter((name) => !inSteps.includes(name));
  const hidesProblem = problem && !inSteps.includes(problem.setting);
  return html`<div class="choices">
    <div class="fields">${fields(scene, ['puzzle', 'daily', 'theme', 'lang'])}</div>
    <details id="more" .open=${hidesProblem ? live(true) : noChange}>
      <summary>More options</summary>
      ${group('The game', fields(scene, OF_GAME), buttons(scene))}
      ${state.daily ? group('The daily puzzle', fields(scene, ofDaily)) : nothing}
      ${group('Colours', field(scene, 'scheme'), colours(scene))}
      ${isFrame ? group('For programmers', field(scene, 'origin')) : nothing}
      <datalist id="zones">${guard([], zones)}</datalist>
    </details>
    ${notice ? html`<p id="notice" class="warning" role="alert">${notice}</p>` : nothing}
  </div>`;
}
