// Carries the work of lessons that have no storage key across a reload of their page, and no further. Whoever opens
// the page in any other way may be the next student, so they start afresh.
import { attempt } from '../../progress/attempt.js';
import { type LessonWork, workIn } from '../../progress/lesson-work.js';
import { isBlank } from '../../progress/progress-text.js';
import { type Backing, Store } from '../../storage/store.js';
import type { LessonSettings } from './settings.js';

/** A lesson is known again by its name and its student, and by having a deal of the progress. */
type Kept = readonly [name: string, student: string, progress: string];

const session = new Store(() => sessionStorage);
const keyFor = (address: string): string => `topcard:reload:${address.split('#')[0]}`;

/** What this page's lessons have done. */
const kept = new Map<Element, Kept>();
/** What they had done before the reload, in their order. Each is handed out once. */
let left: Kept[] | undefined;
const served = new WeakSet<Element>();

function readLeft(): Kept[] {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type !== 'reload') return [];
  const read = (storage: Backing): Kept[] =>
    (JSON.parse(storage.getItem(keyFor(visit.name))!) as Kept[]).filter(Array.isArray);
  return session.attempt(read) ?? [];
}

/** The work that a lesson had before the reload, unless it has begun anew since. */
export function takeWork(element: Element, { name, student, lesson }: LessonSettings): LessonWork | undefined {
  left ??= readLeft();
  if (served.has(element) || !isBlank(kept.get(element)?.[2] ?? '')) return undefined;
  for (const [index, one] of left.entries()) {
    const work = one[0] === name && one[1] === student && attempt(() => workIn(lesson, one[2])).value;
    if (!work) continue;
    left.splice(index, 1);
    served.add(element);
    return work;
  }
  return undefined;
}

/** Keeps a lesson's progress for a reload, in place of whatever an earlier visit to the page left. */
export function keepWork(element: Element, { name, student }: LessonSettings, progress: string): void {
  kept.set(element, [name, student, progress]);
  for (const other of kept.keys()) if (!other.isConnected) kept.delete(other);
  const [key, all] = [keyFor(location.href), [...kept.values(), ...(left ?? [])]];
  const hasWork = all.some((one) => !isBlank(one[2]));
  session.attempt((storage) => (hasWork ? storage.setItem(key, JSON.stringify(all)) : storage.removeItem(key)));
}
