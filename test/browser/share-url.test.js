import assert from 'node:assert/strict';
import { test } from 'node:test';
import { originAndPath, readShareUrl, withDayParameter } from '../../src/browser/share-url.ts';

const PAGE = 'https://name:secret@example.com/games/today;jsessionid=1?email=a%40example.com#token=xyz';

test('an address gives its origin and path alone, and only a web address gives any', () => {
  assert.deepEqual([PAGE, 'about:srcdoc', 'file:///home/someone/a.html', ''].map(originAndPath), [
    'https://example.com/games/today',
    undefined,
    undefined,
    undefined,
  ]);
});

test('`share-url` is read as people type it, and a relative one takes nothing private from its page', () => {
  for (const [text, link] of [
    [' example.org/p?id=3 ', 'https://example.org/p?id=3'],
    ['puzzle.html', 'https://example.com/games/puzzle.html'],
    ['#puzzle', 'https://example.com/games/today#puzzle'],
    ['/{day}/%7Bday%7d?d={day}', 'https://example.com/{day}/{day}?d={day}'],
    ['my blog', undefined],
    ['javascript:1', undefined],
  ])
    assert.equal(readShareUrl(text, PAGE), link, text);
  assert.equal(readShareUrl('/puzzle'), undefined);
});

test('the day’s parameter replaces an older one, and leaves the rest of an address as it was written', () => {
  assert.equal(
    withDayParameter('https://example.com/a?q=a%20b&topcard-day=2020-01-01.abcdef&flag#top'),
    'https://example.com/a?q=a%20b&flag&topcard-day={day}#top',
  );
});
