import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { freePort } from './process.ts';

/** Debian's, from the packages webkit2gtk-driver, xvfb, xauth and dbus-x11. */
export const MINI_BROWSER = (existsSync('/usr/bin/WebKitWebDriver') ? readdirSync('/usr/lib') : [])
  .flatMap((folder) => ['4.1', '4.0'].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
  .find(existsSync);

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** Finds an element by selector and text, also in a shadow root. */
const FIND = `const [selector, text] = arguments;
  const roots = [document, ...[...document.querySelectorAll('*')].map((node) => node.shadowRoot).filter(Boolean)];
  const found = roots.flatMap((root) => [...root.querySelectorAll(selector)]).find((node) => node.textContent.includes(text));
  found?.scrollIntoView({ block: 'center' });
  return found ?? null;`;

/** WebKit over plain WebDriver, since Playwright drives only its own build of it. */
export async function startWebKit(home: string) {
  const [inspector, port] = [`127.0.0.1:${await freePort()}`, await freePort()];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    WEBKIT_INSPECTOR_SERVER: inspector,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  // Each leads a process group, so that its helpers end with it.
  const children = [
    ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24', 'dbus-run-session', MINI_BROWSER, '--automation'],
    ['WebKitWebDriver', `--port=${port}`, `--target=${inspector}`],
  ].map(([command, ...args]) => spawn(command, args, { env, detached: true, stdio: 'ignore' }));
  let session = '/session';

  async function call(path: string, body: object) {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function find(selector: string, text = '') {
    let element: Record<string, string>;
    await expect(async () => {
      element = await call('/execute/sync', { script: FIND, args: [selector, text] });
      expect(element, `${selector} ${text}`).not.toBeNull();
    }).toPass({ timeout: 15_000, intervals: [50] });
    return element;
  }

  return {
    open: () =>
      expect(async () => {
        session += await call('', { capabilities: {} }).then(({ sessionId }) => `/${sessionId}`);
      }).toPass({ timeout: 60_000, intervals: [200] }),
    goto: (url: string) => call('/url', { url }),
    find,
    click: async (selector: string, text?: string) =>
      call(`/element/${(await find(selector, text))[ELEMENT]}/click`, {}),
    /** A line break is Enter. */
    type: async (selector: string, text: string) =>
      call(`/element/${(await find(selector))[ELEMENT]}/value`, { text: text.replace('\n', '\uE007') }),
    /** Drags the mouse through these offsets from the element's centre. */
    async draw(selector: string, points: number[][]) {
      const origin = await find(selector);
      const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', origin, x, y, duration: 30 }));
      const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
      await call('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async stop() {
      const running = children.filter((child) => child.exitCode === null && child.signalCode === null);
      for (const child of running) process.kill(-child.pid);
      await Promise.all(running.map((child) => once(child, 'exit')));
    },
  };
}
