import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite } from '../../support/app.js';
import { downloadPackage, folderIn, playerPage, serveFiles } from '../../support/course-systems.js';
import { advance, lose, playMoves } from '../../support/daily.js';
import { gameOn, lessonOn, stateOn } from '../../support/lesson.js';
import { read, roundOf, violationsOn } from '../../support/pages.js';

const site = await openSite();
const DEALS = ['2 1 3', '3 1 2', '3 2 1'];
const UPLOADS = {
  first: { deals: DEALS.join('\n') },
  corrected: { deals: [DEALS[2], DEALS[0], '2 1'].join('\n') },
};
const made = {};

/**
 * Opens the package in a stand-in. Given a `browser`, it opens in a new tab there, or in place of its `tab`. Each
 * `upload` has a path of its own, as in Moodle.
 */
async function launch(t, given = {}, { browser, tab, viewport, upload = 'first', isInBackground } = {}) {
  const options = { system: 'moodle', ...given };
  const files = await (made[upload] ??= downloadPackage(t, site, { id: 'week3', tries: 2, ...UPLOADS[upload] }));
  const url = serveFiles(site, folderIn(options, Object.keys(UPLOADS).indexOf(upload)), files);
  const player = site.server.add(playerPage(url, options));
  const page = tab ?? (browser ? await browser.newPage() : await site.open(t, 'about:blank', { viewport }));
  if (isInBackground)
    await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }));
  await page.goto(player);
  const frame = () => page.frames()[1];
  return {
    page,
    frame,
    browser: page.context(),
    game: (index) => gameOn(frame(), index),
    async win(...indexes) {
      for (const index of indexes) await advance(gameOn(frame(), index));
    },
    notice: () => frame().locator('#notice').textContent(),
    solved: async () => (await stateOn(frame())).score.solved,
    offer: async () => (await frame().locator('#offer').allInnerTexts()).join(),
    takeOffer: () => frame().getByRole('button', { name: 'Use this work' }).click(),
    commits: () => page.evaluate(() => window.commits),
    /** Changes the system's record, as a launch on another device does. With no values, a new attempt begins. */
    setRecord: (values = {}) =>
      page.evaluate((values) => {
        localStorage['record s1'] = JSON.stringify(values);
        localStorage['gradebook s1'] = JSON.stringify({ mark: values['cmi.core.score.raw'] });
        localStorage.removeItem('late s1');
      }, values),
    record: () => page.evaluate(() => JSON.parse(localStorage['record s1'])),
    forgetCopies: () =>
      page.evaluate(() => Object.keys(localStorage).map((key) => /^topcard/.test(key) && localStorage.removeItem(key))),
    held: () => page.evaluate(() => window.held()),
    calls: (method) => page.evaluate((method) => window.calls.filter(([name]) => name === method), method),
    failCommits: (count) => page.evaluate((count) => (window.failures = count), count),
    dropCommits: (count) => page.evaluate((count) => (window.drops = count), count),
    /** A headless browser shows every tab, so the page is only told that it is hidden. */
    setHidden: (hidden) =>
      frame().evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
    finish: () => frame().getByRole('button', { name: 'Finish' }).click(),
    leave: () => frame().goto('about:blank'),
  };
}

const gradeIn = async (launched) => {
  const { status, mark } = await launched.held();
  return [status, mark];
};

const HOUR = 3_600_000;

async function browserWithClock(t) {
  const browser = (await site.open(t, 'about:blank')).context();
  await browser.clock.install();
  return browser;
}

/** The record of a student who has won some games on a device of their own. */
async function recordAfterWinning(t, ...indexes) {
  const elsewhere = await launch(t);
  await elsewhere.win(...indexes);
  return elsewhere.record();
}

async function pageHolding(t, stored) {
  const page = await site.open(t, site.server.url);
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  return page;
}

const fixture = (name) => JSON.parse(read(`test/app/scorm/fixtures/${name}.json`));

