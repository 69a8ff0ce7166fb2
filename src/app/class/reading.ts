// Takes the pasted text all the way to a table of marks, in small steps.
import { tryDealing } from '../lesson/dealing.js';
import { groupsOf } from '../lesson/groups.js';
import { type PlayedGame, replayWork } from '../lesson/results.js';
import { say } from '../words/teachers.js';
import { findHandIns, type HandIn, nameIn, type OtherLine, readHandIn, type Uncounted } from './hand-ins.js';
import { type Marks, marksOf, type Row, rowOf } from './marks.js';
import { type Replayed, studentOf, type Version, versionOf, versionsIn } from './versions.js';

const MOST_HAND_INS = 500;
/** This holds 500 of the longest links, with room for the emails round them. */
const LONGEST_TEXT = 10_000_000;

/** All that the page shows of a text. */
export interface ClassResults {
  readonly status: string;
  /** While the hand-ins are being replayed, the share of them that is done. */
  readonly progress?: number;
  readonly others?: readonly OtherLine[];
  readonly versions?: readonly Version[];
  readonly marks?: Marks;
  readonly uncounted?: readonly Uncounted[];
}

/** The work that was replayed for the last text, so that adding one hand-in does not replay them all. */
let lastReplayed = new Map<string, readonly PlayedGame[]>();

/** Yields the results so far, and the whole results last. `chosen` is the place of the one to mark among `versions`. */
export function* readClass(text: string, chosen = 0): Generator<ClassResults, void, void> {
  const limit = `This page takes up to ${MOST_HAND_INS} at a time, so none has been marked.`;
  if (text.length > LONGEST_TEXT) return yield { status: `That is too much text for hand-ins. ${limit}` };
  const { found, others } = findHandIns(text);
  const count = found.length;
  if (count > MOST_HAND_INS) return yield { status: `There are ${count} hand-ins. ${limit}` };
  if (!count) return yield { status: text.trim() && 'No hand-in links were found.', others };

  const status = `Replaying ${say('handIns', { count })}…`;
  const handIns: Replayed[] = [];
  const uncounted: Uncounted[] = [];
  const earlier = lastReplayed;
  lastReplayed = new Map();
  for (const [done, one] of found.entries()) {
    let handIn: HandIn | undefined;
    try {
      handIn = readHandIn(one);
      // Dealing a game for the first time can take a long search.
      for (const game of handIn.plan.games) {
        tryDealing(game);
        yield { status, progress: done / count };
      }
      const key = [handIn.plan.id, handIn.student, handIn.progress, versionOf(handIn)].join('\n');
      lastReplayed.set(key, earlier.get(key) ?? replayWork(handIn.plan, handIn));
      handIns.push({ ...handIn, games: lastReplayed.get(key)! });
    } catch (error) {
      uncounted.push({ line: one.line, name: handIn?.name ?? nameIn(one), reason: (error as Error).message });
    }
  }

  const versions = versionsIn(handIns);
  const plan = (versions[chosen] ?? versions[0])?.plan;
  for (const { line, name } of handIns.filter((one) => one.plan.id !== plan?.id))
    uncounted.push({ line, name, reason: 'This link is for another lesson.' });
  uncounted.sort((one, other) => one.line - other.line);
  const counted = handIns.filter((one) => one.plan.id === plan?.id);
  const rows: Row[] = [];
  for (const ofStudent of groupsOf(counted, studentOf)) {
    rows.push(rowOf(ofStudent, plan!));
    yield { status, progress: 1 };
  }

  const marks = plan && marksOf(plan, rows, uncounted);
  const versionCount = versions.filter((one) => one.plan.id === plan?.id).length;
  const sentences = [
    `${say('students', { count: rows.length })} marked.`,
    uncounted.length && say('notCounted', { count: uncounted.length }),
    versionCount > 1 && `This lesson has ${versionCount} versions here, so check that the right one is chosen below.`,
  ];
  yield { status: sentences.filter(Boolean).join(' '), others, versions, uncounted, marks };
}
