import { ApiError } from '../../shared/api/client.ts';
import { getAuthentication } from '../../shared/api/first-screen.ts';
import { createDevice } from '../../shared/stores/offline/device.ts';
import { createQueue } from '../../shared/stores/queue.ts';
import type { Client } from './client.ts';
import { badConnection } from './network.ts';

/** A browser's database. `refuses(entries)` makes a write fail. */
export function memoryShelf(entries = []) {
  const locks = new Map();
  const shelf = {
    kept: new Map<string, unknown>(entries),
    refuses: (_entries) => false,
    keys: async () => [...shelf.kept.keys()],
    get: async (keys) => keys.map((key) => structuredClone(shelf.kept.get(key))),
    async write(entries) {
      if (shelf.refuses(entries)) throw new DOMException('Full', 'QuotaExceededError');
      for (const [key, value] of entries)
        value === undefined ? shelf.kept.delete(key) : shelf.kept.set(key, structuredClone(value));
    },
    lock: (name, task) => (locks.get(name) ?? locks.set(name, createQueue()).get(name))(task),
  };
  return shelf;
}

/**
 * A phone with the portal on it, over real HTTP. `api` is what its pages call. Set `signal`, or a `fate` for each call:
 * 'unsent', 'unanswered', or 'killed' for a browser that is closed between the server's answer and storing it.
 */
export async function phoneOf(client: Client, shelf = memoryShelf()) {
  const phone = {
    client,
    shelf,
    signal: true,
    aheadMs: 0,
    fate: (_endpoint, _input): string | undefined => undefined,
    wiped: [],
    device: undefined,
    api: undefined,
    /** Opens the browser anew. What ran before can no longer reach the server or the shelf. */
    async restart() {
      const life = { ended: false };
      phone.end();
      phone.end = () => void Object.assign(life, { ended: true });
      const online = (endpoint, input, options?) => {
        const fate = life.ended || !phone.signal ? 'unsent' : phone.fate(endpoint, input);
        if (fate !== 'killed') return badConnection(phone.client, () => fate)(endpoint, input, options);
        return phone.client(endpoint, input, options).finally(phone.end);
      };
      const write = (entries) => (life.ended ? Promise.reject(new Error('Closed')) : shelf.write(entries));
      phone.device = createDevice({
        shelf: { ...shelf, write },
        api: online,
        now: () => Date.now() + phone.aheadMs,
        patienceMs: 60_000,
        onWiped: (...wipe) => phone.wiped.push(wipe),
        async download(url) {
          if (life.ended || !phone.signal) throw new ApiError(0);
          const response = await phone.client.fetch(url);
          if (!response.ok) throw new ApiError(response.status);
          return { type: response.headers.get('content-type'), bytes: await response.arrayBuffer() };
        },
      });
      phone.api = phone.device.through(online);
      await phone.device.open();
      return phone.api(getAuthentication, {}).catch(() => null);
    },
    end() {},
    changes: () => phone.device.$state.get().changes,
    /** Gets in step, files included. */
    async sync() {
      await phone.device.sync({ force: true });
      const { $state } = phone.device;
      while ($state.get().fetching || $state.get().busy)
        await new Promise((resolve) => {
          const stop = $state.listen(() => resolve(stop()));
        });
    },
    async reconnect() {
      phone.signal = true;
      await phone.sync();
    },
    /** Sends the queue while every call in it meets each fate once, with a new browser after each. */
    async sendBadly() {
      const met = new Map<string, number>();
      phone.signal = true;
      phone.fate = ({ method, path }, input) => {
        if (path === getAuthentication.path || path.startsWith('/api/device')) return undefined;
        const call = JSON.stringify([method, path, input, input.files?.[0].name]);
        met.set(call, (met.get(call) ?? 0) + 1);
        return ['unsent', 'unanswered', 'killed'][met.get(call) - 1];
      };
      for (let turn = 0; phone.changes().length > 0 && turn < 200; turn++) {
        await phone.device.sync();
        await phone.restart();
      }
      phone.fate = () => undefined;
      await phone.sync();
      return met;
    },
    /** All that is stored, as text. */
    stored: () => JSON.stringify([...shelf.kept]),
  };
  await phone.restart();
  await phone.sync();
  return phone;
}

export type Phone = Awaited<ReturnType<typeof phoneOf>>;
