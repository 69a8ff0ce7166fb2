// The fields of the builder's form: what each is called, and how it is drawn.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Tags } from '../embed/tags.js';
import { GAMES, KINDS, VARIANTS } from '../games/index.js';
import type { Values } from '../shared/address.js';
import type { Output } from './preview.js';
import { isOverruled, isShown, offered, type State, valueOf } from './state.js';

/** All that the page is drawn from. */
export interface Scene extends Output {
  readonly state: State;
  /** The preview. */
  readonly tags: Tags;
  /** The date that the preview shows, if it is a daily. */
  readonly day: string;
  /** What in the page's address could not be used. */
  readonly notice: string;
  change(name: string, value: string): void;
}

interface Field {
  readonly label: string;
  readonly hint?: string | ((state: State) => unknown);
  /** The words for a list's values. Any other value is shown with a capital letter. */
  readonly options?: Values | ((state: State) => Values);
  /** A field that is not a list takes a line of text, unless this says otherwise. */
  readonly kind?: 'lines' | 'date' | 'url';
  readonly placeholder?: string;
  readonly isWide?: boolean;
}

const notationIn = ({ puzzle }: State) => GAMES[KINDS[puzzle].game].notation;

const FIELDS: Readonly<Record<string, Field>> = {
  puzzle: { label: 'Puzzle', options: Object.fromEntries(VARIANTS.map(({ id, title }) => [id, title])) },
  daily: {
    label: 'Daily or single',
    options: { '1': 'Daily puzzle', tile: 'Tile that leads to a daily', '': 'Single game' },
  },
  theme: { label: 'Theme', options: { '': 'Plain' } },
  lang: {
    label: 'Language',
    // The shortcode names no language for English, and the plugin then follows the site.
    options: (state): Values => (state.for === 'wordpress' ? { en: 'My site’s' } : {}),
  },
  level: {
    label: 'Level',
    options: { '': 'None: choose the cards myself', weekly: 'Weekly: from 1 on Monday to 7 on Sunday' },
    isWide: true,
  },
  cards: { label: 'Cards' },
  difficulty: { label: 'Difficulty' },
  series: { label: 'Series', hint: 'Type a name of your own to get deals that no other site has.', isWide: true },
  budget: {
    label: 'Moves allowed',
    hint: 'Type a number, “par”, “par+2” or “none”. Par is the fewest moves that can win, and the default is a few more.',
    isWide: true,
  },
  seed: {
    label: 'Seed',
    hint: 'Any word gives everyone the same deal. Leave it empty for a new deal on each visit.',
    isWide: true,
  },
  deal: {
    label: 'Your own deal',
    hint: (state) => html`Write ${notationIn(state).help}, as in <samp>${notationIn(state).example}</samp>.`,
    kind: 'lines',
    isWide: true,
  },
  view: {
    label: 'Opens on',
    options: { '': 'The puzzle, to play', solution: 'A worked solution, to step through' },
    isWide: true,
  },
  name: { label: 'Name', hint: 'This is the first line of a shared result.' },
  tries: { label: 'Tries each day', options: { none: 'No limit' } },
  timezone: {
    label: 'Time zone',
    hint: (state) => `The default is ${state.for === 'wordpress' ? 'your site’s' : 'each player’s own'}.`,
  },
  since: { label: 'Past days start on', hint: 'The default is 30 days ago.', kind: 'date' },
  deals: {
    label: 'Deals for chosen dates',
    hint: (state) => html`Paste dates and deals from a spreadsheet, or write one date to a line, as
      in <samp>2026-12-25: ${notationIn(state).example}</samp>.`,
    kind: 'lines',
    isWide: true,
  },
  'storage-key': {
    label: 'Storage key',
    hint: 'Your dailies of one game and series share a streak. Type any word to give this one its own.',
    isWide: true,
  },
  'share-url': {
    label: 'Link to share',
    hint: (state) =>
      state.for === 'iframe'
        ? 'Your page shows today’s puzzle. With no address, a share opens its own day, on a page by itself.'
        : 'The default is the page that the puzzle is on.',
    kind: 'url',
    placeholder: 'example.com/puzzle',
    isWide: true,
  },
  href: { label: 'The puzzle’s page', kind: 'url', placeholder: 'example.com/puzzle', isWide: true },
  scheme: { label: 'Light or dark', options: { auto: 'Follow my site’s dark mode' }, isWide: true },
  origin: {
    label: 'Your site’s address',
    hint: 'The iframe sends its events and its height to this site, and to no other.',
    kind: 'url',
    placeholder: 'example.com',
    isWide: true,
  },
};

/** A setting that is not described above gets a plain field, after the others. */
const fieldOf = (name: string): Field => FIELDS[name] ?? { label: inWords(name) };
export const inFormOrder = (names: readonly string[]): string[] =>
  [...new Set([...Object.keys(FIELDS), ...names])].filter((name) => names.includes(name));

/** `new-deal` gives "New deal". */
export const inWords = (name: string): string => name.replace('-', ' ').replace(/^./, (first) => first.toUpperCase());

const languageName = (tag: string): string => inWords(new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!);

export const sayProblem = ({ setting, reason }: NonNullable<Output['problem']>): string =>
  `${fieldOf(setting).label} ${reason}`;

function control({ state, problem }: Scene, name: string): TemplateResult {
  const { options = {}, kind, placeholder = nothing } = fieldOf(name);
  const value = valueOf(state, name);
  const invalid = problem?.setting === name ? 'true' : nothing;
  const disabled = isOverruled(state, name);
  const words = typeof options === 'function' ? options(state) : options;
  const option = (choice: string): TemplateResult => {
    const lang = name === 'lang' && !words[choice] ? choice : undefined;
    const text = words[choice] ?? (lang ? languageName(lang) : inWords(choice));
    return html`<option value=${choice} lang=${lang ?? nothing} .selected=${live(choice === value)}>${text}</option>`;
  };
  const list = offered(state, name);
  if (list)
    return html`<select name=${name} aria-invalid=${invalid} ?disabled=${disabled}>
      ${list.choices.map(option)}
    </select>`;
  if (kind === 'lines')
    return html`<textarea name=${name} rows="2" spellcheck="false" autocapitalize="off"
      aria-invalid=${invalid} .value=${live(value)}></textarea>`;
  return html`<input name=${name} type=${kind === 'date' ? kind : nothing} inputmode=${kind === 'url' ? kind : nothing}
    list=${name === 'timezone' ? 'zones' : nothing} placeholder=${placeholder} spellcheck="false" autocapitalize="off"
    aria-invalid=${invalid} ?disabled=${disabled} .value=${live(value)} />`;
}

/** A field with its label, its hint and any problem with it, or nothing if it does not apply. */
export function field(scene: Scene, name: string): TemplateResult | typeof nothing {
  const { state, problem } = scene;
  if (!isShown(state, name)) return nothing;
  const { label, hint, isWide } = fieldOf(name);
  const onInput = ({ target }: Event): void => scene.change(name, (target as HTMLInputElement).value);
  const isRefused = problem?.setting === name;
  return html`<label class=${isWide ? 'field full' : 'field'} @input=${onInput}>
      ${label}${control(scene, name)}${hint && html`<small>${typeof hint === 'function' ? hint(state) : hint}</small>`}
    </label>
    ${isRefused ? html`<p id="problem" class="warning full" role="alert">${sayProblem(problem)}</p>` : nothing}`;
}
