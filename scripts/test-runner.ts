import { type BrowserLauncher, chromeLauncher } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { ALWAYS_EXPECTED } from '../test/support/problems.js';
import { WebKitLauncher } from '../test/support/webkit-launcher.js';
import { onLoopback } from './loopback.ts';
import { CHROME_FLAGS, findHeadlessChrome, onPath, requirePrograms } from './programs.ts';
import { fail } from './run.js';

const launchers: Record<string, () => BrowserLauncher> = {
  chromium: () => chromeLauncher({ launchOptions: { executablePath: findHeadlessChrome(), args: CHROME_FLAGS } }),
  firefox() {
    if (!onPath('firefox')) requirePrograms({ 'firefox-esr': 'firefox-esr' });
    const launcher = chromeLauncher({
      launchOptions: {
        browser: 'firefox',
        executablePath: onPath('firefox-esr') ?? onPath('firefox'),
        args: [],
        extraPrefsFirefox: { 'network.dns.disabled': true, 'network.captive-portal-service.enabled': false },
      },
    });
    return Object.assign(launcher, { name: 'Firefox' });
  },
  webkit() {
    requirePrograms({ WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb', openbox: 'openbox' });
    // It does all that a launcher does but open a page for debugging.
    return new WebKitLauncher() as Omit<BrowserLauncher, 'startDebugSession'> as BrowserLauncher;
  },
};

export default onLoopback({
  files: 'test/**/*.browser.test.js',
  browsers: (process.env.BROWSERS ?? 'chromium')
    .split(',')
    .map(
      (name) =>
        launchers[name]?.() ??
        fail(`There is no browser "${name}". Choose from: ${Object.keys(launchers).join(', ')}.`),
    ),
  // One page at a time, because real key presses go to the page that has the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  nodeResolve: true,
  plugins: [
    sendKeysPlugin(),
    sendMousePlugin(),
    {
      name: 'watch-for-problems',
      transform: ({ path, body }: { path: string; body: unknown }) =>
        path.endsWith('.browser.test.js') ? `import '/test/support/watch.js';${body}` : undefined,
    },
  ],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 300_000,
  filterBrowserLogs: ({ args }) => !ALWAYS_EXPECTED.some((pattern) => pattern.test(String(args[0]))),
  // The suite tests the very file that pages load.
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><title>Topcard</title><body><script src="/dist/topcard.js"></script><script type="module" src="${framework}"></script></body></html>`,
});
