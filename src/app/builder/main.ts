// The builder page. Its form, its preview, its snippet and its address all follow one state.
import 'topcard';
import { html, render } from 'lit';
import { showAddress } from '../shared/address.js';
import { stateAt } from './address.js';
import { choicesView } from './choices.js';
import { destinationView } from './destination.js';
import type { Scene } from './fields.js';
import { outputOf, previewOf } from './preview.js';
import { changed, COLOURS, type State, valuesToKeep } from './state.js';

const form = document.querySelector<HTMLFormElement>('form.builder')!;
const spareSeed = String(Date.now());
let scene: Scene;

function draw(next: Scene): void {
  scene = next;
  render(
    html`${choicesView(scene)}
      <section class="preview" aria-label="Preview">
        <div id="preview">${scene.preview}</div>
        <p>You can play this preview. Nothing in it is saved.</p>
      </section>
      ${destinationView(scene)}`,
    form,
  );
}

/** The output comes from the preview, so the last output stays until the new preview has been drawn. */
async function show(state: State, notice = ''): Promise<void> {
  const tags = previewOf(state, spareSeed);
  const known = { state, notice, preview: tags.outer, change };
  draw({ ...scene, ...known });
  const output = await outputOf(state, tags);
  if (scene.state === state) draw({ ...output, ...known });
}

function keepInAddress(): void {
  const { deals = '', ...values } = valuesToKeep(scene.state);
  showAddress(values, { deals });
}

function change(name: string, value: string): void {
  void show(changed(scene.state, name, value));
  // Browsers limit how often an address may change, and a colour picker fires all through a drag.
  if (!COLOURS.includes(name)) keepInAddress();
}

form.addEventListener('change', keepInAddress);
const { state, notice } = stateAt(location);
void show(state, notice);
