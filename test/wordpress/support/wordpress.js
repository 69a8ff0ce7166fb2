// Runs Debian's WordPress from a scratch folder. Its database has no port, and its web server listens on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { requirePrograms } from '../../../scripts/programs.ts';
import { waitFor } from '../../support/desktop.js';

const CORE = '/usr/share/wordpress';
const CONTENT = '/var/lib/wordpress/wp-content';
const PACKAGES = {
  [`${CORE}/wp-load.php`]: 'wordpress',
  [`${CONTENT}/themes/twentytwentythree`]: 'wordpress-theme-twentytwentythree',
  [`${CONTENT}/themes/twentytwentyone`]: 'wordpress-theme-twentytwentyone',
  [`${CONTENT}/languages/ar.mo`]: 'wordpress-l10n',
  '/usr/sbin/mariadbd': 'mariadb-server',
  php: 'php-cli',
  '/usr/share/doc/php-xml': 'php-xml',
};

export const PASSWORD = 'only for this test';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const configFor = (url, socket, log) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${log}');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

const INSTALL = `
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Test blog', 'admin', 'admin@example.com', false, '', $args['password']);
wp_insert_user(['user_login' => 'author', 'user_pass' => $args['password'], 'role' => 'author']);
update_option('show_avatars', 0);
update_option('default_pingback_flag', 0);`;

/** Starts a new site with the users `admin` and `author`. The caller must call `stop`. */
export async function startWordPress() {
  requirePrograms(PACKAGES, ['apache2', 'apache-htcacheclean', 'mariadb']);
  const folder = mkdtempSync(join(tmpdir(), 'topcard-wordpress-'));
  const [root, data, socket, log] = ['site', 'data', 'db.sock', 'php.log'].map((name) => join(folder, name));
  const url = `http://127.0.0.1:${await freePort()}`;
  const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

  // Each server leads a process group of its own, so that PHP's workers end with it.
  const servers = [];
  const serve = (program, args, env) =>
    servers.push(spawn(program, args, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } }));
  function stop() {
    for (const { pid, exitCode } of servers.splice(0)) if (exitCode === null) process.kill(-pid, 'SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  /** Runs PHP inside WordPress, with `args` as `$args`, and gives what it returns. */
  function php(code, args = {}, prelude = '') {
    const script = `${prelude} $args = json_decode($argv[1], true); $_SERVER['HTTP_HOST'] = '${new URL(url).host}';
      require '${root}/wp-load.php'; echo json_encode((function () use ($args) { ${code} })());`;
    return JSON.parse(run('php', '-r', script, JSON.stringify(args)));
  }

  run('cp', '-rL', CORE, root);
  run('cp', '-rL', CONTENT, root);
  writeFileSync(join(root, 'wp-config.php'), configFor(url, socket, log));
  writeFileSync(log, '');
  mkdirSync(join(root, 'wp-content/mu-plugins'));
  copyFileSync(join(import.meta.dirname, 'test-site.php'), join(root, 'wp-content/mu-plugins/test-site.php'));

  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal', '--skip-test-db');
  serve('/usr/sbin/mariadbd', [...database, '--skip-networking', `--socket=${socket}`]);
  await waitFor('the database', () => existsSync(socket));
  run('mariadb', '--no-defaults', `--socket=${socket}`, '--user=root', '--execute=create database wordpress');

  php(INSTALL, { password: PASSWORD }, `define('WP_INSTALLING', true);`);
  serve('php', ['-d', 'opcache.enable_cli=1', '-S', new URL(url).host, '-t', root], { PHP_CLI_SERVER_WORKERS: '3' });
  await waitFor('the web server', () => fetch(`${url}/wp-login.php`).catch(() => false));
  return { url, root, log, php, stop };
}
