// All that the teacher has typed and chosen. The page's address keeps it, so a reload or a bookmark brings it back.
import { LESSON_SETTINGS } from '~/games';
import { type Kind, KINDS } from '../games/index.js';
import { impliedId, type Plan, type PlannedGame, tidyName } from '../lesson/plan.js';
import { newId } from '../shared/id.js';
import { OR_SIMILAR } from '../shared/table/cells.js';
import { hasColumns, ROW_KINDS } from '../shared/table/layout.js';

/** The form's fields by name, as a lesson with nothing in it has them. */
export const BLANK = {
  name: '',
  deals: '',
  rules: ROW_KINDS[0]!,
  tries: LESSON_SETTINGS.tries.usual as string,
  lang: 'en',
  assists: '',
  different: '',
  names: '',
};

export type Fields = Readonly<typeof BLANK>;

export interface Draft extends Fields {
  readonly id: string;
  /** How the teacher chose to read each table that could be read in several ways. */
  readonly answers: readonly string[];
}

/** A lesson of its own, for which no student has any work yet. */
export const newDraft = (fields: Partial<Draft>): Draft => ({ ...BLANK, answers: [], ...fields, id: newId() });

/** Teachers send this address to one another, so it leaves out the students' names. */
export function addressOf({ answers, ...values }: Draft): string {
  const kept = new URLSearchParams([...Object.entries(values), ...answers.map((answer) => ['read', answer])]);
  kept.delete('names');
  return `#${kept}`;
}

/** The draft in an address's fragment, if it holds one. A bookmark of release 1.0.0 may have names too. */
export function draftAt(hash: string): Draft | undefined {
  const kept = new URLSearchParams(hash.slice(1));
  const given = Object.keys(BLANK).flatMap((name) => (kept.has(name) ? [[name, kept.get(name)]] : []));
  if (!given.length) return undefined;
  const draft = newDraft({ ...(Object.fromEntries(given) as Partial<Fields>), answers: kept.getAll('read') });
  const implied = kept.has('deals') && impliedId({ tries: draft.tries, name: tidyName(draft.name) });
  return { ...draft, id: kept.get('id')?.trim() || implied || draft.id };
}

export const planOf = ({ id, name, tries, lang, assists, different }: Draft, games: readonly PlannedGame[]): Plan => ({
  id,
  name: tidyName(name),
  games,
  tries,
  lang,
  assists: !!assists,
  different: !!different,
});

/** The lines of the Deals field for some games. A variant's title names its rules after a comma. */
export const writeDeals = (games: readonly PlannedGame[], usual: Kind): string =>
  games
    .map(({ kind, deal, note, varies }) => {
      const rules = kind !== usual && KINDS[kind].title.split(', ')[1];
      return `${note && `# ${note}\n`}${[deal, rules, varies && OR_SIMILAR].filter(Boolean).join(' ')}\n`;
    })
    .join('');

/** The draft that gives this plan again, id and all. */
export function draftOf({ id, name, games, tries, lang, assists, different }: Plan): Draft {
  const [only = BLANK.rules, other] = new Set(games.map(({ kind }) => kind).filter((kind) => !hasColumns(kind)));
  const rules = other ? BLANK.rules : only;
  const switches = { assists: assists ? 'yes' : '', different: different ? 'yes' : '' };
  return {
    ...newDraft({ name, rules, deals: writeDeals(games, rules), tries: tries || BLANK.tries, lang, ...switches }),
    id,
  };
}

/** The part of a pasted text that holds a lesson, if the text has a link to one. */
export function lessonLinkIn(text: string): URL | undefined {
  const tail = /\/lesson(?:\.html)?(\??(?:#|%23)(?:[^"<]*?\bgames=\d+|[^"<]*))/i.exec(text)?.[1];
  // A mail program may have broken the link over lines, and quoted them.
  return tail ? new URL(`file:///${tail.replace(/\s*\n[\s>]*/g, '').trim()}`) : undefined;
}
