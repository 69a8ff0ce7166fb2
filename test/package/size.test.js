import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../support/pages.js';
import { gzipped, SIZE_CEILINGS } from '../support/size.js';

for (const [file, ceiling] of Object.entries(SIZE_CEILINGS)) {
  test(`dist/${file} is under its ceiling of ${ceiling} bytes, gzipped`, () => {
    const size = gzipped(read(`dist/${file}`));
    assert.ok(size <= ceiling, `It is ${size} bytes.`);
  });
}
