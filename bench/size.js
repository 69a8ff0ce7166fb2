import { read } from '../test/support/pages.js';
import { gzipped } from '../test/support/size.js';
import { CONTENDERS } from './contenders.js';
import { printTable, times } from './report.js';

const VIEWER = 'bench/node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer';

export function size() {
  // Like Topcard, and unlike the two boards, it holds a game's rules and controls. Its own files are measured.
  const viewer = gzipped(read(`${VIEWER}.min.js`)) + gzipped(read(`${VIEWER}.css`));
  const rows = CONTENDERS.map(({ name, script }) => ({ name, bytes: gzipped(script) }));
  rows.splice(3, 0, { name: '@lichess-org/pgn-viewer, with CSS', bytes: viewer });
  printTable(
    'Size, gzipped',
    ['Script', 'Bytes', 'To empty Lit', 'To pgn-viewer'],
    rows.map(({ name, bytes }) => [
      name,
      bytes.toLocaleString('en'),
      times(bytes / rows[0].bytes),
      times(bytes / viewer),
    ]),
  );
}
