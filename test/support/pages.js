// What the tests that drive whole pages from Node share.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after } from 'node:test';
import sirv from 'sirv';
import { ladder, pops } from '../../dist/lib/engine/index.js';
import { findHeadlessChrome, launchChrome } from '../../scripts/programs.ts';
import { ROOT } from '../../scripts/run.js';
import { keysFor } from './keys.js';
import { assertNoProblems } from './problems.js';

export const ENGINES = { 'card-ladder': ladder, 'stack-pops': pops };
export const TAGS = Object.keys(ENGINES);
export const BOTH = '<card-ladder seed="1"></card-ladder><stack-pops seed="1"></stack-pops>';
export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The first fenced block of a language under a heading of a doc, so that the docs' examples are the ones tested. */
export const exampleIn = (doc, heading, language) =>
  read(doc).split(`# ${heading}\n`)[1].split(`\`\`\`${language}\n`)[1].split('```')[0];

/** Serves a folder on loopback under `base`, and beside it the pages given to `add`. */
export async function serve(folder, base = '/') {
  const files = sirv(folder, { dev: true });
  const pages = new Map();
  const server = createServer((request, response) => {
    const page = pages.get(request.url);
    if (page)
      return response
        .writeHead(page.status ?? 200, { 'content-type': 'text/html; charset=utf-8', ...page.headers })
        .end(page.body);
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.unref().address().port}`;
  return {
    origin,
    url: origin + base,
    add(body, headers, path = `/page-${pages.size}.html`) {
      pages.set(path, { body, headers });
      return origin + path;
    },
    redirect: (path, location) => pages.set(path, { status: 308, headers: { location } }),
    close: () => server.close().closeAllConnections(),
  };
}

export const plainPage = (body, head = '<script src="/topcard.js"></script>') =>
  `<!doctype html><html lang="en"><title>Games</title><meta name="viewport" content="width=device-width">${head}<main>${body}</main>`;

const expectedIn = new WeakMap();

/** Lets a page, and the tabs that share its storage, have the problems whose text matches a pattern. */
export const expectProblems = (page, ...patterns) => expectedIn.get(page.context()).push(...patterns);

/**
 * One browser for a test file. Each page that it opens has its own storage. Whatever that page, its frames or its other
 * tabs throw, or log as an error or a warning, fails the test unless `expectProblems` was told of it.
 */
export async function openBrowser(flags = []) {
  const browser = await launchChrome(findHeadlessChrome(), flags);
  after(() => browser.close());
  return async (t, url, options, prepare) => {
    const context = await browser.newContext(options);
    const problems = [];
    expectedIn.set(context, []);
    context.on('weberror', (event) => problems.push(String(event.error())));
    context.on('console', (message) => {
      if (/error|warning/.test(message.type())) problems.push(`${message.text()} (${message.location().url})`);
    });
    t.after(async () => {
      await context.close();
      assertNoProblems(problems, expectedIn.get(context));
    });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

export const roundOf = (game) => game.evaluate((element) => element.round);
export const saidBy = (game) => game.locator('[aria-live]').textContent();

/** Plays a shortest line, or its first moves, with real key presses. Gives what was announced after each move. */
export async function playByKeys(game, count = Infinity) {
  await game.locator('[part=board]').waitFor();
  const round = await roundOf(game);
  const lines = [];
  await game.evaluate((element) => element.focus());
  for (const move of ENGINES[round.game].solve(round).slice(0, count)) {
    for (const key of keysFor(move)) await game.page().keyboard.press(key);
    lines.push(await saidBy(game));
  }
  return lines;
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe-core finds against WCAG 2.2 AA and any other tags, one line for each fault. */
export async function violationsOn(page, tags = []) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', ...tags];
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly, preload: false }), runOnly);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target} ${failureSummary}`),
  );
}
