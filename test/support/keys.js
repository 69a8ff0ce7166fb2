/** The keys that play a move. Tests in Node and in a browser both use this, so it imports nothing. */
export const keysFor = (move) =>
  move.from === undefined
    ? [{ send: 'Enter', push: 'ArrowUp', pop: 'ArrowDown' }[move]]
    : [`${move.from + 1}`, `${move.to + 1}`];
