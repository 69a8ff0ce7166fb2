// Moves a draft into and out of the teacher's form.
import { optionsOf, type Setting } from 'topcard/engine';
import { LESSON_SETTINGS } from '~/games';
import { GAMES, type Kind, KINDS, TAGS, type Tag } from '../games/index.js';
import { say } from '../words/teachers.js';
import { MOST_GAMES } from '~/progress/progress-text';
import type { Reading } from './deals.js';
import { BLANK, type Fields, writeDeals } from './draft.js';
import { generate } from './generate.js';
import { ROW_KINDS } from '../shared/table/layout.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const NAMES = Object.keys(BLANK) as (keyof Fields)[];

export class TeachForm {
  readonly #form: HTMLFormElement;

  constructor(form: HTMLFormElement) {
    this.#form = form;
    this.field('rules').append(...ROW_KINDS.map((kind) => new Option(KINDS[kind].title, kind)));
    this.#offer('tries', LESSON_SETTINGS.tries);
    this.#offer('count', { choices: ['1', '3', '5', '10', '20', '50'], usual: '5' });
    const first = KINDS[BLANK.rules].game;
    this.field('game').append(...TAGS.map((tag) => new Option(GAMES[tag].title, tag, tag === first, tag === first)));
  }

  field(name: string): Field {
    return this.#form.elements.namedItem(name) as Field;
  }

  read(): Fields {
    const data = new FormData(this.#form);
    return Object.fromEntries(NAMES.map((name) => [name, data.get(name) ?? ''])) as Fields;
  }

  /** The readings that the teacher has chosen for tables. */
  answers(): string[] {
    return Array.from(this.#form.querySelectorAll<HTMLInputElement>('.question :checked'), ({ value }) => value);
  }

  /** A value that a list does not offer gives way to the usual one. */
  fill(draft: Fields): void {
    for (const name of NAMES) {
      const field = this.field(name);
      if (field.type === 'checkbox') (field as HTMLInputElement).checked = !!draft[name];
      else field.value = draft[name];
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = BLANK[name];
    }
    this.offerChoices();
  }

  get #kindToGenerate(): Kind {
    const [tag, rules] = [this.field('game').value as Tag, this.field('rules').value as Kind];
    return KINDS[rules].game === tag ? rules : GAMES[tag].variants[0]!.id;
  }

  /** Offers the sizes and grades of the kind that is to be generated. */
  offerChoices(): void {
    const { game, settings } = KINDS[this.#kindToGenerate];
    const { cards, difficulty } = GAMES[game].rules.settingsFor(settings);
    this.#offer('cards', cards);
    this.#offer('difficulty', difficulty ?? GAMES[game].rules.settings.difficulty);
    this.field('difficulty').disabled = !difficulty;
  }

  /** Fills a list with a setting's values. One that the teacher picked stays if it is still offered. */
  #offer(name: string, setting: Setting = {}): void {
    const [list, all] = [this.field(name), optionsOf(setting)];
    const isPicked = !!list.querySelector(':checked:not([selected])') && all.includes(list.value);
    const chosen = isPicked ? list.value : setting.usual!;
    list.replaceChildren(
      ...all.map((one) => new Option(one === 'none' ? 'No limit' : one, one, one === setting.usual)),
    );
    list.value = chosen;
  }

  /** Adds generated deals under what is typed, and returns a sentence that says how many. */
  addDeals({ games, room }: Reading): string {
    const [kind, wanted] = [this.#kindToGenerate, Number(this.field('count').value)];
    const settings = { cards: this.field('cards').value, difficulty: this.field('difficulty').value };
    const added = generate(kind, settings, Math.min(wanted, room), games);
    const list = this.field('deals');
    if (/[^\n]$/.test(list.value) && added.length) list.value += '\n';
    list.value += writeDeals(added, kind);
    list.scrollTop = list.scrollHeight;
    const shortage = added.length >= room ? `A lesson takes up to ${MOST_GAMES}.` : 'There are no more of that size.';
    return `Added ${say('deals', { count: added.length })}. ${added.length < wanted ? shortage : ''}`;
  }
}
