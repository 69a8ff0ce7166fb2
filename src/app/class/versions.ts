// Sorts hand-ins into lessons, and lines up the versions of one lesson in the columns of one table.
import type { Plan } from '../lesson/plan.js';
import { gameNames } from '../lesson/student-games.js';
import { groupsOf } from '../lesson/groups.js';
import type { HandIn } from './hand-ins.js';

export interface Lesson {
  /** The version that most hand-ins have. */
  readonly plan: Plan;
  /** Those of the commonest version come first. */
  readonly handIns: HandIn[];
}

/**
 * A correction keeps a lesson's id. So does next week's lesson if it is typed over this one, but that has another name
 * and none of the same games.
 */
function areVersions(one: Plan, other: Plan): boolean {
  const [names, otherNames] = [gameNames(one), gameNames(other)];
  if (one.id !== other.id) return names.join() === otherNames.join();
  return one.name === other.name || names.some((name) => otherNames.includes(name));
}

/** The lessons that some hand-ins are for, the commonest first. */
export function lessonsIn(handIns: readonly HandIn[]): Lesson[] {
  const lessons: Lesson[] = [];
  const versions = groupsOf(handIns, ({ plan }) => JSON.stringify({ ...plan, games: gameNames(plan) }));
  for (const version of versions.sort((one, other) => other.length - one.length)) {
    const [{ plan }] = version;
    const lesson = lessons.find((lesson) => areVersions(lesson.plan, plan));
    if (lesson) lesson.handIns.push(...version);
    else lessons.push({ plan, handIns: version });
  }
  return lessons.sort((one, other) => other.handIns.length - one.handIns.length);
}

/**
 * The column of each of a version's games. `columns` has the names of the games that each column holds so far, and is
 * added to. A game keeps its column wherever it was moved. A new game takes the column after its neighbour's if this
 * version has nothing else there, since it is then a correction. Otherwise it gets a column at the end.
 */
export function columnsFor(plan: Plan, columns: string[][]): number[] {
  const names = gameNames(plan);
  const places = names.map((name) => columns.findIndex(([first]) => first === name));
  names.forEach((name, index) => {
    if (places[index]! >= 0) return;
    const choices = [columns.findIndex((held) => held.includes(name)), (places[index - 1] ?? -1) + 1];
    const place = choices.find((choice) => choice >= 0 && !places.includes(choice)) ?? columns.length;
    places[index] = place;
    if (!columns[place]?.includes(name)) (columns[place] ??= []).push(name);
  });
  return places;
}