test('after a failed commit the warning stays until the mark is in the gradebook, even if the mark has not changed', async (t) => {
  const moodle = await launch(t);
  await moodle.win(0);
  await moodle.failCommits(3);
  await moodle.win(1);
  assert.match(await moodle.notice(), /failed to save/);
  await playMoves(moodle.game(2), Array(8).fill('pop'));
  assert.deepEqual([/failed to save/.test(await moodle.notice()), (await moodle.held()).mark], [true, 33]);
  await moodle.game(2).evaluate((game) => game.restart());
  assert.deepEqual([await moodle.notice(), await gradeIn(moodle)], ['', ['incomplete', 67]]);
});

test('a failed commit of the last game is tried again without any more play', async (t) => {
  const browser = await browserWithClock(t);
  const moodle = await launch(t, {}, { browser });
  await moodle.win(0, 1);
  await moodle.failCommits(1);
  await moodle.win(2);
  assert.deepEqual([/failed to save/.test(await moodle.notice()), await gradeIn(moodle)], [true, ['incomplete', 67]]);
  await browser.clock.fastForward(20_000);
  assert.deepEqual([await moodle.notice(), await gradeIn(moodle)], ['', ['completed', 100]]);
});

test('a first mark of 0 is sent again too', async (t) => {
  const moodle = await launch(t);
  await moodle.failCommits(1);
  await lose(moodle.game(0));
  assert.equal((await moodle.held()).mark, undefined);
  await moodle.game(0).evaluate((game) => game.restart());
  assert.deepEqual([await moodle.notice(), (await moodle.held()).mark], ['', 0]);
});

test('a launch that restores work sends its mark and status again, also in review mode', async (t) => {
  const first = await launch(t);
  await first.win(0, 1, 2);
  await first.leave();
  for (const status of ['incomplete', 'completed']) {
    await first.page.evaluate((status) => {
      const record = {
        ...JSON.parse(localStorage['record s1']),
        'cmi.core.score.raw': 33,
        'cmi.core.lesson_status': status,
      };
      Object.assign(localStorage, { 'record s1': JSON.stringify(record), 'gradebook s1': '{"mark":33}' });
    }, status);
    const later = await launch(t, {}, { browser: first.browser });
    assert.deepEqual([await gradeIn(later), (await stateOn(later.frame())).score.solved], [['completed', 100], 3]);
    await later.leave();
  }
});

test('a game won offline has a warning until it is sent', async (t) => {
  const moodle = await launch(t);
  await moodle.win(0, 1);
  await moodle.browser.setOffline(true);
  await moodle.win(2);
  await moodle.frame().getByRole('button', { name: 'Finish' }).click();
  assert.match(await moodle.notice(), /offline, so your mark has not been sent/);
  assert.deepEqual([await gradeIn(moodle), await moodle.calls('LMSFinish')], [['incomplete', 67], []]);
  await moodle.browser.setOffline(false);
  await moodle.frame().locator('#notice:empty').waitFor({ state: 'attached' });
  assert.deepEqual(await gradeIn(moodle), ['completed', 100]);
});

test('an older tab stops, says why, hands over its moves, and cannot lower the mark', async (t) => {
  for (const system of ['moodle', 'brightspace']) {
    const older = await launch(t, { system });
    await advance(older.game(1), 2);
    const newer = await launch(t, { system }, { browser: older.browser });
    await older.frame().getByText('This lesson was opened in another tab').waitFor();
    await newer.frame().waitForFunction(() => document.querySelectorAll('stack-pops')[1].round.moves.length === 2);
    await newer.win(0, 1, 2);
    await newer.leave();
    assert.equal(await lessonOn(older.frame()).isVisible(), false);
    await older.win(0);
    await older.leave();
    assert.deepEqual(await gradeIn(newer), ['completed', 100]);
  }
});

test('another student’s tab, or a preview, stops no launch', async (t) => {
  const first = await launch(t);
  await launch(t, { student: 's2' }, { browser: first.browser });
  await launch(t, { isPreview: true }, { browser: first.browser });
  await first.win(0);
  assert.deepEqual([await first.notice(), (await first.held()).mark], ['', 33]);
});

