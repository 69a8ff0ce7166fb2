// Plain searches, written from the rules alone, that the solvers are checked and timed against.

function fewestMoves(start, nextOf, keyOf, isWon) {
  const seen = new Set([keyOf(start)]);
  for (let level = [start], moves = 0; level.length; moves++) {
    if (level.some(isWon)) return moves;
    level = level.flatMap(nextOf).filter((state) => {
      const key = keyOf(state);
      return !seen.has(key) && seen.add(key);
    });
  }
  return null;
}

function ladderSteps(columns) {
  const steps = [];
  for (let from = 0; from < columns.length; from++) {
    for (let to = 0; to < columns.length; to++) {
      if (Math.abs(columns[from].at(-1) - columns[to].at(-1)) !== 1) continue;
      const after = columns.map((column) => [...column]);
      after[to].push(after[from].pop());
      steps.push(after);
    }
  }
  return steps;
}

/** The fewest moves that win Card Ladder from these columns, or null. */
export const ladderDistance = (columns) =>
  fewestMoves(
    columns,
    ladderSteps,
    (state) => state.join('|'),
    (state) => state.filter((column) => column.length).length === 1,
  );

function popsSteps({ row, piles, done }) {
  const steps = row[0] === done + 1 ? [{ row: row.slice(1), piles, done: done + 1 }] : [];
  piles.forEach((pile, index) => {
    if (pile.at(-1) === done + 1) steps.push({ row, piles: piles.with(index, pile.slice(0, -1)), done: done + 1 });
    if (row.length && !(row[0] > pile.at(-1)))
      steps.push({ row: row.slice(1), piles: piles.with(index, [...pile, row[0]]), done });
  });
  return steps;
}

/** The fewest moves that sort the cards of Stack Pops from this position, or null. */
export const popsDistance = ({ row, pile, pile2, run }) =>
  fewestMoves(
    { row, piles: pile2 ? [pile, pile2] : [pile], done: run.length },
    popsSteps,
    JSON.stringify,
    ({ row, piles }) => !row.length && !piles.flat().length,
  );
