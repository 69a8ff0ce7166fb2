// The teacher's form. All that is typed is kept in the address, so a reload or a bookmark brings it back.
import { MOST_GAMES } from '~/progress/progress-text';
import { engineFor, type Kind, KINDS } from '../lesson/kinds.js';
import { type Plan, tidyName } from '../lesson/plan.js';
import { readDeals, type Reading, writeLine } from './deals.js';
import { generate } from './generate.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const KEPT = ['name', 'deals', 'rules', 'tries', 'lang', 'assists'];

export const form = document.querySelector('form')!;
export const field = (name: string): Field => form.elements.namedItem(name) as Field;
const kindIn = (name: string): Kind => field(name).value as Kind;

export function readForm(): { plan: Plan; reading: Reading } {
  const reading = readDeals(field('deals').value, kindIn('rules'));
  const plan = {
    name: tidyName(field('name').value),
    deals: reading.deals,
    tries: field('tries').value,
    lang: field('lang').value,
    assists: !!field('assists').value,
  };
  return { plan, reading };
}

export function keepForm(): void {
  try {
    history.replaceState(null, '', `#${new URLSearchParams(KEPT.map((name) => [name, field(name).value]))}`);
  } catch {
    // Safari limits how often an address may change. The next key press, or leaving the field, catches up.
  }
}

export function fillForm(): void {
  const kept = new URLSearchParams(location.hash.slice(1));
  for (const name of KEPT) {
    const control = field(name);
    const usual = control.value;
    control.value = kept.get(name) ?? usual;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = usual;
  }
}

/** Offers the sizes and grades of the kind that is to be generated. */
export function offerChoices(): void {
  const kind = kindIn('kind');
  const { sizes, grades } = engineFor(kind).choices(KINDS[kind].settings);
  const all = Array.from({ length: sizes.most - sizes.least + 1 }, (_, index) => String(sizes.least + index));
  field('cards').replaceChildren(...all.map((size) => new Option(size, size, false, size === String(sizes.usual))));
  field('difficulty').disabled = !grades;
}

/** Adds generated deals under what is typed, and says what came of it. */
export function addDeals(): string {
  const { deals } = readForm().plan;
  const wanted = Number(field('count').value);
  const room = MOST_GAMES - deals.length;
  const settings = { cards: field('cards').value, difficulty: field('difficulty').value };
  const added = generate(kindIn('kind'), settings, Math.min(wanted, room), deals);
  const list = field('deals');
  if (/[^\n]$/.test(list.value) && added.length) list.value += '\n';
  list.value += added.map((deal) => `${writeLine(deal, kindIn('rules'))}\n`).join('');
  list.scrollTop = list.scrollHeight;
  const shortage = added.length === room ? `A lesson takes up to ${MOST_GAMES}.` : 'There are no more of that size.';
  return `Added ${added.length === 1 ? '1 deal' : `${added.length} deals`}. ${added.length < wanted ? shortage : ''}`;
}