test('a preview shows a sample deal, says why, and leaves the attempt unused', async (t) => {
  const preview = await launch(t, { isPreview: true });
  assert.match(await preview.notice(), /This is a preview/);
  assert.equal(await preview.frame().locator('stack-pops').count(), 1);
  assert.ok(!DEALS.includes((await roundOf(preview.game(0))).deal));
  await preview.win(0);
  assert.deepEqual(await violationsOn(preview.frame()), []);
  await preview.leave();
  assert.deepEqual(await preview.held(), { status: 'browsed', mark: undefined, progress: undefined });

  const real = await launch(t, {}, { tab: preview.page });
  await real.win(0);
  await real.leave();
  const held = await real.held();
  assert.deepEqual([held.status, held.mark], ['incomplete', 33]);
  await (await launch(t, { isPreview: true }, { tab: real.page })).leave();
  assert.deepEqual(await real.held(), held);
});

test('where the status reads back empty, a completed lesson stays completed', async (t) => {
  const first = await launch(t, { system: 'edx' });
  await first.win(0, 1);
  assert.deepEqual(await gradeIn(first), ['incomplete', undefined]);
  await first.win(2);
  await first.leave();
  const second = await launch(t, { system: 'edx' }, { browser: first.browser });
  await second.leave();
  assert.deepEqual(await gradeIn(second), ['completed', 100]);
  assert.ok(!(await second.calls('LMSSetValue')).flat().includes('incomplete'));
});

test('where the status reads back empty, a package with other deals leaves it alone', async (t) => {
  const first = await launch(t, { system: 'edx' });
  await first.win(0, 1, 2);
  await first.leave();
  await first.page.evaluate(() => {
    localStorage['record s1'] = localStorage['record s1'].replace(/"2-[^"]+"/, '"1-1.5-abcdef"');
  });
  await first.forgetCopies();
  const second = await launch(t, { system: 'edx' }, { browser: first.browser });
  assert.match(await second.notice(), /starts afresh/);
  await second.leave();
  assert.deepEqual(await gradeIn(second), ['completed', 100]);
});

test('a lesson that Force completed closed at its first mark can still be finished in review mode', async (t) => {
  const first = await launch(t, { forcesCompleted: true });
  await first.win(0);
  await first.leave();
  assert.deepEqual(await gradeIn(first), ['completed', 33]);
  const second = await launch(t, { forcesCompleted: true }, { browser: first.browser });
  await second.win(1, 2);
  assert.deepEqual(await gradeIn(second), ['completed', 100]);
});

test('an API that arrives late gets the mark, with the work from before and after the page opened', async (t) => {
  const first = await launch(t, { isLate: true });
  await first.page.evaluate(() => window.defineApi());
  await lessonOn(first.frame()).waitFor();
  await first.win(0);
  await first.leave();

  const second = await launch(t, { isLate: true }, { browser: first.browser });
  await second.frame().getByText('no mark is being sent').waitFor();
  await second.win(1);
  await second.page.evaluate(() => window.defineApi());
  await second.frame().locator('#notice:empty').waitFor({ state: 'attached' });
  assert.equal((await second.held()).mark, 67);
});

test('a reload in mid-round keeps the moves, but not for another student or a new attempt', async (t) => {
  const moodle = await launch(t);
  const movesMade = async () => (await roundOf(moodle.game(0))).moves.length;
  await advance(moodle.game(0), 2);
  await moodle.page.reload();
  assert.equal(await movesMade(), 2);
  await launch(t, { student: 's2' }, { tab: moodle.page });
  assert.equal(await movesMade(), 0);
  await moodle.leave();
  await moodle.page.evaluate(() => ['record s1', 'late s1'].forEach((key) => localStorage.removeItem(key)));
  await launch(t, {}, { tab: moodle.page });
  assert.equal(await movesMade(), 0);
});

