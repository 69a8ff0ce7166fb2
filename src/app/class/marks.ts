// Turns one lesson's hand-ins into a class's marks.
import { LESSON_SETTINGS } from '~/games';
import { further } from '~/progress/tries';
import { KINDS } from '../games/index.js';
import { tryDealing } from '../lesson/dealing.js';
import { nameKey, type Plan } from '../lesson/plan.js';
import { type PlayedGame, replayWork, solvedIn } from '../lesson/results.js';
import { differs, gameNames } from '../lesson/student-games.js';
import { say } from '../words/teachers.js';
import { groupsOf } from '../lesson/groups.js';
import type { HandIn, Uncounted } from './hand-ins.js';
import { columnsFor, type Lesson } from './versions.js';

export interface Cell extends PlayedGame {
  /** What the teacher had set here, if the commonest version has something else. */
  readonly instead?: string;
}

export interface Row extends HandIn {
  /** One for each column. It is empty where the student's version of the lesson has no such game. */
  readonly cells: readonly (Cell | undefined)[];
  readonly solved: number;
  /** What the teacher should check, in sentences. */
  readonly notes: string[];
}

export interface Marks {
  readonly plan: Plan;
  readonly rows: readonly Row[];
  readonly uncounted: readonly Uncounted[];
  /** For each column, the percentage that solved it, of the students who had it. */
  readonly shares: readonly number[];
}

const MOST_LINES_NAMED = 6;

/** The work that was replayed for the last table, so that adding one hand-in does not replay them all. */
let replayed = new Map<string, readonly PlayedGame[]>();
const replayKey = ({ plan, student, progress }: HandIn): string =>
  [plan.id, student, progress, gameNames(plan)].join('\n');

export const totalOf = ({ cells }: Row): number => cells.filter(Boolean).length;

/** One of a plan's games, as the teacher set it. */
export function sayGame(plan: Plan, index: number): string {
  const game = plan.games[index]!;
  return `${game.deal}${differs(plan, game) ? ' or similar' : ''} (${KINDS[game.kind].title})`;
}

function linesOf(handIns: readonly HandIn[]): string {
  const lines = [...new Set(handIns.map(({ line }) => line))];
  const more = lines.length - MOST_LINES_NAMED;
  const items = [...lines.slice(0, MOST_LINES_NAMED), ...(more > 0 ? [`${more} more`] : [])];
  return say('lines', { count: lines.length, items });
}

/** How a student's version of the lesson was unlike the commonest. */
function sayDifferences({ tries, assists }: Plan, cells: Row['cells'], usual: Plan): string[] {
  const [limit, usualLimit] = [tries, usual.tries].map((given) => given || LESSON_SETTINGS.tries.usual);
  return [
    ...cells.map((cell, column) => {
      const [game, isUsual] = [`Game ${column + 1}`, column < usual.games.length];
      if (!cell) return isUsual && `${game} was not in this version of the lesson.`;
      return cell.instead && `${game} ${isUsual ? 'differed' : 'was not in most links'}: it was ${cell.instead}.`;
    }),
    limit !== usualLimit &&
      `This link allows ${limit === 'none' ? 'any number of tries' : say('tries', { count: limit! })}, unlike most.`,
    assists !== usual.assists && `This link has undo and hints ${assists ? 'on' : 'off'}, unlike most.`,
  ].filter((note): note is string => !!note);
}

/** The id of a student's work tells students apart. Without one, only an exact copy of a named link is surely a repeat. */
const studentOf = (handIn: HandIn): unknown =>
  handIn.work || (handIn.student ? `${nameKey(handIn.student)} ${handIn.progress}` : handIn);

/**
 * One row for all that a student handed in, with each game at its furthest. A link does not say which version is the
 * later, so the row has the games of the hand-in that solved most, and any other game that was solved.
 */
function rowOf(handIns: readonly Row[], usual: Plan): Row {
  const best = handIns.reduce((best, one) => (one.solved > best.solved ? one : best));
  const cells = best.cells.map((own, column) => {
    const [first, ...rest] = handIns.flatMap(({ cells }) => cells[column] ?? []);
    const cell = first && rest.reduce((kept, other) => further(kept, other, Infinity), first);
    return own || cell?.done === 'solved' ? cell : undefined;
  });
  const notes = sayDifferences(best.plan, cells, usual);
  if (handIns.some(({ line }) => line !== best.line))
    notes.push(`This was handed in more than once, on ${linesOf(handIns)}. The furthest work is counted.`);
  return { ...best, cells, notes, solved: solvedIn(cells) };
}

/** Yields the number of hand-ins done after each small piece of work, so that the caller can keep a page responsive. */
export function* markClass({ plan, handIns }: Lesson): Generator<number, Marks> {
  for (const game of plan.games) {
    tryDealing(game);
    yield 0;
  }
  const columns: string[][] = [];
  const usualNames = gameNames(plan);
  columnsFor(plan, columns);
  const marked: Row[] = [];
  const uncounted: Uncounted[] = [];
  const earlier = replayed;
  replayed = new Map();
  for (const [done, handIn] of handIns.entries()) {
    try {
      const key = replayKey(handIn);
      const games = earlier.get(key) ?? replayWork(handIn.plan, handIn);
      replayed.set(key, games);
      const [names, cells] = [gameNames(handIn.plan), [] as Cell[]];
      columnsFor(handIn.plan, columns).forEach((column, index) => {
        const instead = names[index] === usualNames[column] ? undefined : sayGame(handIn.plan, index);
        cells[column] = { ...games[index]!, instead };
      });
      marked.push({ ...handIn, cells, solved: solvedIn(games), notes: [] });
    } catch (error) {
      uncounted.push({ line: handIn.line, name: handIn.name, reason: (error as Error).message });
    }
    yield done + 1;
  }

  const inOrder = marked
    .map((row) => ({ ...row, cells: columns.map((_, column) => row.cells[column]) }))
    .sort((one, other) => one.line - other.line);
  const rows = groupsOf(inOrder, studentOf).map((group) => {
    const [own, ...renamed] = groupsOf(group, ({ student }) => nameKey(student));
    const row = rowOf(own!, plan);
    for (const [{ line, name }] of renamed) {
      uncounted.push({ line, name, reason: `This is the work of line ${row.line}, under another name.` });
      row.notes.push(`The same work is on line ${line}, under another name.`);
    }
    return row;
  });
  for (const group of groupsOf(rows, ({ name }) => nameKey(name)))
    if (group.length > 1 && group[0].name)
      for (const { notes } of group) notes.push(`This name has more than one row, from ${linesOf(group)}.`);

  const shares = columns.map((_, column) => {
    const cells = rows.flatMap((row) => row.cells[column] ?? []);
    return cells.length && Math.round((100 * solvedIn(cells)) / cells.length);
  });
  return { plan, rows, uncounted, shares };
}
