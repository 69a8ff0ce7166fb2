// A lesson as a teacher has set it, and as an address holds it.
import { MOST_GAMES } from '~/progress/progress-text';
import { isOn, quote, readAddress, writeAddress } from '../shared/address.js';
import { shownLanguage } from '../shared/locales.js';
import { here } from '../shared/markup.js';
import { type Kind, KINDS, type SetDeal } from './kinds.js';

export interface Plan {
  /** Students' work is stored under this, so it stays the same when the name or the tries are corrected. */
  readonly id: string;
  readonly name: string;
  readonly deals: readonly SetDeal[];
  readonly tries: string;
  readonly lang: string;
  /** Whether the games have Undo and Hint. */
  readonly assists: boolean;
}

const LONGEST_NAME = 100;
const NAMES = ['name', 'id', 'deals', 'tries', 'lang', 'assists', 'games', 'student', 'progress'];
const ID_BYTES = 5;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A link or a bookmark with no id stands for the lesson whose work is stored under its tries and its name. */
export const impliedId = ({ tries, name }: Pick<Plan, 'tries' | 'name'>): string => `lesson ${tries} ${name}`.trim();

/** One line, without the characters that XML cannot hold. */
export const tidyName = (name: string): string =>
  [...name.replace(/[\s\p{Cc}\p{Cs}\p{NChar}]+/gu, ' ').trim()].slice(0, LONGEST_NAME).join('').trim();

export const titleOf = ({ name }: Plan): string => name || 'Topcard lesson';

/** A name for a download, such as `stacks-week-3-scorm.zip`. */
export function fileNameFor(plan: Plan, ending: string): string {
  const words = titleOf(plan)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['lesson'];
  return [...words, ending].join('-');
}

/** The marks between deals and columns are ones that an address need not escape. */
const writeDeal = ({ kind, deal }: SetDeal): string => `${kind} ${deal.replaceAll(' | ', '.')}`;

function readDeal(written: string): SetDeal {
  const [kind = '', ...cards] = written.trim().split(' ');
  if (!Object.hasOwn(KINDS, kind)) throw new Error(`This link is damaged: ${quote(written)} is not a deal.`);
  return { kind: kind as Kind, deal: cards.join(' ').replaceAll('.', ' | ') };
}

/**
 * The address of the lesson's page. The count of games comes last, so a link without it is known to be cut short.
 * Some mail filters turn `#` into `%23`. After the `?` that makes a query, which still reaches the page.
 */
export function linkTo({ id, name, deals, tries, lang, assists }: Plan): string {
  const fragment = writeAddress({
    name,
    id,
    deals: deals.map(writeDeal).join('_'),
    tries,
    lang: lang === 'en' ? '' : lang,
    assists: assists ? 'yes' : '',
    games: String(deals.length),
  });
  return here(`lesson.html?#${fragment}`);
}

/** With a student's progress on its end, this opens their work. */
export const handInFor = (plan: Plan, student = ''): string =>
  `${linkTo(plan)}${student && `&student=${encodeURIComponent(student)}`}&progress=`;

/** What a link to `lesson.html` holds. */
export interface LessonLink {
  readonly plan: Plan;
  /** The name that the student typed, or empty. */
  readonly student: string;
  /** Only a hand-in link has this. */
  readonly progress: string | undefined;
}

/** The part of an address that holds the lesson: what follows a `#` that was escaped, or else the fragment. */
const fragmentOf = ({ search, hash }: Pick<URL, 'search' | 'hash'>): string =>
  /^\?%(?:25)*23(.*)/.exec(search)?.[1] ?? hash.slice(1);

/** Throws an error for the visitor to read. */
export function readLink(address: Pick<URL, 'search' | 'hash'>): LessonLink {
  const fragment = fragmentOf(address);
  if (!fragment) throw new Error('This address holds no lesson.');
  const values = readAddress({ search: `?${fragment}`, hash: '' }, NAMES);
  const { tries = '', lang = 'en' } = values;
  const name = tidyName(values.name ?? '');
  const written = values.deals?.split('_') ?? [];
  if (written.length > MOST_GAMES) throw new Error(`This link holds more than ${MOST_GAMES} games.`);
  if (!written.length || Number(values.games) !== written.length)
    throw new Error('This link was cut short. Ask for it again, and copy all of it.');
  // `readAddress` drops a setting that has no value, but these names alone show that work was meant to follow.
  const isHandIn = /&(amp;)?(student=|progress=?$)/.test(fragment);
  return {
    plan: {
      id: values.id ?? impliedId({ tries, name }),
      name,
      deals: written.map(readDeal),
      tries,
      lang: shownLanguage(lang),
      assists: isOn(values.assists),
    },
    student: tidyName(values.student ?? ''),
    progress: values.progress ?? (isHandIn ? '' : undefined),
  };
}