test('a reload that finds a new attempt counts none of the page’s earlier work', async (t) => {
  const moodle = await launch(t, { student: '' });
  await moodle.dropCommits(Infinity);
  await moodle.win(0);
  await moodle.page.reload();
  assert.deepEqual([await moodle.solved(), await moodle.offer()], [0, '']);
});

test('in a frame that starts 260 px down a 657 px window, the result, Next and Finish are brought into view', async (t) => {
  const moodle = await launch(t, {}, { viewport: { width: 1366, height: 657 } });
  const isOnScreen = async (locator) => locator.boundingBox().then(({ y, height }) => y >= 0 && y + height <= 658);
  await moodle.win(0);
  for (const part of ['result', 'onward']) assert.ok(await isOnScreen(moodle.game(0).locator(`[part~=${part}]`)), part);
  await moodle.win(1, 2);
  assert.ok(await isOnScreen(moodle.frame().getByRole('button', { name: 'Finish' })));
});

test('a commit from a hidden page never counts as safe', async (t) => {
  const browser = await browserWithClock(t);
  const moodle = await launch(t, {}, { browser });
  await moodle.win(0);
  await moodle.failCommits(Infinity);
  await moodle.win(1, 2);
  await moodle.setHidden(true);
  await browser.clock.fastForward(20_000);
  assert.match(await moodle.notice(), /failed to save/);
  await moodle.failCommits(0);
  await moodle.setHidden(false);
  assert.deepEqual([await moodle.notice(), await gradeIn(moodle)], ['', ['completed', 100]]);
});

test('Finish sends everything again, so a request that was dropped without a word costs nothing', async (t) => {
  const moodle = await launch(t);
  await moodle.win(0, 1);
  await moodle.dropCommits(1);
  await moodle.win(2);
  assert.deepEqual([await moodle.notice(), await gradeIn(moodle)], ['', ['incomplete', 67]]);
  await moodle.finish();
  const { progress } = await stateOn(moodle.frame());
  assert.deepEqual(await moodle.held(), { status: 'completed', mark: 100, progress });
});

test('a corrected upload keeps the work on the other games, and stops a tab of the upload before it', async (t) => {
  const older = await launch(t);
  await older.win(0, 1);
  const newer = await launch(t, {}, { browser: older.browser, upload: 'corrected' });
  await older.frame().getByText('This lesson was opened in another tab').waitFor();
  assert.deepEqual([await newer.notice(), (await stateOn(newer.frame())).score.solved], ['', 1]);
  await newer.win(0, 2);
  await older.leave();
  await newer.leave();
  assert.deepEqual(await gradeIn(newer), ['completed', 100]);

  // On another computer, only the course system can know of the game that was taken away.
  await newer.forgetCopies();
  const putBack = await launch(t, {}, { tab: newer.page });
  assert.equal((await stateOn(putBack.frame())).score.solved, 3);
});

test('work that a package of release 0.1.0 left in the course system opens', async (t) => {
  const moodle = await launch(t, { student: 's2' });
  const record = {
    'cmi.core.lesson_status': 'incomplete',
    'cmi.core.score.raw': 33,
    'cmi.suspend_data': '1-1.a8-0-0-m2j388',
  };
  await moodle.page.evaluate((record) => (localStorage['record s1'] = JSON.stringify(record)), record);
  await launch(t, {}, { tab: moodle.page });
  await moodle.win(1);
  assert.deepEqual([await moodle.notice(), await gradeIn(moodle)], ['', ['incomplete', 67]]);
});

test('after a failed commit the student is told to stay, and if they leave, the next launch sends the work', async (t) => {
  const first = await launch(t);
  await first.failCommits(Infinity);
  await first.win(0);
  const notice = await first.notice();
  await first.page.close();
  assert.deepEqual(await gradeIn(await launch(t, {}, { browser: first.browser })), ['incomplete', 33]);
  assert.match(notice, /Keep this page open/);
});

