// A lesson as a teacher has set it, and as an address holds it.
import { MOST_GAMES } from '~/progress/progress-text';
import { isOn, quote, readAddress, writeAddress } from '../address.js';
import { shownLanguage } from '../embed/languages.js';
import { here } from '../embed/markup.js';
import { type Kind, KINDS, type SetDeal } from './kinds.js';

export interface Plan {
  readonly name: string;
  readonly deals: readonly SetDeal[];
  readonly tries: string;
  readonly lang: string;
  /** Whether the games have Undo and Hint. */
  readonly assists: boolean;
}

const LONGEST_NAME = 100;
const NAMES = ['name', 'deals', 'tries', 'lang', 'assists', 'games', 'progress'];

/** One line, without the characters that XML cannot hold. */
export const tidyName = (name: string): string =>
  [...name.replace(/[\s\p{Cc}\p{Cs}\p{NChar}]+/gu, ' ').trim()].slice(0, LONGEST_NAME).join('').trim();

export const titleOf = ({ name }: Plan): string => name || 'Topcard lesson';

/** The marks between deals and columns are ones that an address need not escape. */
const writeDeal = ({ kind, deal }: SetDeal): string => `${kind} ${deal.replaceAll(' | ', '.')}`;

function readDeal(written: string): SetDeal {
  const [kind = '', ...cards] = written.trim().split(' ');
  if (!Object.hasOwn(KINDS, kind)) throw new Error(`This link is damaged: ${quote(written)} is no deal.`);
  return { kind: kind as Kind, deal: cards.join(' ').replaceAll('.', ' | ') };
}

/** The address of the lesson's page. The count of games comes last, so a link that was cut short is known by its lack. */
export function linkTo({ name, deals, tries, lang, assists }: Plan): string {
  const fragment = writeAddress({
    name,
    deals: deals.map(writeDeal).join('_'),
    tries,
    lang: lang === 'en' ? '' : lang,
    assists: assists ? 'yes' : '',
    games: String(deals.length),
  });
  return here(`lesson.html#${fragment}`);
}

/** With a student's progress on its end, this opens their work. */
export const handInFor = (plan: Plan): string => `${linkTo(plan)}&progress=`;

/** Throws an error for the visitor to read. `progress` is there in a hand-in link. */
export function readLink({ hash }: Pick<URL, 'hash'>): { plan: Plan; progress: string | undefined } {
  const {
    name = '',
    deals,
    tries = '',
    lang = 'en',
    assists,
    games,
    progress,
  } = readAddress({ search: '', hash }, NAMES);
  if (!hash) throw new Error('This address holds no lesson.');
  const written = deals?.split('_') ?? [];
  if (written.length > MOST_GAMES) throw new Error(`This link holds more than ${MOST_GAMES} games.`);
  if (Number(games) !== written.length)
    throw new Error('This link was cut short. Ask for it again, and copy all of it.');
  return {
    plan: {
      name: tidyName(name),
      deals: written.map(readDeal),
      tries,
      lang: shownLanguage(lang),
      assists: isOn(assists),
    },
    // An address drops a setting that has no value, but this one's name alone says what the link was.
    progress: progress ?? (/&(amp;)?progress=?$/.test(hash) ? '' : undefined),
  };
}
