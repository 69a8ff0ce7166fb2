import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance } from '../../support/daily.js';
import { gameOn } from '../../support/lesson.js';
import { GAMES, openLesson } from './support/open.js';

const solvedOn = (page) => page.locator('topcard-lesson').evaluateAll((all) => all.map(({ score }) => score.solved));

test('with no storage key, work outlasts any number of reloads, and no other way of opening the page', async (t) => {
  const { page, games } = await openLesson(t);
  const url = page.url();
  for (const comeBack of [() => page.goto(url), () => page.goBack()]) {
    await advance(games[0]);
    await page.reload();
    await page.reload();
    assert.deepEqual([await solvedOn(page), await page.evaluate(() => localStorage.length)], [[1], 0]);
    await page.goto('about:blank');
    await comeBack();
    assert.deepEqual(await solvedOn(page), [0]);
    await page.reload();
    assert.deepEqual([await solvedOn(page), await page.evaluate(() => sessionStorage.length)], [[0], 0]);
  }
});

test('after a reload each lesson has its own work, which no later lesson and no other student gets', async (t) => {
  const after = `<topcard-lesson>${GAMES}</topcard-lesson><topcard-lesson storage="none">${GAMES}</topcard-lesson>
    <topcard-lesson id="named">${GAMES}</topcard-lesson><script>named.setAttribute('student', window.name || 'S1')</script>`;
  const { page } = await openLesson(t, '', GAMES, { after });
  for (const index of [3, 6, 9]) await advance(gameOn(page, index));
  await page.evaluate(() => (window.name = 'S2'));
  await page.reload();
  assert.deepEqual(await solvedOn(page), [0, 1, 0, 0]);
  await page.evaluate(
    (games) => (document.body.innerHTML = `<topcard-lesson>${games}</topcard-lesson>`.repeat(2)),
    GAMES,
  );
  assert.deepEqual(await solvedOn(page), [0, 0]);
  await page.reload();
  assert.deepEqual(await solvedOn(page), [0, 0, 0, 0]);
});
