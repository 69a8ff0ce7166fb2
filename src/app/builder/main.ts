// The builder page. Its form, its preview, its snippet and its address all follow one state.
import 'topcard';
import { html, render } from 'lit';
import type { Tags } from '../embed/tags.js';
import { showAddress } from '../shared/address.js';
import { stateAt } from './address.js';
import { choicesView } from './choices.js';
import { destinationView } from './destination.js';
import type { Scene } from './fields.js';
import { chosenIn, outputOf, previewOf } from './preview.js';
import { dayControls } from './solution.js';
import { changed, COLOURS, type State, valuesToKeep } from './state.js';

const form = document.querySelector<HTMLFormElement>('form.builder')!;
const spareSeed = String(Date.now());
let scene: Scene;

const dayOn = ({ outer }: Tags): string => ('shownDay' in outer && outer.shownDay) || '';

/** The preview's own calendar can lead to another day. */
function followDay(): void {
  const day = dayOn(scene.tags);
  if (day !== scene.day) draw({ ...scene, day });
}

function stayHere(event: Event): void {
  if (scene.state.daily === 'tile') event.preventDefault();
}

function draw(next: Scene): void {
  scene = next;
  render(
    html`${choicesView(scene)}
      <section class="preview" aria-label="Preview">
        <div id="preview" @topcard-start=${followDay} @click=${stayHere}>${scene.tags.outer}</div>
        ${dayControls(scene)}
        <p ?hidden=${scene.state.daily === 'tile'}>You can play this preview. Nothing in it is saved.</p>
      </section>
      ${destinationView(scene)}`,
    form,
  );
}

/** The output comes from the preview, so the last output stays until the new preview has been drawn. */
async function show(state: State, notice = ''): Promise<void> {
  const tags = previewOf(state, spareSeed);
  const known = { state, notice, tags, change };
  draw({ ...scene, ...known, day: state.date ?? '' });
  const output = await outputOf(state, tags);
  if (scene.state === state) draw({ ...output, ...known, day: dayOn(tags) || scene.day });
}

function keepInAddress(): void {
  const { deals = '', ...values } = valuesToKeep(scene.state);
  // The address takes the deals alone, without the spreadsheet's other columns.
  showAddress(values, { deals: chosenIn(scene.state).deals.replaceAll('; ', '\n') || deals });
}

function change(name: string, value: string): void {
  void show(changed(scene.state, name, value));
  // Browsers limit how often an address may change, and a colour picker fires all through a drag.
  if (!COLOURS.includes(name)) keepInAddress();
}

form.addEventListener('change', keepInAddress);
const { state, notice } = stateAt(location);
void show(state, notice);
