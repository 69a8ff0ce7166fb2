// The date of a daily's preview, and that day's solution on paper.
import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sayDate } from '~/browser/dates';
import { readEmbedding } from '../embed/settings.js';
import { createTags } from '../embed/tags.js';
import { VARIANT_SETTINGS } from '../games/index.js';
import { pick } from '../shared/address.js';
import { sayProblem, type Scene } from './fields.js';
import { valuesInUse } from './state.js';

/** The cards come from the preview itself, so the sheet cannot show another deal. A solution prints with its moves. */
async function printSolution({ state, tags, day }: Scene): Promise<void> {
  const values = valuesInUse(state);
  const settings = pick(values, ['game', 'budget', 'lang', ...VARIANT_SETTINGS]);
  const { game } = createTags(readEmbedding({ ...settings, deal: tags.game.round!.deal, view: 'solution' }));
  const sheet = document.querySelector<HTMLElement>('#solution')!;
  Object.assign(sheet, { lang: game.lang, dir: game.dir });
  render(
    html`<p dir="auto">${values.name}</p><h1>${sayDate(game.lang, day, { dateStyle: 'full' })}</h1>${game}`,
    sheet,
  );
  document.body.classList.add('prints-solution');
  addEventListener('afterprint', () => document.body.classList.remove('prints-solution'), { once: true });
  await game.updateComplete;
  print();
}

export function dayControls(scene: Scene): TemplateResult | typeof nothing {
  const { state, day, problem, change } = scene;
  if (state.daily !== '1') return nothing;
  // A date that is half typed leaves the preview as it is, and the field goes back to that date when it is left.
  const choose = ({ target }: Event): void => {
    const { value, validity } = target as HTMLInputElement;
    if (validity.valid) change('date', value);
  };
  const onPrint = ({ target }: Event): void => {
    const status = (target as Element).nextElementSibling!;
    if (problem) status.textContent = `There is nothing to print yet. ${sayProblem(problem)}`;
    else void printSolution(scene);
  };
  return html`<div class="preview-day actions">
    <label>
      Date
      <input type="date" id="date" required min="2000-01-01" max="9999-12-31" .value=${live(day)}
        @input=${choose} @blur=${({ target }: Event) => ((target as HTMLInputElement).value = day)} />
    </label>
    <button type="button" @click=${onPrint}>Print this day’s solution</button>
    <p role="status" .textContent=${live('')}></p>
  </div>`;
}
