import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { findCodes, linesIn, writeCode } from '../../../src/app/lesson/hand-in-code.ts';
import { handInLink, readLink } from '../../../src/app/lesson/plan.ts';
import { fixture } from '../../support/hand-ins.js';

const { link, holds } = fixture('hand-in-code-v1');
const code = link.split('#')[1];

test('a hand-in link holds the lesson, the name, the id of the work and the progress', () => {
  assert.equal(handInLink(holds.plan, holds), link);
  for (const address of [link, link.replace('#', '%23'), `${link}.Thanks`, link.replace(/.{70}/g, '$& > ')])
    assert.deepEqual(readLink(new URL(address)), holds, address);
});

test('a hand-in link may also hold a corrected name, and when the lesson was opened', () => {
  const { link, holds } = fixture('hand-in-code-renamed');
  assert.deepEqual([handInLink(holds.plan, holds), readLink(new URL(link))], [link, holds]);
});

test('any lines come back from their code, which has only letters and digits', () =>
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' })), (lines) => {
      assert.match(writeCode(lines), /^topcardzq1[a-z\d]+$/);
      assert.deepEqual(findCodes(writeCode(lines)).map(linesIn), [lines]);
    }),
    { seed: 1 },
  ));

test('a code that is cut short or changed anywhere is never taken for a whole one', () => {
  for (let place = 'topcardzq1'.length; place < code.length; place++) {
    const changed = code.slice(0, place) + (code[place] === 'a' ? 'b' : 'a') + code.slice(place + 1);
    const found = findCodes(`${code.slice(0, place)}\n${changed}\n${code}`);
    assert.deepEqual(
      found.map(({ line, isWhole }) => `${line} ${isWhole}`),
      ['1 false', '2 false', '3 true'],
    );
  }
  assert.throws(() => readLink(new URL(link.slice(0, -1))), /cut short/);
});
