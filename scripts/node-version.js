// @ts-check
// Refuses a Node outside `devEngines`, which an npm older than 10.9 does not read. It runs before any package is
// installed, and its syntax is that of an old Node.
import { readFileSync } from 'fs';

/** @type {string} */
const range = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).devEngines.runtime.version;
const numbersIn = (/** @type {string} */ text) => (text.match(/\d+/g) || []).map(Number);
const [major = 0, minor = 0] = numbersIn(process.versions.node);

/** Each part of the range is `^major.minor.0` or `>=major`. */
const isSupported = range.split('||').some((part) => {
  const [leastMajor = 0, leastMinor = 0] = numbersIn(part);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes('>=');
});

if (!isSupported) {
  console.error(`Topcard's tools need Node ${range}, and this is ${process.versions.node}.`);
  console.error('Install one of those from https://nodejs.org, then run the command again.');
  process.exit(1);
}
