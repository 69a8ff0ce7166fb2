// The builder page: it keeps the preview, the snippet and the page's address in step with the form.
import { readAddress, showAddress, type Values } from '../shared/address.js';
import type { GameElement } from '../games/index.js';
import { copyField } from '../shared/page.js';
import { COLOURS, pickColour, showColours } from './colours.js';
import { chooseDestination, destinationChosen, DESTINATIONS, showDestination, stepsShown } from './destination.js';
import { type Field, field, form, labelOf, offerSizes, rememberCards, showFieldsThatApply } from './fields.js';
import { fillForm, notOffered, valuesInUse, valuesToKeep } from './form.js';
import { gameOf } from '../embed/game.js';
import { heightInFrame } from '../embed/height.js';
import { NAMES, readEmbedding, Refusal } from '../embed/settings.js';
import { frameSnippet, scriptSnippet, shortcode } from './snippets.js';

const preview = document.querySelector('#preview')!;
const problem = document.querySelector('#problem')!;
const moreOptions = document.querySelector<HTMLDetailsElement>('#more')!;

/** A preview of a random deal keeps one seed, so that trying another theme does not deal again. */
const previewSeed = String(Date.now());

function showPreview({ seed, scheme, ...values }: Values): ReturnType<typeof gameOf> {
  // The plugin has no setting for light or dark, and most WordPress themes leave a page light.
  const embedding = readEmbedding({
    ...values,
    seed: seed?.trim() || previewSeed,
    scheme: scheme ?? 'light',
    origin: '',
  });
  const tags = gameOf(embedding);
  if (tags.outer !== tags.game) tags.outer.setAttribute('storage', 'none');
  preview.replaceChildren(tags.outer);
  return tags;
}

/** Throws a `Refusal`. */
function snippetFor(values: Values, game: GameElement, height: number): string {
  // A deal goes out on one line, in its normal spelling, which no editor mangles.
  const embedding = readEmbedding({ ...values, deal: values.deal?.trim() ? game.round!.deal : '' });
  return { wordpress: shortcode, script: scriptSnippet, iframe: frameSnippet }[destinationChosen()](embedding, height);
}

function placeProblemAfter(element: Element): void {
  if (element.nextElementSibling !== problem) element.after(problem);
}

/** Marks a field, and puts the reason under it. */
function refuse(setting: string, reason: string): void {
  const marked = field(setting);
  marked.setAttribute('aria-invalid', 'true');
  if (moreOptions.contains(marked)) moreOptions.open = true;
  placeProblemAfter(marked.closest('label')!);
  problem.textContent = `${labelOf(setting)} ${reason}`;
}

/** What the preview says about a bad setting, without its opening sentence. On a phone the preview is out of sight. */
function adviceFrom({ shadowRoot }: HTMLElement): string {
  const message = shadowRoot!.querySelector('[part~=error]')?.textContent ?? '';
  return message.trim().replace(/^.*” cannot be used\. /s, '');
}

function clear(): void {
  for (const snippet of form.querySelectorAll<HTMLTextAreaElement>('.snippet textarea')) snippet.value = '';
  for (const marked of form.querySelectorAll('[aria-invalid]')) marked.removeAttribute('aria-invalid');
  for (const status of form.querySelectorAll('[role=status]')) status.textContent = '';
}

async function update(): Promise<void> {
  showFieldsThatApply();
  showDestination();
  showColours();
  const values = valuesInUse();
  const { game, outer } = showPreview(values);
  const height = await heightInFrame(game);
  // A later change has replaced this preview.
  if (!outer.isConnected) return;
  clear();
  const refused = outer.error ? outer : game;
  if (refused.error) return refuse(refused.error.setting, `cannot be used. ${adviceFrom(refused)}`);
  try {
    stepsShown().querySelector('textarea')!.value = snippetFor(values, game, height);
    placeProblemAfter(moreOptions);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    refuse(refusal.setting, refusal.reason);
  }
}

/** Fills the form from the page's address, and gives a sentence for whatever in it could not be used. */
function restore(): string {
  try {
    const { for: asked, ...values } = readAddress(location, [...NAMES, 'for']);
    const destination = DESTINATIONS.find((name) => name === asked?.toLowerCase());
    // Only the iframe has a use for `origin`.
    chooseDestination(destination ?? (values.origin ? 'iframe' : 'script'));
    return [...fillForm(values), ...(asked && !destination ? [notOffered('for', asked)] : [])].join(' ');
  } catch (error) {
    fillForm({});
    return (error as Error).message;
  }
}

const keepInAddress = (): void => showAddress({ ...valuesToKeep(), for: destinationChosen() });

form.addEventListener('input', ({ target }) => {
  const { name, value } = target as Field;
  if (name === 'cards') rememberCards();
  if (name === 'game' || name === 'piles') offerSizes();
  // Browsers limit how often an address may change, and a colour picker fires all through a drag.
  const isColour = COLOURS.includes(name);
  if (isColour) pickColour(name, value);
  void update();
  if (!isColour) keepInAddress();
});
form.addEventListener('change', keepInAddress);

for (const steps of form.querySelectorAll('.snippet')) {
  const snippet = steps.querySelector('textarea')!;
  const status = steps.querySelector('[role=status]')!;
  steps.querySelector('button')!.addEventListener('click', () => {
    if (snippet.value) void copyField(snippet, status);
    else status.textContent = `There is nothing to copy yet. ${problem.textContent}`;
  });
}

const unused = restore();
void update().then(() => {
  if (unused) problem.append(` ${unused}`);
});
