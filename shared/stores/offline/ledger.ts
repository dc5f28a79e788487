import { atom, type ReadableAtom } from 'nanostores';
import { fileUrl } from '../../api/files.ts';
import { isLocal, isLocalFile, replaceLeaves } from '../../offline/local-ids.ts';
import { CURRENT, keyOf } from './keys.ts';
import type { Bytes, Change, Shelf, Stored } from './types.ts';

type Kind = keyof Stored;
/** Without a value it removes. */
export type Entry = { [K in Kind]: [kind: K, name: string, value?: Stored[K]] }[Kind];

/** The current user's part of the shelf, in memory but for the bytes of files. */
export interface Ledger {
  $held: ReadableAtom<ReadonlyMap<string, unknown>>;
  owner(): Stored['owner'] | undefined;
  one<K extends Kind>(kind: K, name: string): Stored[K] | undefined;
  all<K extends Kind>(kind: K): [name: string, value: Stored[K]][];
  bytes(url: string): Promise<Bytes | undefined>;
  /** Oldest first, with the server's ids as far as those are known. */
  changes(): Change[];
  translate<T>(value: T): T;
  /** A change's input, but with the local path of each photo that the device still holds under it. */
  shown(change: Change): Change['input'];
  /** Reads again what another tab wrote; without keys, all. */
  reload(keys?: string[]): Promise<void>;
  /** Writes what `make` returns, which sees the queue as all tabs have left it. Rejects once the work is wiped. */
  edit(make: () => Entry[]): Promise<void>;
}

export function createLedger(shelf: Shelf, onWritten: (keys: string[]) => void): Ledger {
  const $held = atom<ReadonlyMap<string, unknown>>(new Map());
  let userId = 0;

  const one: Ledger['one'] = (kind, name) => $held.get().get(keyOf(userId, kind, name)) as never;
  function all<K extends Kind>(kind: K): [string, Stored[K]][] {
    const prefix = keyOf(userId, kind);
    return [...$held.get()].flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value] as [string, Stored[K]]] : [],
    );
  }

  const isSmall = (key: string): boolean => key.startsWith(`${userId}:`) && !key.startsWith(keyOf(userId, 'bytes'));

  function hold(entries: [string, unknown][], onto = $held.get()): void {
    const next = new Map(onto);
    for (const [key, value] of entries) {
      if (value === undefined) next.delete(key);
      else if (isSmall(key)) next.set(key, value);
    }
    $held.set(next);
  }

  async function read(pick: (key: string) => boolean): Promise<void> {
    const [current = 0] = (await shelf.get([CURRENT])) as [number?];
    const other = current !== userId;
    userId = current;
    const known = new Set([...(await shelf.keys()), ...$held.get().keys()]);
    const keys = [...known].filter((key) => isSmall(key) && (other || pick(key)));
    const values = await shelf.get(keys);
    hold(
      keys.map((key, place) => [key, values[place]]),
      other ? new Map() : undefined,
    );
  }

  function translate<T>(value: T): T {
    return replaceLeaves(value, (leaf) => {
      const alias = isLocal(leaf) ? one('alias', String(leaf)) : undefined;
      return alias ? alias.value : leaf;
    });
  }

  const translated = (change: Change): Change => ({
    ...change,
    input: translate(change.input),
    record: change.record.replace(/-\d+$/, (id) => String(translate(Number(id)))),
  });

  return {
    $held,
    one,
    all,
    translate,
    shown: ({ key }) =>
      replaceLeaves(one('change', key)?.input ?? {}, (leaf) => {
        const own = translate(leaf);
        return own && isLocalFile(leaf) && one('file', fileUrl(leaf)) ? leaf : own;
      }),
    owner: () => one('owner', ''),
    bytes: async (url) => (await shelf.get([keyOf(userId, 'bytes', url)]))[0] as Bytes | undefined,
    changes: () =>
      all('change')
        .map(([, change]) => translated(change))
        .sort((a, b) => a.at - b.at),
    reload: (keys) => shelf.lock('edit', () => read((key) => !keys || keys.includes(key))),
    edit(make) {
      const meant = userId;
      return shelf.lock('edit', async () => {
        await read((key) => /^\d+:(change|alias):/.test(key));
        if (!userId || userId !== meant) throw new Error('The work has left this device.');
        const entries = make().map(([kind, name, value]): [string, unknown] => [keyOf(userId, kind, name), value]);
        if (entries.length === 0) return;
        await shelf.write(entries);
        hold(entries);
        onWritten(entries.map(([key]) => key));
      });
    },
  };
}
