// A lesson as a teacher has set it, and as an address holds it.
import { MOST_GAMES } from '~/progress/progress-text';
import { isOn, quote, readAddress, writeAddress } from '../shared/address.js';
import { shownLanguage } from '../shared/wording.js';
import { here } from '../shared/markup.js';
import { type Kind, KINDS } from '../games/index.js';
import { type SetDeal } from './dealing.js';
import { findCodes, type FoundCode, linesIn, writeCode } from './hand-in-code.js';

export interface PlannedGame extends SetDeal {
  /** The teacher's own words for this game, or empty. */
  readonly note: string;
  /** Whether each student gets another deal like this one, in a lesson with different deals. */
  readonly varies: boolean;
}

export interface Plan {
  /** Students' work is stored under this, so it stays the same when the lesson is corrected. */
  readonly id: string;
  readonly name: string;
  readonly games: readonly PlannedGame[];
  readonly tries: string;
  readonly lang: string;
  /** Whether the games have Undo and Hint. */
  readonly assists: boolean;
  /** Whether the teacher chose "Different deals for each student". */
  readonly different: boolean;
}

const LONGEST_NAME = 100;
export const LONGEST_NOTE = 200;
const NAMES = ['name', 'id', 'deals', 'notes', 'tries', 'lang', 'assists', 'different', 'games', 'student', 'progress'];
/** In a link, this word comes before a deal that varies. */
const LIKE = 'like ';
/** No note has two spaces together. A line break would not do, because some editors strip it from an address. */
const BETWEEN_NOTES = '  ';

/** A link or a bookmark with no id stands for the lesson whose work is stored under its tries and its name. */
export const impliedId = ({ tries, name }: Pick<Plan, 'tries' | 'name'>): string => `lesson ${tries} ${name}`.trim();

/** One line, without the characters that XML cannot hold. */
export const oneLine = (text: string, longest = Infinity): string =>
  [...text.replace(/[\s\p{Cc}\p{Cs}\p{NChar}]+/gu, ' ').trim()].slice(0, longest).join('').trim();

export const tidyName = (name: string): string => oneLine(name, LONGEST_NAME);

export const titleOf = ({ name }: Plan): string => name || 'Topcard lesson';

/** A name for a download, such as `stacks-week-3-scorm.zip`. */
export function fileNameFor(plan: Plan, ending: string): string {
  const words = titleOf(plan)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['lesson'];
  return [...words, ending].join('-');
}

/** The marks between deals and columns are ones that an address need not escape. */
const writeGame = ({ kind, deal, varies }: PlannedGame): string =>
  `${varies ? LIKE : ''}${kind} ${deal.replaceAll(' | ', '.')}`;

function readGame(written: string, note = ''): PlannedGame {
  const varies = written.startsWith(LIKE);
  const [kind = '', ...cards] = written.replace(LIKE, '').trim().split(' ');
  if (!Object.hasOwn(KINDS, kind)) throw new Error(`This link is damaged: ${quote(written)} is not a deal.`);
  return {
    kind: kind as Kind,
    deal: cards.join(' ').replaceAll('.', ' | '),
    note: oneLine(note, LONGEST_NOTE),
    varies,
  };
}

/** The count of games comes last, so a link without it is known to be cut short. */
const writePlan = ({ id, name, games, tries, lang, assists, different }: Plan): string =>
  writeAddress({
    name,
    id,
    deals: games.map(writeGame).join('_'),
    notes: games.flatMap(({ note }, index) => (note ? `${index + 1} ${note}` : [])).join(BETWEEN_NOTES),
    tries,
    lang: lang === 'en' ? '' : lang,
    assists: assists ? 'yes' : '',
    different: different ? 'yes' : '',
    games: String(games.length),
  });

/** Some mail filters turn `#` into `%23`. After the `?` that makes a query, which still reaches the page. */
const pageWith = (fragment: string): string => here(`lesson.html?#${fragment}`);