test('the browser’s copy of the work, as release 1.0.0 stores it, is sent by the next launch', async (t) => {
  const page = await pageHolding(t, fixture('scorm-copy-v1'));
  assert.deepEqual(await gradeIn(await launch(t, {}, { tab: page })), ['incomplete', 67]);
});

test('the browser’s copy of the work is not given to another attempt', async (t) => {
  const moodle = await launch(t);
  const blank = await moodle.page.evaluate(() => JSON.parse(localStorage['record s1']));
  await moodle.win(0);
  await moodle.leave();
  const begunElsewhere = JSON.stringify({ ...blank, 'cmi.core.lesson_location': 'another' });
  await moodle.page.evaluate((record) => (localStorage['record s1'] = record), begunElsewhere);
  await launch(t, {}, { tab: moodle.page });
  assert.equal((await stateOn(moodle.frame())).score.solved, 0);
});

test('the first format of an attempt’s own copy is sent by the next launch', async (t) => {
  const moodle = await launch(t, {}, { tab: await pageHolding(t, fixture('scorm-attempt-v1')) });
  assert.deepEqual(await gradeIn(moodle), ['incomplete', 67]);
});

test('a copy of release 1.0.0 that may be of another attempt is offered whole, and never overwritten', async (t) => {
  const key = 'topcard:scorm:week3:s1';
  const { attempt, ...withNoAttempt } = JSON.parse(fixture('scorm-copy-v1')[key]);
  for (const text of [{ ...withNoAttempt, attempt }, withNoAttempt].map((copy) => JSON.stringify(copy))) {
    const moodle = await launch(t, {}, { tab: await pageHolding(t, { [key]: text }) });
    assert.deepEqual([await moodle.solved(), await gradeIn(moodle)], [0, ['incomplete', undefined]]);
    assert.match(await moodle.offer(), /2 of 3 solved/);
    await moodle.win(2);
    await moodle.takeOffer();
    assert.deepEqual([await moodle.offer(), await gradeIn(moodle)], ['', ['completed', 100]]);
    assert.equal(await moodle.page.evaluate((key) => localStorage[key], key), text);
  }
});

test('work that one course never received goes to that course, also after an upload, and to no other', async (t) => {
  const x = await launch(t, { failures: 999 });
  await x.win(0, 1, 2);
  await x.leave();
  const y = await launch(t, { course: 'Y' }, { tab: x.page });
  assert.deepEqual([await y.solved(), await y.offer(), await gradeIn(y)], [0, '', ['incomplete', undefined]]);
  await launch(t, { failures: 999 }, { tab: x.page, upload: 'corrected' });
  assert.equal(await x.solved(), 2);
  await launch(t, {}, { tab: x.page });
  assert.deepEqual([await x.offer(), await gradeIn(x)], ['', ['completed', 100]]);

  // It has now arrived, so it is not counted a second time.
  await x.leave();
  await x.setRecord();
  await launch(t, {}, { tab: x.page });
  assert.equal(await x.solved(), 0);
});

test('where the address does not name the activity, work that was never received is only offered', async (t) => {
  const x = await launch(t, { system: 'standard', failures: 999 });
  await x.win(0);
  await launch(t, { system: 'standard', course: 'Y' }, { tab: x.page });
  assert.deepEqual(await gradeIn(x), ['incomplete', undefined]);
  await launch(t, { system: 'standard' }, { tab: x.page });
  await x.takeOffer();
  assert.deepEqual(await gradeIn(x), ['incomplete', 33]);
});

test('a glance at another course neither stops a tab nor costs it the work that it could not send', async (t) => {
  const x = await launch(t);
  await x.failCommits(Infinity);
  await x.win(0);
  const y = await launch(t, { course: 'Y' }, { browser: x.browser });
  await y.leave();
  await x.win(1);
  assert.match(await x.notice(), /failed to save/);
  await launch(t, { course: 'Y' }, { tab: x.page });
  await launch(t, {}, { tab: x.page });
  assert.deepEqual(await gradeIn(x), ['incomplete', 67]);
});

