// Reads pasted links, and groups them by the deals that they are for. Nothing is replayed here.
import { type LessonLink, type Plan, readLink, tidyName } from '../lesson/plan.js';

export const MOST_LINKS = 500;

export interface FoundLink {
  /** Counted from 1. */
  readonly line: number;
  /** The link from the `?` or `#` after its page's name. Where the lesson was hosted makes no difference. */
  readonly tail: string;
  /** What else its line says. */
  readonly label: string;
}

/** Where a link was found, and whose it is. */
export interface Sender {
  readonly line: number;
  /** The name in the link, or else the rest of its line. It may be empty. */
  readonly name: string;
}

export interface HandIn extends Sender, LessonLink {
  readonly progress: string;
  /** The same for the same deals under the same rules. */
  readonly dealsKey: string;
}

/** A link that earns no row of marks. */
export interface Rejected extends Sender {
  readonly reason: string;
}

/** The hand-ins for one list of deals. */
export interface LessonGroup {
  readonly dealsKey: string;
  readonly plan: Plan;
  readonly count: number;
}

/** The name in a link that cannot be read as a whole. */
const nameIn = (tail: string): string =>
  new URLSearchParams(/[&;](student=[^&]*)/.exec(tail)?.[1]).get('student') ?? '';

export function readHandIn({ line, tail, label }: FoundLink): HandIn | Rejected {
  try {
    const link = readLink(new URL(`file:///lesson.html${tail}`));
    const { plan, student, progress } = link;
    const name = student || tidyName(label);
    if (progress === undefined)
      return { line, name, reason: 'This is a link to the lesson itself, with no work in it.' };
    return { ...link, line, name, progress, dealsKey: plan.games.map(({ kind, deal }) => `${kind} ${deal}`).join() };
  } catch (error) {
    return { line, name: tidyName(nameIn(tail) || label), reason: (error as Error).message };
  }
}

export const isHandIn = (link: HandIn | Rejected): link is HandIn => 'plan' in link;

/** Groups items by a text, the largest group first. Groups of one size stay in the order in which they began. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

export const settingsKey = ({ plan }: HandIn): string => `${plan.tries || 3} ${plan.assists}`;

/** The lessons that the links are for, the commonest first. Each has the settings that most of its links have. */
export const lessonsIn = (links: readonly (HandIn | Rejected)[]): LessonGroup[] =>
  groupsOf(links.filter(isHandIn), ({ dealsKey }) => dealsKey).map((group) => {
    const [{ dealsKey, plan }] = groupsOf(group, settingsKey)[0]!;
    return { dealsKey, plan, count: group.length };
  });
