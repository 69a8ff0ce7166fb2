import { readAddress, showAddress } from '../address.js';
import { copyField } from '../page.js';
import { disableUnread, field, fillForm, form, labelOf, offerSizes, valuesInUse, valuesToKeep } from './form.js';
import { gameOf } from './game.js';
import { heightInFrame } from './height.js';
import { NAMES, readEmbedding, Refusal } from './settings.js';
import { frameSnippet, scriptSnippet } from './snippets.js';

const preview = document.querySelector('#preview')!;
const problem = document.querySelector('#problem')!;
const scriptField = document.querySelector<HTMLTextAreaElement>('#script-snippet')!;
const frameField = document.querySelector<HTMLTextAreaElement>('#frame-snippet')!;

function refuse(setting: string, reason: string): void {
  field(setting).setAttribute('aria-invalid', 'true');
  problem.textContent = `${labelOf(setting)} ${reason}`;
}

function clear(): void {
  scriptField.value = frameField.value = '';
  for (const marked of form.querySelectorAll('[aria-invalid]')) marked.removeAttribute('aria-invalid');
  for (const status of document.querySelectorAll('main [role=status]')) status.textContent = '';
}

async function build(): Promise<void> {
  disableUnread();
  // Only the iframe has a use for the site's address, so a bad one spoils nothing else.
  const { origin = '', ...values } = valuesInUse();
  // Under the owner's key, a daily's preview would keep its first deal through every change of settings.
  const { game, outer } = gameOf(readEmbedding({ ...values, 'storage-key': '' }));
  preview.replaceChildren(outer);
  const height = await heightInFrame(game);
  clear();
  const error = outer.error ?? game.error;
  if (error) return refuse(error.setting, 'cannot be used. The preview says why.');

  // A deal goes out on one line, in its one spelling, which no editor mangles.
  const tidy = { ...values, deal: values.deal?.trim() ? game.round!.deal : '' };
  scriptField.value = scriptSnippet(readEmbedding(tidy));
  try {
    frameField.value = frameSnippet(readEmbedding({ ...tidy, origin }), height);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    refuse(refusal.setting, refusal.reason);
  }
}

function restore(): string {
  try {
    return fillForm(readAddress(location, NAMES)).join(' ');
  } catch (error) {
    fillForm({});
    return (error as Error).message;
  }
}

form.addEventListener('input', ({ target }) => {
  if (target === field('game') || target === field('piles')) offerSizes();
  void build();
  // Browsers limit how often an address may change, and a colour picker fires all through a drag.
  if ((target as HTMLInputElement).type !== 'color') showAddress(valuesToKeep());
});
form.addEventListener('change', () => showAddress(valuesToKeep()));

for (const snippet of [scriptField, frameField]) {
  const panel = snippet.closest('.snippet')!;
  const status = panel.querySelector('[role=status]')!;
  panel.querySelector('button')!.addEventListener('click', () => {
    if (snippet.value) void copyField(snippet, status);
    else status.textContent = `There is nothing to copy yet. ${problem.textContent}`;
  });
}

const unused = restore();
void build().then(() => problem.append(unused && ` ${unused}`));