test('when every commit was dropped, the work is offered at each launch until the student takes it', async (t) => {
  const moodle = await launch(t, { drops: 999 });
  await moodle.win(0, 1, 2);
  await moodle.finish();
  await launch(t, {}, { tab: moodle.page });
  assert.match(await moodle.offer(), /3 of 3 solved/);
  assert.deepEqual([await moodle.solved(), await violationsOn(moodle.frame())], [0, []]);
  await lessonOn(moodle.frame()).evaluate((lesson) => (lesson.onclick = () => (window.wasPressed = true)));
  await moodle.frame().getByRole('button', { name: 'Not now' }).dblclick();
  assert.equal(await moodle.frame().evaluate(() => window.wasPressed), undefined);
  await advance(moodle.game(0), 1);
  assert.equal(await moodle.offer(), '');
  await launch(t, {}, { tab: moodle.page });
  await moodle.takeOffer();
  assert.deepEqual(await gradeIn(moodle), ['completed', 100]);
  await launch(t, {}, { tab: moodle.page });
  assert.deepEqual([await moodle.offer(), await moodle.solved()], ['', 3]);
});

test('the attempt’s id and status arrive although the first commit failed', async (t) => {
  const moodle = await launch(t, { failures: 1 });
  await moodle.win(0);
  assert.deepEqual(await gradeIn(moodle), ['incomplete', 33]);
  await moodle.failCommits(Infinity);
  await moodle.win(1);
  await launch(t, {}, { tab: moodle.page });
  assert.deepEqual(await gradeIn(moodle), ['incomplete', 67]);
});

test('after a long gap a tab writes nothing, keeps the work, and asks for a launch that merges it', async (t) => {
  const elsewhere = await recordAfterWinning(t, 1, 2);
  for (const system of ['moodle', 'standard']) {
    const laptop = await launch(t, { system }, { browser: await browserWithClock(t) });
    const attempt = (await laptop.record())['cmi.core.lesson_location'];
    const record = { ...elsewhere, 'cmi.core.lesson_location': attempt };
    await laptop.browser.setOffline(true);
    await laptop.win(0);
    await laptop.setRecord(record);
    await laptop.browser.clock.fastForward(HOUR);
    await laptop.browser.setOffline(false);
    await laptop.frame().getByText('reload this page to send it').waitFor();
    await laptop.leave();
    assert.deepEqual(await laptop.record(), record);
    await launch(t, { system }, { tab: laptop.page });
    assert.deepEqual(await gradeIn(laptop), ['completed', 100]);
  }
});

test('play after a long gap is kept for the next launch, and steady play is no gap', async (t) => {
  const moodle = await launch(t, {}, { browser: await browserWithClock(t) });
  for (let move = 0; move < 6; move++) {
    await moodle.browser.clock.fastForward(HOUR / 6);
    await advance(moodle.game(0), 1);
  }
  await moodle.browser.clock.fastForward(HOUR);
  await moodle.win(1);
  assert.deepEqual([/reload/.test(await moodle.notice()), await gradeIn(moodle)], [true, ['incomplete', 33]]);
  await launch(t, {}, { tab: moodle.page });
  assert.deepEqual(await gradeIn(moodle), ['incomplete', 67]);
});

test('a long gap stops neither a finished lesson, nor a tab that can keep no copy', async (t) => {
  const browser = await browserWithClock(t);
  const finished = await launch(t, { system: 'brightspace' }, { browser });
  await finished.win(0, 1, 2);
  const nameless = await launch(t, { manner: 'bare', student: 's2' }, { browser });
  await browser.clock.fastForward(HOUR);
  await finished.leave();
  await nameless.win(0);
  assert.deepEqual([(await finished.held()).mark, (await nameless.held()).mark], [100, 33]);
});

