import { once } from 'node:events';
import { createServer } from 'node:net';
import { openDesktop, waitFor } from './desktop.js';

// prettier-ignore
const KEYS = {
  Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009', Alt: '\uE00A', Escape: '\uE00C',
  PageUp: '\uE00E', PageDown: '\uE00F',
  End: '\uE010', Home: '\uE011', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs the test runner's pages in WebKitGTK over plain WebDriver. */
export class WebKitLauncher {
  name = 'WebKit';
  /** The runner's key and mouse commands hold keys down only for this type, so `getPage` has Puppeteer's shape. */
  type = 'puppeteer';
  #desktop;
  #address;
  #active = new Set();

  async #send(method, path, body) {
    const { value } = await (await fetch(this.#address + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  #act(type, actions) {
    return this.#send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  }

  async initialize() {
    const port = await freePort();
    this.#desktop = await openDesktop({ NO_AT_BRIDGE: '1', GTK_A11Y: 'none' });
    // Without a window manager no window has the focus, and keys go nowhere.
    this.#desktop.start('openbox');
    this.#desktop.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`]);
    this.#address = `http://127.0.0.1:${port}`;
    await waitFor('WebKitWebDriver', () => this.#send('GET', '/status'));
    this.#address += `/session/${(await this.#send('POST', '/session', { capabilities: {} })).sessionId}`;
    await this.#send('POST', '/window/rect', { width: 1200, height: 950 }).catch(() => {});
  }

  async stop() {
    await this.#send('DELETE', '').catch(() => {});
    await this.#desktop?.close();
  }

  async startSession(id, url) {
    this.#active.add(id);
    await this.#send('POST', '/url', { url });
  }

  async stopSession(id) {
    this.#active.delete(id);
    return {};
  }

  isActive = (id) => this.#active.has(id);
  getBrowserUrl = () => this.#send('GET', '/url');
  evaluate = (work) => this.#send('POST', '/execute/sync', { script: `return (${work})()`, args: [] });

  getPage() {
    const keys =
      (...types) =>
      (key) =>
        this.#act(
          'key',
          types.map((type) => ({ type, value: KEYS[key] ?? key })),
        );
    const button = (type) => () => this.#act('pointer', [{ type, button: 0 }]);
    return {
      keyboard: { press: keys('keyDown', 'keyUp'), down: keys('keyDown'), up: keys('keyUp') },
      mouse: {
        move: (x, y) => this.#act('pointer', [{ type: 'pointerMove', x, y }]),
        down: button('pointerDown'),
        up: button('pointerUp'),
      },
    };
  }
}
