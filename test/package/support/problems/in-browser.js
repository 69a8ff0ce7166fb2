/* global it */
import { blankPage } from '../../../support/elements.js';
import { expectProblems } from '../../../support/watch.js';
import { FAULTS } from './faults.js';

async function runInFrame(textContent) {
  const { body } = await blankPage();
  body.append(Object.assign(document.createElement('script'), { textContent }));
  // The frame is removed when the test ends, and must first have the time to report a rejection.
  await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
}

for (const [name, script] of Object.entries(FAULTS)) {
  it(`expected ${name}`, () => runInFrame(script).then(() => expectProblems(new RegExp(name))));
  it(name, () => runInFrame(script));
}
it('quiet', () => runInFrame(''));
