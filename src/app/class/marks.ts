// Marks students against one version of a lesson. A win counts only for the deal on which it was made.
import { LESSON_SETTINGS } from '~/games';
import { writeProgress } from '~/progress/progress-text';
import { further } from '~/progress/tries';
import { KINDS } from '../games/index.js';
import { dealGame, type SetDeal } from '../lesson/dealing.js';
import { groupsOf } from '../lesson/groups.js';
import { nameKey } from '../lesson/names.js';
import { handInLink, type Plan } from '../lesson/plan.js';
import { isTouched, type PlayedGame, solvedIn } from '../lesson/results.js';
import { differs, gameFor } from '../lesson/student-games.js';
import { say } from '../words/teachers.js';
import type { Sender, Uncounted } from './hand-ins.js';
import { type Replayed, versionOf } from './versions.js';

export interface Row extends Sender {
  /** Every name that the work has had. */
  readonly names: readonly string[];
  /** One for each game of the version. */
  readonly cells: readonly PlayedGame[];
  readonly solved: number;
  /** Opens the work that was counted. It is written afresh, so that it leads to this site whatever was pasted. */
  readonly link: string;
  /** What the teacher should check, in sentences. */
  readonly notes: string[];
}

export interface Marks {
  readonly plan: Plan;
  readonly rows: readonly Row[];
  readonly uncounted: readonly Uncounted[];
  /** For each game, the percentage of the students that solved it. */
  readonly shares: readonly number[];
}

const MOST_NAMED = 6;

/** The values of a message that lists some things, each once. */
function listOf(all: readonly (string | number)[]): { count: number; items: (string | number)[] } {
  const items = [...new Set(all)];
  const more = items.length - MOST_NAMED;
  return { count: items.length, items: more > 0 ? [...items.slice(0, MOST_NAMED), `${more} more`] : items };
}

const linesOf = (senders: readonly Sender[]): string => say('lines', listOf(senders.map(({ line }) => line)));

/** One of a plan's games, as the teacher set it. */
export function sayGame(plan: Plan, index: number): string {
  const game = plan.games[index]!;
  return `${game.deal}${differs(plan, game) ? ' or similar' : ''} (${KINDS[game.kind].title})`;
}

const dealOf = (game: SetDeal): string => `${game.kind} ${dealGame(game).fresh.deal}`;

/**
 * Shares out a hand-in's games among the deals of a version, each to the same deal and only once. `others` are left
 * over. Where a deal is now set fewer times than it was, a win is the last to be left over.
 */
function match(
  { games }: Replayed,
  deals: readonly string[],
): { cells: (PlayedGame | undefined)[]; others: PlayedGame[] } {
  const byDeal = new Map(groupsOf(games, dealOf).map((copies) => [dealOf(copies[0]), copies]));
  for (const [deal, copies] of byDeal)
    if (copies[1] && copies.length > deals.filter((one) => one === deal).length)
      copies.sort((one, other) => solvedIn([other]) - solvedIn([one]));
  return { cells: deals.map((deal) => byDeal.get(deal)?.shift()), others: [...byDeal.values()].flat() };
}

/** Whether one account had no try left where another won, as happens when a student goes on from an old hand-in. */
const isRetaken = (win: PlayedGame, other: PlayedGame): boolean =>
  win.done === 'solved' && (other.done === 'gave-up' || (other.done === 'spent' && other.used >= win.used));

function sayOtherRules({ tries, assists }: Plan, usual: Plan): (string | false)[] {
  const [limit, usualLimit] = [tries, usual.tries].map((given) => given || LESSON_SETTINGS.tries.usual);
  return [
    limit !== usualLimit &&
      `This link allows ${limit === 'none' ? 'any number of tries' : say('tries', { count: limit! })}, unlike most.`,
    assists !== usual.assists && `This link has undo and hints ${assists ? 'on' : 'off'}, unlike most.`,
  ];
}

const distinct = (names: readonly string[]): string[] => groupsOf(names, nameKey).map(([name]) => name);

/**
 * One row for all that a student handed in, with each game at its furthest. A corrected name cannot be told from a
 * classmate who took the work over, so the row is headed by every name under which it was handed in.
 */
export function rowOf(handIns: readonly Replayed[], plan: Plan): Row {
  const latestFirst = [...handIns].sort(
    (one, other) => Number(!one.renamed) - Number(!other.renamed) || (other.opened ?? 0) - (one.opened ?? 0),
  );
  const [name, ...otherNames] = distinct(latestFirst.map(({ name }) => name));
  const names = distinct(latestFirst.flatMap(({ name, student }) => [name, student || name]));
  const first = handIns[0]!;
  const own = handIns.find((handIn) => versionOf(handIn) === versionOf({ plan }));
  const { student } = own ?? first;
  const games = own?.games ?? plan.games.map((_, index) => gameFor(plan, student, index));
  const matches = handIns.map((handIn) => match(handIn, games.map(dealOf)));
  const accounts = games.map((_, index) => matches.flatMap(({ cells }) => cells[index] ?? []));
  const cells = games.map((game, index) => {
    const [one = { ...game, used: 0, round: dealGame(game).fresh }, ...rest] = accounts[index]!;
    return rest.reduce((kept, other) => further(kept, other, Infinity), one);
  });

  const numbersOf = (test: (all: PlayedGame[], cell: PlayedGame) => boolean): number[] =>
    cells.flatMap((cell, index) => (test(accounts[index]!, cell) ? index + 1 : []));
  const missing = numbersOf((all) => !all.length);
  const retaken = numbersOf((all, cell) => all.some((other) => isRetaken(cell, other)));
  const others = groupsOf(matches.flatMap(({ others }) => others).filter(isTouched), dealOf).map(
    (all) => `${all[0].deal} (${solvedIn(all) ? 'solved' : 'not solved'})`,
  );
  const notes = [
    names.length > 1 && say('names', { items: names.map((one) => `“${one}”`) }),
    missing.length && say('missing', listOf(missing)),
    others.length && say('otherDeals', listOf(others)),
    retaken.length && say('retaken', listOf(retaken)),
    ...handIns.flatMap((handIn, index) =>
      matches[index]!.cells.some(Boolean) ? sayOtherRules(handIn.plan, plan) : [],
    ),
    handIns[1] && `This was handed in more than once, on ${linesOf(handIns)}. The furthest work is counted.`,
  ].filter((note): note is string => !!note);

  const progress = own && !handIns[1] ? own.progress : writeProgress(cells.map(dealGame), cells);
  return {
    line: first.line,
    name: otherNames.length ? `${name} (also ${otherNames.join(', ')})` : name!,
    names,
    cells,
    solved: solvedIn(cells),
    link: handInLink(plan, { ...latestFirst[0]!, student: student || name!, progress }),
    notes: [...new Set(notes)],
  };
}

/** Makes a table of the rows, and adds a note to those that share a name. */
export function marksOf(plan: Plan, rows: readonly Row[], uncounted: readonly Uncounted[]): Marks {
  const named = rows.flatMap((row) => row.names.map((name) => ({ name, row })));
  for (const group of groupsOf(named, ({ name }) => nameKey(name))) {
    const [{ name }, same] = [group[0], group.map(({ row }) => row)];
    if (name && same[1])
      for (const { notes } of same) notes.push(`The name “${name}” has more than one row, from ${linesOf(same)}.`);
  }
  const shareOf = (index: number): number => solvedIn(rows.map(({ cells }) => cells[index])) / rows.length;
  return { plan, rows, uncounted, shares: plan.games.map((_, index) => Math.round(100 * shareOf(index))) };
}
