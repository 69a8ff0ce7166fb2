import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sayShortDate } from '../../src/browser/dates.ts';

test('a short date follows the language and its region', () => {
  const days = ['2027-01-01', '2026-12-10'];
  const inLanguage = (language) => days.map((day) => sayShortDate(language, day));
  assert.deepEqual(inLanguage('en'), ['1 Jan', '10 Dec']);
  assert.deepEqual(inLanguage('en-us'), ['Jan 1', 'Dec 10']);
  assert.deepEqual(inLanguage('de'), ['1. Jan.', '10. Dez.']);
});
