/** The main thread's CPU time, in milliseconds, that a page spends while `work` runs. It varies far less than wall time. */
export async function cpuTime(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await spent();
  await work();
  const after = await spent();
  await session.detach();
  return 1000 * (after - before);
}

/** The CPU time from the start of the script until it has drawn what is on the page and gone quiet. */
export const timeToOpen = (page) =>
  cpuTime(page, async () => {
    await page.addScriptTag({ url: '/topcard.js' });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200))));
  });
