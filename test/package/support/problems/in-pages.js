import { test } from 'node:test';
import { tabAt } from '../../../support/app.js';
import { expectProblems, openBrowser, plainPage, serve } from '../../../support/pages.js';
import { FAULTS } from './faults.js';

const [open, server] = await Promise.all([openBrowser(), serve('dist')]);
const pageWith = (script) => server.add(plainPage(`<script>${script}</script>`, ''));

for (const [name, script] of Object.entries(FAULTS)) {
  test(`expected ${name}`, (t) => open(t, pageWith(script), {}, (page) => expectProblems(page, new RegExp(name))));
  test(name, (t) => open(t, pageWith(script), {}, (page) => expectProblems(page, /something else/)));
}
test('second tab', async (t) => tabAt(await open(t, pageWith('')), pageWith(FAULTS.thrown)));
test('quiet', (t) => open(t, pageWith('')));
