import { readFileSync, writeFileSync } from 'node:fs';

export const FRAME = 1000 / 60;
const PAGE = new URL('../docs/performance.md', import.meta.url);

export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
export const ms = (time) => `${time.toFixed(1)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 20 ? 2 : 0)}×`;

/** Prints a table. With `--write`, it also replaces the table under the same heading in the manual. */
export function printTable(title, head, rows) {
  const heading = `\n### ${title}\n\n`;
  const table = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
  process.stdout.write(heading + table);
  if (!process.argv.includes('--write')) return;
  const [before, after] = readFileSync(PAGE, 'utf8').split(heading);
  if (after !== undefined)
    return writeFileSync(PAGE, `${before}${heading}${table}\n${after.replace(/^(\|.*\n)*\n?/, '')}`);
  console.error(`docs/performance.md has no heading "${title}", so this table was not written.`);
  process.exitCode = 1;
}
