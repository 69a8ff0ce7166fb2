// Which of the claimed browsers lack a feature, by MDN's data.
import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { BROWSERS, versionNumber } from '../browsers.ts';

export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A child of an entry of the data, where a name such as `constructor` must not find `Object`'s. */
export const entryIn = (parent: Identifier | undefined, name: string): Identifier | undefined =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;

function holdsIn(version: string, { version_added: added, ...statement }: SimpleSupportStatement): boolean {
  if (statement.flags || statement.prefix || statement.alternative_name) return false;
  const since = /[\d.]+/.exec(String(added))?.[0];
  return since !== undefined && versionNumber(since) <= versionNumber(version);
}

/** The claimed browsers that lack a feature, as "Firefox 115". */
export const lacking = ({ __compat }: Identifier): string[] =>
  BROWSERS.filter(
    ({ mdn, version }) => __compat && ![__compat.support[mdn] ?? []].flat().some((one) => holdsIn(version, one)),
  ).map(({ name, version }) => `${name} ${version}`);
