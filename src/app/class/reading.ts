// Takes the pasted text all the way to a table of marks, in small steps.
import { say } from '../words/teachers.js';
import { findHandIns, type HandIn, type OtherLine, readHandIn, type Uncounted } from './hand-ins.js';
import { markClass, type Marks } from './marks.js';
import { type Lesson, lessonsIn } from './versions.js';

const MOST_HAND_INS = 500;
/** This holds 500 of the longest links, with room for the emails round them. */
const LONGEST_TEXT = 10_000_000;

/** All that the page shows of a text. */
export interface ClassResults {
  readonly status: string;
  /** While the hand-ins are being replayed, the share of them that is done. */
  readonly progress?: number;
  readonly others?: readonly OtherLine[];
  readonly lessons?: readonly Lesson[];
  readonly marks?: Marks;
  readonly uncounted?: readonly Uncounted[];
}

/** Yields the results so far, and the whole results last. `chosen` is the place of the lesson to mark among `lessons`. */
export function* readClass(text: string, chosen = 0): Generator<ClassResults, void, void> {
  const limit = `This page takes up to ${MOST_HAND_INS} at a time, so none has been marked.`;
  if (text.length > LONGEST_TEXT) return yield { status: `That is too much text for hand-ins. ${limit}` };
  const { found, others } = findHandIns(text);
  const count = found.length;
  if (count > MOST_HAND_INS) return yield { status: `There are ${count} hand-ins. ${limit}` };
  if (!count) return yield { status: text.trim() && 'No hand-in links were found.', others };

  const status = `Replaying ${say('handIns', { count })}…`;
  const read: (HandIn | Uncounted)[] = [];
  for (const one of found) {
    read.push(readHandIn(one));
    yield { status, progress: 0 };
  }
  const lessons = lessonsIn(read.filter((one) => 'plan' in one));
  const lesson = lessons[chosen] ?? lessons[0];
  const marking = lesson && markClass(lesson);
  let step = marking?.next();
  for (; step && !step.done; step = marking!.next())
    yield { status, lessons, progress: step.value / lesson!.handIns.length };

  const marks = step?.value;
  const elsewhere = lessons.flatMap((one) => (one === lesson ? [] : one.handIns));
  const uncounted = [
    ...read.filter((one) => 'reason' in one),
    ...elsewhere.map(({ line, name }) => ({ line, name, reason: 'This link is for another lesson.' })),
    ...(marks?.uncounted ?? []),
  ].sort((one, other) => one.line - other.line);
  const left = uncounted.length ? ` ${say('notCounted', { count: uncounted.length })}` : '';
  yield {
    status: `${say('students', { count: marks?.rows.length ?? 0 })} marked.${left}`,
    others,
    lessons,
    uncounted,
    marks: marks?.rows.length ? { ...marks, uncounted } : undefined,
  };
}