/** The address of the lesson's page. */
export const linkTo = (plan: Plan): string => pageWith(writePlan(plan));

/** A hand-in leaves out the notes, since they are long and marking does not need them. */
const writeHandedIn = (plan: Plan): string =>
  writePlan({ ...plan, games: plan.games.map((game) => ({ ...game, note: '' })) });

/** What a student hands in. */
export interface Work {
  /** The name under which the work was begun, or empty. A student's own deals are made from it. */
  readonly student: string;
  /** The name that the student has corrected that one to. */
  readonly renamed?: string;
  /** When the student opened the lesson for this hand-in, in seconds since 1970 by their own clock. */
  readonly opened?: number;
  /** The random id of this student's work. It is empty in a link that has no code. */
  readonly work: string;
  readonly progress: string;
}

/** The address that opens a student's work. */
export function handInLink(plan: Plan, { student, work, progress, renamed = '', opened }: Work): string {
  const more = renamed || opened ? [renamed, String(opened ?? '')] : [];
  return pageWith(writeCode([tidyName(student), work, progress, writeHandedIn(plan), ...more]));
}

/** What a link to `lesson.html` holds. Only a hand-in link has a `progress`. */
export interface LessonLink extends Omit<Work, 'progress'> {
  readonly plan: Plan;
  readonly progress: string | undefined;
}

/** Throws an error for the visitor to read. */
export function readCode(code: FoundCode): LessonLink {
  if (!code.isWhole)
    throw new Error('This hand-in link was cut short or changed. Ask for it again, and copy all of it.');
  const [student = '', work = '', progress = '', plan = '', renamed, opened] = linesIn(code);
  return {
    plan: readFragment(plan).plan,
    student: tidyName(student),
    work,
    progress,
    ...(renamed && { renamed: tidyName(renamed) }),
    ...(Number(opened) > 0 && { opened: Number(opened) }),
  };
}

/** Throws an error for the visitor to read. */
export function readLink({ search, hash }: Pick<URL, 'search' | 'hash'>): LessonLink {
  // The lesson follows a `#` that was escaped, or else is the fragment.
  const fragment = /^\?%(?:25)*23(.*)/.exec(search)?.[1] ?? hash.slice(1);
  // An address escapes the spaces and quoting marks that a pasted code has in it.
  const [code] = findCodes(fragment.replace(/%[\da-f]{2}/gi, ''));
  return code ? readCode(code) : readFragment(fragment);
}

function readFragment(fragment: string): LessonLink {
  if (!fragment) throw new Error('This address holds no lesson.');
  const values = readAddress({ search: `?${fragment}`, hash: '' }, NAMES);
  const { tries = '', lang = 'en' } = values;
  const name = tidyName(values.name ?? '');
  const written = values.deals?.split('_') ?? [];
  if (written.length > MOST_GAMES) throw new Error(`This link holds more than ${MOST_GAMES} games.`);
  if (!written.length || Number(values.games) !== written.length)
    throw new Error('This link was cut short. Ask for it again, and copy all of it.');
  const notes = values.notes?.split(BETWEEN_NOTES) ?? [];
  const noteOf = (number: number): string | undefined =>
    notes.find((note) => note.startsWith(`${number} `))?.replace(/\d+/, '');
  // `readAddress` drops a setting that has no value, but these names alone show that work was meant to follow.
  const isHandIn = /&(amp;)?(student=|progress=?$)/.test(fragment);
  return {
    plan: {
      id: values.id ?? impliedId({ tries, name }),
      name,
      games: written.map((game, index) => readGame(game, noteOf(index + 1))),
      tries,
      lang: shownLanguage(lang),
      assists: isOn(values.assists),
      different: isOn(values.different),
    },
    student: tidyName(values.student ?? ''),
    work: '',
    progress: values.progress ?? (isHandIn ? '' : undefined),
  };
}
