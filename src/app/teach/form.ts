// The teacher's form. All that is typed is kept in the address, so a reload or a bookmark brings it back.
import { MOST_GAMES } from '~/progress/progress-text';
import { type Kind, KINDS, GAMES } from '../games/index.js';
import { impliedId, newId, type Plan, tidyName } from '../lesson/plan.js';
import { counted } from '../lesson/words.js';
import { readDeals, type Reading } from './deals.js';
import { generate } from './generate.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const KEPT = ['name', 'deals', 'rules', 'tries', 'lang', 'assists'];

export const form = document.querySelector('form')!;
export const field = (name: string): Field => form.elements.namedItem(name) as Field;
const rulesChosen = (): Kind => field('rules').value as Kind;
const kindToGenerate = (): Kind => (field('game').value === 'card-ladder' ? 'ladder' : rulesChosen());

let id = '';
/** How the teacher chose to read each table that could be read in several ways. */
let answers: string[] = [];
let last: { given: string; reading: Reading } | undefined;

/** Returns the very same reading until something changes that it depends on. */
export function readDealsField(): Reading {
  const given = JSON.stringify([field('deals').value, rulesChosen(), answers]);
  if (given !== last?.given) last = { given, reading: readDeals(field('deals').value, rulesChosen(), answers) };
  return last.reading;
}

export const readPlan = (): Plan => ({
  id,
  name: tidyName(field('name').value),
  games: readDealsField().deals.map((deal) => ({ ...deal, note: '', varies: false })),
  different: false,
  tries: field('tries').value,
  lang: field('lang').value,
  assists: !!field('assists').value,
});

export function takeAnswers(): void {
  answers = Array.from(form.querySelectorAll<HTMLInputElement>('.question :checked'), ({ value }) => value);
}

function addressOfForm(): string {
  const pairs = [['id', id], ...KEPT.map((name) => [name, field(name).value]), ...answers.map((one) => ['read', one])];
  return `#${new URLSearchParams(pairs)}`;
}

export function keepForm(): void {
  try {
    history.replaceState(null, '', addressOfForm());
  } catch {
    // Safari limits how often an address may change. The next key press, or leaving the field, catches up.
  }
}

/** Gives the lesson a new id. The browser's Back button returns to the old lesson. */
export function copyAsNew(): void {
  keepForm();
  id = newId();
  history.pushState(null, '', addressOfForm());
}

export function fillForm(): void {
  const kept = new URLSearchParams(location.hash.slice(1));
  form.reset();
  for (const name of KEPT) {
    const control = field(name);
    const usual = control.value;
    control.value = kept.get(name) ?? usual;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = usual;
  }
  answers = kept.getAll('read');
  id = kept.get('id')?.trim() || (kept.has('deals') ? impliedId(readPlan()) : newId());
}

/** Offers the sizes and grades of the kind that is to be generated. */
export function offerChoices(): void {
  const kind = kindToGenerate();
  const { sizes, grades } = GAMES[KINDS[kind].game].rules.choices(KINDS[kind].settings);
  const all = Array.from({ length: sizes.most - sizes.least + 1 }, (_, index) => String(sizes.least + index));
  const cards = field('cards');
  // A size that the teacher picked stays if it is still offered.
  const isPicked = !!cards.querySelector(':checked:not([selected])') && all.includes(cards.value);
  const chosen = isPicked ? cards.value : String(sizes.usual);
  cards.replaceChildren(...all.map((size) => new Option(size, size, size === String(sizes.usual))));
  cards.value = chosen;
  field('difficulty').disabled = !grades;
}

/** Adds generated deals under what is typed, and returns a sentence that says how many. */
export function addDeals(): string {
  const { lines, deals, problems } = readDealsField();
  const wanted = Number(field('count').value);
  const isRefused = problems.length > 0 && !lines.length;
  const room = isRefused ? 0 : MOST_GAMES - lines.filter(({ is }) => is !== 'heading').length;
  const settings = { cards: field('cards').value, difficulty: field('difficulty').value };
  const added = generate(kindToGenerate(), settings, Math.min(wanted, room), deals);
  const list = field('deals');
  if (/[^\n]$/.test(list.value) && added.length) list.value += '\n';
  list.value += added.map(({ deal }) => `${deal}\n`).join('');
  list.scrollTop = list.scrollHeight;
  const shortage = added.length >= room ? `A lesson takes up to ${MOST_GAMES}.` : 'There are no more of that size.';
  return `Added ${counted(added.length, 'deal')}. ${added.length < wanted ? shortage : ''}`;
}
