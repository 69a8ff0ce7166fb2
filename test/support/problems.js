// The one rule, for both browser runners, by which an error or a warning on a page fails a test.

export const ALWAYS_EXPECTED = [
  // The test library and the frameworks' development builds bring a Lit of their own, which remarks on it.
  /^Lit is in dev mode|^Multiple versions of Lit/,
  // A refused setting is logged, and also shown on the page, where the tests look for it.
  /^Topcard: /,
  // Chromium on Linux has no share sheet, and warns of a frame's leave to use one.
  /^Unrecognized feature: 'web-share'/,
];

/** Throws if any of the texts that a page threw or logged matches none of the `expected` patterns. */
export function assertNoProblems(problems, expected = []) {
  const patterns = [...ALWAYS_EXPECTED, ...expected];
  const unexpected = problems.filter((problem) => !patterns.some((pattern) => pattern.test(problem)));
  if (unexpected.length) throw new Error(`The page had unexpected problems:\n${[...new Set(unexpected)].join('\n')}`);
}
