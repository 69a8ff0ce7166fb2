type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Picks the form that a language uses for a count. `#` in a form stands for the count. */
export function pluralIn(language: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => (forms[rules.select(count)] ?? forms.other).replace('#', String(count));
}

/** The `rank` message, from the names of the four ranks that are not spoken as numbers. */
export const rankNames =
  (ace: string, jack: string, queen: string, king: string) =>
  ({ rank }: { rank: number }): string =>
    ({ 1: ace, 11: jack, 12: queen, 13: king })[rank] ?? String(rank);

/** The `keyName` message, from the names of the keys that are not spoken as their `key` value. */
export const keyNames =
  (names: Readonly<Record<string, string>>) =>
  ({ key }: { key: string }): string =>
    ({ Escape: 'Esc', ...names })[key] ?? key;
