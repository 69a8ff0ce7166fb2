// Sorts hand-ins into lessons, and each lesson into its versions. A lesson is its id, and a version is its list of games.
import { groupsOf } from '../lesson/groups.js';
import { nameKey } from '../lesson/names.js';
import type { Plan } from '../lesson/plan.js';
import { type PlayedGame, solvedIn } from '../lesson/results.js';
import { gameNames } from '../lesson/student-games.js';
import type { HandIn } from './hand-ins.js';

export interface Replayed extends HandIn {
  /** In the order of its own plan. */
  readonly games: readonly PlayedGame[];
}

export interface Version {
  /** It has the tries and the assists that most of the version's hand-ins have. */
  readonly plan: Plan;
  /** How many students handed in this version. */
  readonly students: number;
}

/** The id of a student's work tells students apart. Without one, only a copy of a named link is surely a repeat. */
export const studentOf = (handIn: HandIn): unknown =>
  handIn.work || (handIn.student ? `${nameKey(handIn.student)} ${handIn.progress}` : handIn);

export const versionOf = ({ plan }: Pick<HandIn, 'plan'>): string => gameNames(plan).join();

const studentsIn = (handIns: readonly HandIn[]): number => new Set(handIns.map(studentOf)).size;

/**
 * Groups hand-ins, with the group that has the most students first. Of two that are as common, the one that was opened
 * last comes first. Links of earlier releases do not say when that was, and then it is the one that gives fewer marks.
 */
function commonestFirst(handIns: readonly Replayed[], keyOf: (handIn: Replayed) => string): Replayed[][] {
  const ranked = groupsOf(handIns, keyOf).map((group) => ({
    group,
    students: studentsIn(group),
    opened: Math.max(...group.map(({ opened = 0 }) => opened)),
    wins: solvedIn(group.flatMap(({ games }) => games)),
  }));
  return ranked
    .sort((one, other) => other.students - one.students || other.opened - one.opened || one.wins - other.wins)
    .map(({ group }) => group);
}

/** Every version of every lesson, starting with the commonest version of the commonest lesson. */
export const versionsIn = (handIns: readonly Replayed[]): Version[] =>
  commonestFirst(handIns, ({ plan }) => plan.id)
    .flatMap((lesson) => commonestFirst(lesson, versionOf))
    .map((version) => ({
      plan: commonestFirst(version, ({ plan }) => [plan.name, plan.tries, plan.assists].join())[0]![0]!.plan,
      students: studentsIn(version),
    }));
