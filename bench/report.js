export const FRAME = 1000 / 60;

export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
export const ms = (time) => `${time.toFixed(1)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 20 ? 2 : 0)}×`;

export function printTable(title, head, rows) {
  console.log(`\n## ${title}\n`);
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
}
