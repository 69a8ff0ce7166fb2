// Plain searches, written from the rules alone, that say how much thought a deal asks for.

const top = (cards) => cards.at(-1);
const fits = (card, onto) => Math.abs(card - onto) === 1;
const moved = (columns, from, to) =>
  columns.map((column, index) =>
    index === from ? column.slice(0, -1) : index === to ? [...column, top(columns[from])] : column,
  );
const isWon = (columns) => columns.filter((column) => column.length).length === 1;

function chanceOfFeeding(columns, fed) {
  if (isWon(columns)) return 1;
  const sources = [...columns.keys()].filter((from) => fits(top(columns[from]), top(columns[fed])));
  return sources.reduce((sum, from) => sum + chanceOfFeeding(moved(columns, from, fed), fed) / sources.length, 0);
}

/** The feed chance, rounded so that a half or a quarter is exact. */
export const feedChanceOf = (columns) =>
  Number(Math.max(...columns.map((_, fed) => chanceOfFeeding(columns, fed))).toFixed(14));

function winsOn(columns, winner, detours) {
  if (isWon(columns)) return columns[winner].length > 0;
  return columns.some((source, from) =>
    columns.some((target, to) => {
      const left = to === winner ? detours : detours - 1;
      return left >= 0 && fits(top(source), top(target)) && winsOn(moved(columns, from, to), winner, left);
    }),
  );
}

/** The fewest detours in any win, where 2 stands for two or more. */
export const detoursOf = (columns) =>
  [0, 1].find((detours) => columns.some((_, winner) => winsOn(columns, winner, detours))) ?? 2;

/** Plays every wanted card, and returns the position in which the front card must be pushed. */
function settled({ row, piles, wanted }) {
  const from = piles.findIndex((pile) => top(pile) === wanted);
  if (from >= 0) return settled({ row, piles: piles.with(from, piles[from].slice(0, -1)), wanted: wanted + 1 });
  return row[0] === wanted ? settled({ row: row.slice(1), piles, wanted: wanted + 1 }) : { row, piles, wanted };
}

/** The positions after each push that buries nothing, with the push onto the lowest top first. */
const pushesFrom = ({ row: [card, ...row], piles, wanted }) =>
  [0, 1]
    .filter((index) => !(card > top(piles[index])))
    .sort((one, other) => (top(piles[one]) ?? 99) - (top(piles[other]) ?? 99))
    .map((index) => settled({ row, piles: piles.with(index, [...piles[index], card]), wanted }));

function choicesFrom(position) {
  if (!position.row.length) return 0;
  const ways = pushesFrom(position).map(choicesFrom);
  const isChoice = ways.length === 2 && ways.filter(Number.isFinite).length === 1;
  return Math.min(...ways) + (isChoice ? 1 : 0);
}

const ruleWinsFrom = (position) => !!position && (!position.row.length || ruleWinsFrom(pushesFrom(position)[0]));
const opening = (row) => settled({ row, piles: [[], []], wanted: 1 });

export const choicesOf = (row) => choicesFrom(opening(row));
export const ruleWins = (row) => ruleWinsFrom(opening(row));
