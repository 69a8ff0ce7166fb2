import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHROME_FLAGS, findChrome, requirePrograms } from '../../../scripts/programs.ts';
import { openDesktop, waitFor } from '../desktop.js';

const BUS_LAUNCHER = '/usr/libexec/at-spi-bus-launcher';
/** Orca has finished with a key once it has been silent this many milliseconds. */
const SILENCE = 700;

/** These keep Firefox off the network, and its own pages out of the way. */
const FIREFOX_PREFERENCES = {
  'browser.aboutwelcome.enabled': false,
  'browser.newtab.preload': false,
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
};

/** Each gives the program and the arguments that open a page with a new profile. */
const COMMANDS = {
  Chromium: (profile, url) => [
    findChrome(),
    [
      ...CHROME_FLAGS,
      '--test-type',
      '--disable-gpu',
      '--force-renderer-accessibility',
      `--user-data-dir=${profile}`,
      `--app=${url}`,
    ],
  ],
  Firefox(profile, url) {
    requirePrograms({ 'firefox-esr': 'firefox-esr' });
    mkdirSync(profile);
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    return ['firefox-esr', ['--no-remote', '--kiosk', '--profile', profile, url]];
  },
};
export const BROWSERS = Object.keys(COMMANDS);

/** Opens a page under Orca, on a desktop of its own. `press` gives what Orca says for a key. */
export async function listenTo(url, browser) {
  requirePrograms({
    orca: 'orca',
    Xvfb: 'xvfb',
    xdotool: 'xdotool',
    openbox: 'openbox',
    'dbus-daemon': 'dbus',
    [BUS_LAUNCHER]: 'at-spi2-core',
  });
  const home = mkdtempSync(join(tmpdir(), 'topcard-orca-'));
  const log = join(home, 'speech.log');
  writeFileSync(log, '');
  mkdirSync(join(home, 'orca'));
  copyFileSync(new URL('speech-log.py', import.meta.url), join(home, 'orca/orca-customizations.py'));
  const spoken = () => readFileSync(log, 'utf8').split('\n').slice(0, -1);
  const quiet = async () => {
    for (let count = -1; count < (count = spoken().length);) await sleep(SILENCE);
  };

  const desktop = await openDesktop({
    HOME: home,
    XDG_RUNTIME_DIR: home,
    SPEECH_LOG: log,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    GNOME_ACCESSIBILITY: '1',
    LANG: 'C.UTF-8',
  });
  const close = async () => {
    await desktop.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    desktop.env.DBUS_SESSION_BUS_ADDRESS = await desktop.ask('dbus-daemon', [
      '--session',
      '--nofork',
      '--print-address=3',
    ]);
    desktop.start(BUS_LAUNCHER, ['--launch-immediately', '--a11y=1', '--screen-reader=1']);
    desktop.start('openbox');
    await sleep(1000);
    desktop.start('orca', ['--user-prefs', join(home, 'orca')]);
    await waitFor('Orca to start', () => spoken().length);
    desktop.start(...COMMANDS[browser](join(home, 'profile'), url));
    await waitFor(
      'Orca to read the page',
      () => spoken().some((line) => /Finished loading Games|Games document web/.test(line)),
      60,
    );
    await sleep(2000);
    await quiet();
  } catch (error) {
    await close();
    throw error;
  }

  return {
    close,
    spoken,
    async press(key) {
      const before = spoken().length;
      execFileSync('xdotool', ['key', key], { env: desktop.env });
      await waitFor('speech', () => spoken().length > before, 10).catch(() => {});
      await quiet();
      return spoken().slice(before);
    },
  };
}
