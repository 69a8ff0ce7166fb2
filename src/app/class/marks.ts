// Turns hand-in links into a class's marks.
import { replayWork } from '../lesson/results.js';
import { tryDealing } from '../lesson/dealing.js';
import type { Plan } from '../lesson/plan.js';
import { listed, sayResult } from '../lesson/words.js';
import { groupsOf, type HandIn, isHandIn, type LessonGroup, type Rejected, type Sender } from './hand-ins.js';

/** All that the table needs of one game. A round is far larger, so it is replayed again when its cell is opened. */
export interface GameResult {
  readonly state: 'solved' | 'failed' | 'unfinished' | 'untouched';
  readonly words: string;
}

export interface Row extends HandIn {
  readonly results: readonly GameResult[];
  readonly solved: number;
  /** What the teacher should check, in sentences. */
  readonly notes: string[];
}

export interface Marks {
  readonly plan: Plan;
  readonly rows: readonly Row[];
  readonly rejected: readonly Rejected[];
  /** For each game, the percentage of the rows that solved it. */
  readonly shares: readonly number[];
}

const MOST_LINES_NAMED = 6;

export const nameOf = ({ name, line }: Sender): string => name || `No name (line ${line})`;

/** The links that were replayed for the last table, so that adding one link does not replay them all. */
let replayed = new Map<string, readonly GameResult[]>();

const workKey = ({ dealsKey, progress }: HandIn): string => `${dealsKey} ${progress}`;

function resultsOf(link: HandIn): readonly GameResult[] {
  const results =
    replayed.get(workKey(link)) ??
    replayWork(link.plan, link).map((tries): GameResult => {
      const { done, used, round } = tries;
      const open = used || round.moves.length ? 'unfinished' : 'untouched';
      return { state: done === 'solved' ? done : done ? 'failed' : open, words: sayResult(tries) };
    });
  replayed.set(workKey(link), results);
  return results;
}

function mark(link: HandIn | Rejected, { dealsKey, plan }: LessonGroup): Row | Rejected {
  if (!isHandIn(link)) return link;
  const { line, name } = link;
  if (link.dealsKey !== dealsKey) return { line, name, reason: 'This link is for other deals.' };
  try {
    const results = resultsOf(link);
    const { tries, assists } = link.plan;
    const notes = [
      ...(tries === plan.tries
        ? []
        : [`This link allows ${tries === 'none' ? 'any number of' : tries || 3} tries, unlike most.`]),
      ...(assists === plan.assists ? [] : [`This link has undo and hints ${assists ? 'on' : 'off'}, unlike most.`]),
    ];
    return { ...link, results, notes, solved: results.filter(({ state }) => state === 'solved').length };
  } catch (error) {
    return { line, name, reason: (error as Error).message };
  }
}

const nameKey = ({ name }: Row): string => name.normalize('NFKC').toLowerCase();

function linesOf(rows: readonly Row[]): string {
  const more = rows.length - MOST_LINES_NAMED;
  return listed([...rows.slice(0, MOST_LINES_NAMED).map(({ line }) => line), ...(more > 0 ? [`${more} more`] : [])]);
}

/**
 * Notes each name that appears twice. A link that has the same name and the same work as an earlier one, as in a quoted
 * email, is counted once. Links with no name of their own all count, because two students may make the same moves.
 */
function withRepeatsNoted(rows: readonly Row[]): Row[] {
  const named = rows.filter(({ student }) => student);
  const copies = groupsOf(named, (row) => `${row.progress} ${nameKey(row)}`).filter((group) => group.length > 1);
  for (const group of copies) {
    group[0].notes.push(`This name appears with the same work on lines ${linesOf(group)}. It is counted once.`);
  }
  const extra = new Set(copies.flatMap((group) => group.slice(1)));
  const kept = rows.filter((row) => !extra.has(row));
  for (const group of groupsOf(kept, nameKey).filter((group) => group.length > 1 && group[0].name)) {
    for (const row of group)
      row.notes.push(`This name appears more than once, on lines ${linesOf(group)}. Each has a row.`);
  }
  return kept;
}

/** Yields the number of links done after each small piece of work, so that the caller can keep a page responsive. */
export function* markClass(links: readonly (HandIn | Rejected)[], lesson: LessonGroup): Generator<number, Marks> {
  const { plan } = lesson;
  for (const deal of plan.games) {
    tryDealing(deal);
    yield 0;
  }
  const marked: (Row | Rejected)[] = [];
  for (const link of links) yield marked.push(mark(link, lesson));

  const rows = withRepeatsNoted(marked.filter((one) => 'results' in one));
  replayed = new Map(rows.map((row) => [workKey(row), row.results]));
  const shareOf = (game: number): number =>
    Math.round((100 * rows.filter(({ results }) => results[game]!.state === 'solved').length) / rows.length);
  const rejected = marked.filter((one) => 'reason' in one);
  return { plan, rows, rejected, shares: plan.games.map((_, game) => shareOf(game)) };
}
