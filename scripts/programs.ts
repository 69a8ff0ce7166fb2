// Finds the browsers and desktop programs that the tests drive, and installs them where it can.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { fail, ROOT, succeeds } from './run.js';

const isRoot = process.getuid?.() === 0;

/** Chromium reads only the last such list, so this one repeats what matters of Playwright's. */
const FEATURES_OFF = [
  // The address bar's pop-up is a web page that loads with every window, and costs more than most tests.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // These reach for the network.
  ...[
    'MediaRouter',
    'OptimizationHints',
    'NetworkTimeServiceQuerying',
    'AimEnabled',
    'PreconnectToSearch',
    'LensOverlay',
  ],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable'],
  // These get in a driver's way.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['ThirdPartyStoragePartitioning', 'AvoidCorsURLLoaderRestartOnRedirect'],
];

/** Keeps Chromium off the network. Its sandbox cannot start as root, and stays on for everyone else. */
export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  `--disable-features=${FEATURES_OFF.join()}`,
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const POLICY = '/usr/sbin/policy-rc.d';
const isInstalled = (service: string): boolean => existsSync(`/etc/init.d/${service}`);

function asRoot(...command: string[]): boolean {
  const args = ['DEBIAN_FRONTEND=noninteractive', ...command];
  return isRoot ? succeeds('env', args) : succeeds('sudo', ['-n', 'env', ...args]);
}

/**
 * Installs Debian packages if that needs no password. Debian starts a service as it installs it, and again at each
 * boot. Those in `unwantedServices` are kept from both, unless the machine already had them.
 */
function aptInstall(packages: string[], unwantedServices: string[] = []): void {
  if (!onPath('apt-get') || !(isRoot || (onPath('sudo') && succeeds('sudo', ['-n', 'true'], { stdio: 'ignore' }))))
    return;
  const newServices = unwantedServices.filter((service) => !isInstalled(service));
  const needsPolicy = newServices.length > 0 && !existsSync(POLICY);
  asRoot('apt-get', 'update', '-qq');
  if (needsPolicy && !asRoot('install', join(ROOT, 'scripts/policy-rc.d'), POLICY)) return;
  asRoot('apt-get', 'install', '-y', '-qq', ...packages);
  if (needsPolicy) asRoot('rm', POLICY);
  for (const service of newServices.filter(isInstalled)) asRoot('update-rc.d', service, 'disable');
}

/** Makes sure of each program or file, given as `{its name or path: its Debian package}`. */
export function requirePrograms(programs: Record<string, string>, unwantedServices: string[] = []): void {
  const missing = () => Object.entries(programs).filter(([name]) => !onPath(name) && !existsSync(name));
  const packages = () => [...new Set(missing().map(([, name]) => name))];
  if (missing().length) aptInstall(packages(), unwantedServices);
  if (missing().length) fail(`Programs are missing. On Debian, run:\n  sudo apt-get install ${packages().join(' ')}`);
}

function installedChrome() {
  const windows = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA];
  return [
    ...['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windows.map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** The path of a Chrome or Chromium, fetched first if there is none. */
export function findChrome(): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : fail(`CHROME_PATH names no file: ${CHROME_PATH}`);
  if (!installedChrome()) aptInstall(['chromium', 'chromium-headless-shell', 'fonts-dejavu-core']);
  if (!installedChrome()) succeeds('npx', ['playwright-core', 'install', 'chromium', '--no-shell']);
  const command = onPath('apt-get') ? 'sudo apt-get install chromium' : 'npx playwright-core install chromium';
  return installedChrome() ?? fail(`No Chrome or Chromium was found. Set CHROME_PATH, or run:\n  ${command}`);
}

/**
 * The Chromium for tests that need no window. Its headless shell, where there is one, draws pages with the same engine
 * but builds no toolbar or profile round each, and so opens them for less.
 */
export function findHeadlessChrome(): string {
  const whole = findChrome();
  return process.env.CHROME_PATH ? whole : (onPath('chromium-headless-shell') ?? whole);
}

export const launchChrome = (executablePath = findChrome(), flags: string[] = []) =>
  chromium.launch({ executablePath, args: [...CHROME_FLAGS, ...flags] });
