/** Gives the next whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/**
 * The numbers that a text stands for: an sfc32 generator with the text stirred into its state.
 * Every seed's deal rests on this sequence, so it must never change. All of it is integer
 * arithmetic, which every JavaScript engine computes alike.
 */
export function randomFrom(text: string): Random {
  let [a, b, c, counter] = [1, 2, 3, 0];
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  // The steps past the text's end spread its last characters through the whole state.
  for (let index = 0; index < text.length + 16; index++) {
    a ^= text.charCodeAt(index);
    next();
    next();
  }
  // The remainder favours low numbers. Dealers ask for ranges of a few hundred, where that bias is under one in a
  // million. Fingerprints ask for 36⁶, where it is large but harmless, since they only need to differ.
  return (below) => next() % below;
}

/** One of the items, or `undefined` when there are none. */
export const pick = <Item>(random: Random, items: ArrayLike<Item>): Item | undefined => items[random(items.length)];
