import { once } from 'node:events';
import type { TestRunnerConfig } from '@web/test-runner';

const LOOPBACK = '127.0.0.1';

/**
 * Keeps the test runner's server off the network. Given the host "localhost" or "127.0.0.1", the runner listens on
 * every interface. Given none, it does not listen, so a plugin can; the address is put back when the browsers start,
 * which is after the server has taken its copy of the settings and before any page is opened.
 */
export function onLoopback({ browsers = [], plugins = [], ...config }: TestRunnerConfig): TestRunnerConfig {
  for (const browser of [browsers].flat()) {
    const initialize = browser.initialize?.bind(browser);
    browser.initialize = async (settings, files) => {
      settings.hostname = LOOPBACK;
      await initialize?.(settings, files);
    };
  }
  return {
    ...config,
    browsers,
    hostname: '',
    plugins: [
      {
        name: 'loopback',
        async serverStart({ server, config: { port } }) {
          await once(server!.listen(port, LOOPBACK), 'listening');
        },
      },
      ...plugins,
    ],
  };
}
