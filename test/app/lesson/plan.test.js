import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { linkTo, oneLine, readLink } from '../../../src/app/lesson/plan.ts';
import { fixture, SITE } from '../../support/hand-ins.js';

const { link, plan } = fixture('link-with-notes');

test('a link holds the notes, and says which deals differ for each student', () => {
  assert.equal(linkTo(plan), link);
  for (const address of [link, link.replace('#', '%23'), `${link.replaceAll('&', '&amp;')}).`])
    assert.deepEqual(readLink(new URL(address)).plan, plan);
});

test('a note comes back as it was typed', () => {
  const pieces = ['1', '2 ', ' ', '_', '+', '%20', '&games=1', '#', '.', '"', 'like ', 'ü', '🃏'];
  const note = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((some) => oneLine(some.join('')));
  fc.assert(
    fc.property(fc.array(note, { minLength: 5, maxLength: 5 }), (notes) => {
      const noted = { ...plan, games: plan.games.map((game, index) => ({ ...game, note: notes[index] })) };
      assert.deepEqual(readLink(new URL(linkTo(noted))).plan, noted);
    }),
    { seed: 1 },
  );
});

test('a released link has the same deals for everyone, and no notes', () => {
  const { games, different } = readLink(new URL(fixture('lesson-without-id').link, SITE)).plan;
  assert.deepEqual(games, [
    { kind: 'row', deal: '2 1 3', note: '', varies: false },
    { kind: 'ladder', deal: '5 3 | 4 | 2 | 6 | -', note: '', varies: false },
  ]);
  assert.equal(different, false);
});
