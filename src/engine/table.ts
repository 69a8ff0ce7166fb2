// Each tag has one table of its settings. The engine, the tag, its types, the site, the plugin and the stories read it.
import { LEVELS } from './level.js';
import type { SettingValue } from './text.js';

export interface Setting {
  /** The words that it takes. Where it has a `kind`, they are only the words to suggest. */
  readonly choices?: readonly string[];
  /** The whole numbers that it takes. */
  readonly range?: { readonly least: number; readonly most: number };
  /** The default, where that can be written as a value. */
  readonly usual?: string;
  /** Any character may belong to a `text`. A `sum` may have a plus, and a `list` takes several of its choices. */
  readonly kind?: 'text' | 'sum' | 'list';
  /** Whether it decides the deal, its rules or its budget. */
  readonly changesDeal?: boolean;
  /** Whether it chooses other rules. Its first choice is then the usual game, and the order must never change. */
  readonly isVariant?: boolean;
  /** The game takes its taller box whenever this setting is given or, for `cards`, from this many cards. */
  readonly tall?: true | number;
}

/** Settings by the names of their attributes. */
export type Table = Readonly<Record<string, Setting>>;

/** What a page or a program may give for a setting. Editors offer its words, and any other value still compiles. */
export type ValueOf<Row> = Row extends { choices: readonly (infer Word)[] }
  ? Word | (string & {}) | Exclude<SettingValue, string>
  : SettingValue;
export type Given<Rows> = { -readonly [Name in keyof Rows]?: ValueOf<Rows[Name]> };

/** What every game takes. Each adds its own `cards` and `budget`. */
export const GAME_SETTINGS = {
  seed: { kind: 'text', choices: ['daily'], changesDeal: true },
  cards: { changesDeal: true },
  budget: { kind: 'sum', choices: ['par', 'par+2', 'none'], changesDeal: true },
  deal: { changesDeal: true },
  level: { range: { least: 1, most: LEVELS }, choices: ['weekly'], changesDeal: true },
  series: { kind: 'text', changesDeal: true },
  view: { choices: ['solution'] },
  controls: {
    kind: 'list',
    choices: ['undo', 'hint', 'new-deal', 'restart', 'review', 'none'],
    usual: 'new-deal restart review',
  },
  note: { kind: 'text', tall: true },
} as const satisfies Table;

/** The row of a game that grades its deals. Each game says what the grades mean. */
export const DIFFICULTY = { choices: ['easy', 'medium', 'hard'], usual: 'medium', changesDeal: true } as const;
export type Difficulty = (typeof DIFFICULTY.choices)[number];

export const namesIn = (table: Table, flag: 'changesDeal' | 'isVariant'): string[] =>
  Object.keys(table).filter((name) => table[name]![flag]);

/** Every value of a setting that takes one of a few, the numbers first. Any other setting has none. */
export function optionsOf({ range, choices = [], kind }: Setting = {}): string[] {
  const { least, most } = range ?? { least: 1, most: 0 };
  return kind ? [] : [...Array.from({ length: most - least + 1 }, (_, index) => String(least + index)), ...choices];
}
