import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `check` gives something. */
export async function waitFor(what, check, seconds = 30) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(100)) {
    const found = await Promise.resolve()
      .then(check)
      .catch(() => null);
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** A virtual screen and the programs started on it. `close` ends those programs and no others. */
export async function openDesktop(variables = {}) {
  const children = [];
  const env = { ...process.env, ...variables };
  const start = (program, args = []) => {
    const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
    children.unshift(child);
    return child;
  };
  /** Starts a program that writes one line to descriptor 3 once it is ready. */
  const ask = async (program, args) => String(await once(start(program, args).stdio[3], 'data')).trim();
  env.DISPLAY = `:${await ask('Xvfb', ['-displayfd', '3', '-screen', '0', '1280x1000x24', '-nolisten', 'tcp'])}`;

  const signal = (name) => {
    for (const { pid } of children) {
      try {
        process.kill(-pid, name);
      } catch {
        // It has ended already.
      }
    }
  };
  const kill = () => signal('SIGKILL');
  process.once('exit', kill);
  const close = async () => {
    signal('SIGTERM');
    await sleep(500);
    kill();
    process.off('exit', kill);
  };
  return { env, start, ask, close };
}
