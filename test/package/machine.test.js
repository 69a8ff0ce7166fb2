// What the set-up and the test commands owe to any developer's machine.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { startTestRunner } from '@web/test-runner';
import semver from 'semver';
import { ROOT } from '../../scripts/run.js';
import config from '../../scripts/test-runner.ts';
import { read } from '../support/pages.js';

const RANGE = JSON.parse(read('package.json')).devEngines.runtime.version;

test('`devEngines` and the README allow just the versions of Node that every locked package does', () => {
  const needs = ['package-lock.json', 'bench/package-lock.json']
    .flatMap((file) => Object.entries(JSON.parse(read(file)).packages))
    .filter(([path, { engines }]) => path && engines?.node);
  for (let major = 16; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`;
      const [refuser] = needs.find(([, { engines }]) => !semver.satisfies(version, engines.node)) ?? [];
      assert.equal(semver.satisfies(version, RANGE), !refuser, `Node ${version}, refused by ${refuser ?? 'none'}`);
    }
  }
  const named = /You need Node (.*?);/s.exec(read('README.md'))[1].match(/\d+\.\d+|\d+(?= or later)/g);
  assert.deepEqual(named, RANGE.replaceAll('.0', '').match(/[\d.]+/g));
});

test('the set-up refuses a Node outside `devEngines`, and names the versions that will do', () => {
  for (const version of [
    '18.20.8',
    '20.18.3',
    '20.19.0',
    '21.7.3',
    '22.11.0',
    '22.13.0',
    '23.11.0',
    '24.0.0',
    '25.1.0',
  ]) {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'scripts/node-version.js'], {
      encoding: 'utf8',
    });
    const expected = semver.satisfies(version, RANGE)
      ? [0, '']
      : [1, `Topcard's tools need Node ${RANGE}, and this is ${version}.`];
    assert.deepEqual([status, stderr.split('\n')[0]], expected);
  }
});

test("the browser tests' server listens on loopback alone, and its pages are opened there", async () => {
  const seen = {};
  const witness = {
    name: 'witness',
    serverStart: ({ server }) => void (seen.listening = server.address().address),
    serve: ({ hostname }) => void (seen.asked = hostname),
  };
  const runner = await startTestRunner({
    config: {
      ...config,
      rootDir: ROOT,
      files: 'test/elements/game/review.browser.test.js',
      plugins: [...config.plugins, witness],
      reporters: [],
    },
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
  });
  await new Promise((resolve) => runner.on('stopped', resolve));
  assert.deepEqual(seen, { listening: '127.0.0.1', asked: '127.0.0.1' });
});
