// The builder without its page: from an address, through changes of the form, to the text to paste.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importFromApp } from '../../support/builder.js';

globalThis.location = new URL('https://topcard.example/builder.html');
const { stateAt } = await importFromApp('builder/address.ts');
const { changed, valuesInUse, valuesToKeep } = await importFromApp('builder/state.ts');
const { snippetFor } = await importFromApp('builder/snippets.ts');
const { readEmbedding } = await importFromApp('embed/settings.ts');

const opened = (query) => stateAt({ search: `?${query}`, hash: '' });
const after = (query, changes = {}) =>
  Object.entries(changes).reduce((state, [name, value]) => changed(state, name, value), opened(query).state);
const reloaded = (state) => opened(new URLSearchParams(valuesToKeep(state))).state;
const snippetOf = (state, destination = 'wordpress') =>
  snippetFor(destination, readEmbedding(valuesInUse({ ...state, for: destination })), 456);

test('a new form has a weekly daily on felt, and an address with settings keeps the deals that it gave', () => {
  for (const [query, changes, expected] of [
    ['', {}, '[topcard theme="felt" level="weekly"]'],
    ['utm_source=mail&for=wordpress', {}, '[topcard theme="felt" level="weekly"]'],
    ['', { daily: '' }, '[topcard daily="no" theme="felt"]'],
    ['', { level: '', theme: '' }, '[topcard]'],
    ['view=solution', {}, '[topcard daily="no" view="solution"]'],
    ['view=solution', { daily: 'tile', href: '/play/' }, '[topcard level="weekly" view="tile" href="/play/"]'],
    ['view=Tile&href=/play/', { daily: '1' }, '[topcard]'],
    ['theme=felt', {}, '[topcard daily="no" theme="felt"]'],
    ['theme=felt', { daily: '1' }, '[topcard theme="felt" level="weekly"]'],
    ['cards=12', { daily: '1' }, '[topcard cards="12"]'],
    ['daily=1', {}, '[topcard]'],
    ['game=card-ladder&difficulty=hard&piles=2&daily=1', {}, '[topcard difficulty="hard"]'],
    ['game=stack-pops&piles=2&rows=any&daily=1', {}, '[topcard game="stack-pops" piles="2"]'],
    ['Game=Stack Pops&rows=ANY&lang=de-AT', {}, '[topcard game="stack-pops" daily="no" rows="any" lang="de"]'],
    ['daily=1&cards=12&series=Mine', { level: '5' }, '[topcard level="5" series="Mine"]'],
  ]) {
    const state = after(query, changes);
    assert.deepEqual([snippetOf(state), snippetOf(reloaded(state))], [expected, expected], query);
  }
});

test('the values of a shortcode stay text', () => {
  assert.equal(snippetOf(after('daily=1', { name: '"A" & [b]' })), '[topcard name="&#34;A&#34; &#38; &#91;b&#93;"]');
});

test('the number of cards is kept wherever the game offers it', () => {
  let state = after('daily=1');
  for (const [name, value, cards] of [
    ['puzzle', 'row', '7'],
    ['puzzle', 'two', '9'],
    ['cards', '11', '11'],
    ['puzzle', 'ladder', '11'],
    ['cards', '20', '20'],
    ['puzzle', 'two', '9'],
    ['puzzle', 'ladder', '20'],
  ]) {
    state = reloaded(changed(state, name, value));
    assert.equal(valuesInUse(state).cards, cards, `${name}=${value}`);
  }
});

test('a setting that stops applying is left out of the snippet, and comes back, also after a reload', () => {
  let state = after('game=stack-pops&budget=par&seed=7&name=Mine');
  for (const [name, value, expected] of [
    ['puzzle', 'any', 'daily="no" seed="7" rows="any"'],
    ['puzzle', 'two', 'daily="no" seed="7" budget="par" piles="2"'],
    ['daily', '1', 'budget="par" level="weekly" piles="2" name="Mine"'],
    ['daily', '', 'daily="no" seed="7" budget="par" piles="2"'],
  ]) {
    state = reloaded(changed(state, name, value));
    assert.equal(snippetOf(state), `[topcard game="stack-pops" ${expected}]`);
  }
});

test('the builder says what in its address it cannot offer', () => {
  const { state, notice } = opened('game=stack-pops&cards=99&amp;piles=3&amp;Budget=Par&level=8&controls=restart+skip');
  assert.match(notice, /“99” as cards.*“8” as level.*“3” as piles.*“skip” as controls/);
  assert.equal(snippetOf(state), '[topcard game="stack-pops" daily="no" budget="Par" controls="restart"]');
  assert.match(opened('game=chess').notice, /“chess” as game/);
  assert.equal(opened('game=stack-pops&piles=1&rows=sortable&tries=3').notice, '');
  assert.match(opened('view=play').notice, /“play” as view/);
});

test('a link to share is made to open the shared day, and one that is no address is refused', () => {
  const linked = (link, more) => after('daily=1', { 'share-url': link, ...more });
  for (const [typed, link] of [
    ['myblog.com/puzzle', 'https://myblog.com/puzzle?topcard-day={day}'],
    ['/?p=7#play', '/?p=7&#38;topcard-day={day}#play'],
    ['https://myblog.com/{day}', 'https://myblog.com/{day}'],
  ])
    assert.equal(snippetOf(linked(typed)), `[topcard share-url="${link}"]`);
  assert.match(snippetOf(linked('/puzzle', { origin: 'myblog.com' }), 'iframe'), /https%3A%2F%2Fmyblog.com%2Fpuzzle/);
  assert.throws(() => snippetOf(linked('/puzzle'), 'iframe'), { setting: 'share-url' });
  for (const destination of ['wordpress', 'script', 'iframe'])
    for (const typed of ['my blog', 'myblog', 'my blog.com', 'mailto:me@myblog.com'])
      assert.throws(() => snippetOf(linked(typed), destination), { setting: 'share-url' }, typed);
});

test('a script snippet loads the smallest script that serves', () => {
  for (const [query, scripts] of [
    ['', ['card-ladder-daily.js']],
    ['daily=0', ['card-ladder.js']],
    ['game=stack-pops&daily=1&lang=ja', ['locales/ja.js', 'stack-pops-daily.js']],
  ])
    assert.deepEqual(snippetOf(after(query), 'script').match(/(?<=src="https:..topcard.example.)[^"]+/g), scripts);
});
