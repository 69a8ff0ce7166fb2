import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importFromApp } from '../../support/builder.js';

globalThis.location = new URL('https://topcard.example/games/embed.html?token=abc');
const { readEmbedding } = await importFromApp('embed/settings.ts');
const { linkToShare } = await importFromApp('embed/share-link.ts');

test("a site's address is read as people write it", () => {
  for (const [typed, origin] of [
    ['myblog.com', 'https://myblog.com'],
    [' “WWW.MyBlog.com/posts?page=2” ', 'https://www.myblog.com'],
    ['//myblog.com:8443', 'https://myblog.com:8443'],
    ['http://myblog.com/', 'http://myblog.com'],
    ['localhost:3000', 'http://localhost:3000'],
  ])
    assert.equal(readEmbedding({ origin: typed }).origin, origin);
});

test('a bad game, origin, scheme or theme is refused by name', () => {
  const origins = [
    '*',
    'null',
    '*.myblog.com',
    'myblog',
    'my blog.com',
    'me@myblog.com',
    'https//myblog.com',
    'ftp://a.com',
  ];
  for (const [name, value] of [
    ['game', '<b>chess'],
    ['scheme', 'dim'],
    ['theme', 'constructor'],
    ...origins.map((origin) => ['origin', origin]),
  ]) {
    assert.throws(
      () => readEmbedding({ [name]: value }),
      ({ message }) => message.startsWith(`The ${name} setting “${value}” cannot be used. Use `),
      value,
    );
  }
});

test("an iframe shares its `share-url` or else its own address, and never a path on Topcard's host", () => {
  const OWN = 'https://topcard.example/games/embed.html?game=card-ladder&daily=1&topcard-day={day}';
  for (const [settings, expected] of [
    [{}, OWN],
    [{ origin: 'blog.example', day: '2027-03-01' }, OWN],
    [{ 'share-url': '/puzzle' }, OWN],
    [{ 'share-url': 'other.example/p' }, 'https://other.example/p'],
    [{ origin: 'mine.example', 'share-url': '/puzzle/{day}' }, 'https://mine.example/puzzle/{day}'],
    // The daily is left to refuse this one.
    [{ 'share-url': 'my blog' }, 'my blog'],
  ])
    assert.equal(linkToShare(readEmbedding({ daily: '1', ...settings })), expected);
});
