import { playByKeys } from './pages.js';

/**
 * Loads the script late into a painted page, wins the round by keyboard, and gives every layout shift.
 * Shifts just after a key press count too, although the web's own metric forgives them. The winning move alone may
 * rearrange the inside of the game, where the board makes room for the ending.
 */
export async function shiftThrough(page, tag, url) {
  const painted = () =>
    page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50))));
  await page.evaluate(() => {
    window.shifts = [];
    const describe = ({ value, sources }) => ({
      value,
      of: sources.map(({ node }) => node?.className || node?.nodeName).join(),
    });
    let ended = Infinity;
    addEventListener('topcard-end', () => (ended = performance.now()));
    const counts = ({ startTime, hadRecentInput, sources }) =>
      startTime < ended || !hadRecentInput || sources.some(({ node }) => document.contains(node));
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries().filter(counts).map(describe))).observe({
      type: 'layout-shift',
      buffered: true,
    });
  });
  await painted();
  await page.addScriptTag({ url });
  await painted();
  while ((await playByKeys(page.locator(tag), 1)).length) await painted();
  return page.evaluate(() => window.shifts);
}