test('a tab that loaded in the background writes nothing when it is looked at or left', async (t) => {
  const finished = await recordAfterWinning(t, 0, 1, 2);
  const moodle = await launch(t, {}, { isInBackground: true });
  await moodle.setRecord(finished);
  for (const hidden of [false, true]) await moodle.setHidden(hidden);
  await moodle.leave();
  assert.deepEqual([await moodle.record(), await moodle.commits()], [finished, []]);
});

test('a tab that loaded in the background sends its play, and the work that an earlier launch could not', async (t) => {
  const moodle = await launch(t, {}, { isInBackground: true });
  await moodle.setHidden(false);
  await moodle.win(0);
  assert.deepEqual(await gradeIn(moodle), ['incomplete', 33]);
  await moodle.failCommits(Infinity);
  await moodle.win(1);
  await launch(t, {}, { tab: moodle.page });
  await moodle.setHidden(false);
  assert.deepEqual(await gradeIn(moodle), ['incomplete', 67]);
});

test('only Moodle is ever sent a mark or a status that is not the real one', async (t) => {
  for (const system of ['standard', 'edx', 'brightspace']) {
    const course = await launch(t, { system });
    await course.win(0);
    await course.failCommits(1);
    await course.win(1, 2);
    await course.finish();
    const sent = (name) => course.commits().then((commits) => commits.flatMap((values) => values[name] ?? []));
    assert.deepEqual(await sent('cmi.core.score.raw'), [33, 100, 100], system);
    assert.deepEqual((await sent('cmi.core.lesson_status')).slice(-2), ['completed', 'completed'], system);
  }
});

test('a tab with nothing new writes no mark, status or progress', async (t) => {
  const school = await launch(t, { system: 'standard' });
  await school.win(0);
  await advance(school.game(1), 1);
  await school.setHidden(true);
  const atHome = { 'cmi.core.lesson_status': 'completed', 'cmi.core.score.raw': 100, 'cmi.suspend_data': 'all' };
  await school.page.evaluate((record) => (localStorage['record s1'] = JSON.stringify(record)), atHome);
  await school.setHidden(false);
  await school.setHidden(true);
  await school.leave();
  assert.deepEqual(await school.held(), { status: 'completed', mark: 100, progress: 'all' });
  assert.equal((await school.calls('LMSFinish')).length, 1);
});

test('a finished attempt that is opened in review says that it was handed in', async (t) => {
  const moodle = await launch(t);
  await moodle.win(0, 1, 2);
  await moodle.finish();
  await launch(t, {}, { tab: moodle.page });
  assert.match(await moodle.frame().locator('#finish').innerText(), /Your mark has been handed in/);
});

test('Finish appears once all games are done, and gets a grade from a system that grades only at LMSFinish', async (t) => {
  const brightspace = await launch(t, { system: 'brightspace' });
  const finish = brightspace.frame().getByRole('button', { name: 'Finish' });
  await brightspace.win(0, 1);
  assert.equal(await finish.count(), 0);
  await brightspace.win(2);
  assert.deepEqual([(await brightspace.held()).mark, await violationsOn(brightspace.frame())], [undefined, []]);
  await finish.dblclick();
  await brightspace.frame().getByText('Your mark has been handed in.').waitFor();
  assert.deepEqual(await gradeIn(brightspace), ['completed', 100]);
  const count = await brightspace.page.evaluate(() => window.calls.length);
  await brightspace.leave();
  assert.deepEqual(
    [(await brightspace.calls('LMSFinish')).length, await brightspace.page.evaluate(() => window.calls.length)],
    [1, count],
  );
});

test('a system that bends the standard in a small way still gets the mark, with no warning', async (t) => {
  const { browser } = await launch(t);
  for (const manner of ['booleans', 'silent', 'bare', 'already started', 'unset is an error']) {
    const course = await launch(t, { manner, student: manner }, { browser });
    await course.win(0, 1, 2);
    assert.deepEqual([await course.notice(), await gradeIn(course)], ['', ['completed', 100]], manner);
    await course.page.close();
  }
});
