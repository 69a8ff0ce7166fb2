import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../support/pages.js';
import { gzipped, SIZE_BUDGETS } from '../support/size.js';

for (const [file, budget] of Object.entries(SIZE_BUDGETS)) {
  test(`dist/${file} is within ${budget} bytes, gzipped`, () => {
    const size = gzipped(read(`dist/${file}`));
    assert.ok(size <= budget, `It is ${size} bytes.`);
  });
}
