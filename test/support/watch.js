// The runner loads this before each test file that runs inside a browser.
import { assertNoProblems } from './problems.js';

const [problems, expected] = [[], []];

/** Has the test fail on whatever a window throws, rejects, or logs as an error or a warning. */
export function watch(page) {
  page.addEventListener('error', ({ message }) => problems.push(message));
  page.addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
  for (const level of ['error', 'warn']) {
    const log = page.console[level];
    page.console[level] = (...values) => {
      problems.push(values.map(String).join(' '));
      log(...values);
    };
  }
}

/** Lets the current test cause the problems whose text matches a pattern. */
export const expectProblems = (...patterns) => expected.push(...patterns);

watch(window);
afterEach(async function () {
  // A browser reports an unhandled rejection in a later task, which may come after the first timer's.
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  try {
    assertNoProblems(problems.splice(0), expected.splice(0));
  } catch (error) {
    // A hook that throws would stop the rest of the file. This fails only its test.
    this.test.error(error);
  }
});
