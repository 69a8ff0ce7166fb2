import { gzipped, SIZE_BUDGETS } from '../test/support/size.js';
import { CONTENDERS } from './contenders.js';
import { printTable, times, verdict } from './report.js';

export function size() {
  const sizes = CONTENDERS.map(({ script }) => gzipped(script));
  printTable(
    'Size, gzipped',
    ['Script', 'Bytes', 'To empty Lit', 'To chessground', 'To gchessboard', 'Within budget'],
    CONTENDERS.map(({ name, file }, index) => [
      name,
      sizes[index].toLocaleString('en'),
      ...sizes.slice(0, 3).map((peer) => times(sizes[index] / peer)),
      file ? `${verdict(sizes[index] <= SIZE_BUDGETS[file])} (${SIZE_BUDGETS[file].toLocaleString('en')})` : '',
    ]),
  );
}
