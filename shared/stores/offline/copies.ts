import { ApiError } from '../../api/client.ts';
import type { Endpoint } from '../../api/endpoint.ts';
import { fileUrl } from '../../api/files.ts';
import { type DeviceRecord, getDeviceWork } from '../../api/offline/device.ts';
import { same } from '../../api/values.ts';
import { forDevice, KEEP_DAYS } from '../../offline/for-device.ts';
import { leavesOf } from '../../offline/local-ids.ts';
import type { Context } from './context.ts';
import type { Entry } from './ledger.ts';
import { isAway } from './types.ts';

export const DAY_MS = 86_400_000;
const OWN_PHOTOS = fileUrl('device/');

/** The server's records as the device last saw them, and their files. */
export interface Copies {
  /** A moment, to tell later whether a record has been written since. */
  stamp(): number;
  entry(path: string, value: unknown): Entry;
  /** Takes over what the server answered a page, if that is the user's work. Undefined says that it is gone. */
  keep(path: string, value: unknown, since: number): Promise<void>;
  /** Asks the server for one record. Undefined when it is no longer the user's to see. */
  reread(path: string): Promise<unknown>;
  /** Fetches all of the user's work, and drops what is no longer part of it. */
  renew(): Promise<void>;
  /** Fetches the files that are missing, one by one. Never rejects. */
  fetchFiles(): Promise<void>;
  /** Gives up the files that the server has too. */
  makeRoom(): Promise<void>;
}

export const withoutFile = (url: string): Entry[] => [
  ['file', url],
  ['bytes', url],
];

export function createCopies({ ledger, api, download, adopts, now, $condition }: Context): Copies {
  let clock = 0;
  const writtenAt = new Map<string, number>();
  const isNewer = (path: string, since: number): boolean => (writtenAt.get(path) ?? 0) > since;
  const hasChanges = (path: string): boolean => ledger.changes().some(({ record }) => record === path);
  const noRoom = (): void => void (ledger.owner() && $condition.setKey('problem', 'full'));

  function entry(path: string, value: unknown): Entry {
    writtenAt.set(path, ++clock);
    const files = ledger.one('copy', path)?.files ?? [];
    return ['copy', path, value === undefined ? undefined : { value: forDevice(value), digest: '', files }];
  }

  async function keep(path: string, value: unknown, since: number): Promise<void> {
    const [known, user] = [ledger.one('copy', path), ledger.owner()?.session.user];
    if (!user || (known ? same(known.value, forDevice(value)) : !(value && adopts(path, value, user)))) return;
    await ledger.edit(() => (isNewer(path, since) || hasChanges(path) ? [] : [entry(path, value)])).catch(noRoom);
  }

  function taken(records: DeviceRecord[], since: number): Entry[] {
    // The copy of a record may already hold a change that had no answer, which would then show twice.
    const inDoubt = ledger.changes().flatMap(({ record, tried_at }) => (tried_at ? record : []));
    const fresh = records.filter(({ path, value }) => value !== undefined && !inDoubt.includes(path));
    const gone = ledger.all('copy').filter(([path]) => !records.some((one) => one.path === path) && !hasChanges(path));
    return [
      ...fresh.map(({ path, value, digest, files }): Entry => ['copy', path, { value, digest, files }]),
      ...gone.map(([path]): Entry => ['copy', path]),
    ].filter(([, path]) => !isNewer(path, since));
  }

  /** A photo that no change names yet may still stand in a draft. */
  function needless(): Entry[] {
    const old = now() - KEEP_DAYS * DAY_MS;
    const changes = ledger.changes();
    const named = new Set([
      ...ledger.all('copy').flatMap(([, { files }]) => files.map(({ url }) => url)),
      ...leavesOf(changes.map(({ input }) => input)).map((leaf) => fileUrl(String(leaf))),
    ]);
    const stays = (url: string, { at, name }: { at: number; name?: string }): boolean =>
      named.has(url) || (url.startsWith(OWN_PHOTOS) ? at > old || changes.length > 0 : !!name && at > now() - DAY_MS);
    const aliases = changes.length > 0 ? [] : ledger.all('alias').filter(([, { at }]) => at < old);
    return [
      ...ledger.all('file').flatMap(([url, file]) => (stays(url, file) ? [] : withoutFile(url))),
      ...aliases.map(([name]): Entry => ['alias', name]),
    ];
  }

  async function fetchMissing(): Promise<void> {
    const wanted = ledger.all('copy').flatMap(([, { files }]) => files);
    // Photos first: a work sheet has to be made.
    for (const { url, version } of wanted.sort((a, b) => a.version.length - b.version.length)) {
      if (!ledger.owner()) return;
      if (ledger.one('file', url)?.version === version) continue;
      const bytes = await download(url).catch((error) => (isAway(error) ? Promise.reject(error) : undefined));
      if (!bytes) continue;
      await ledger.edit(() => [
        ['file', url, { version, at: now() }],
        ['bytes', url, bytes],
      ]);
    }
    $condition.setKey('problem', null);
  }

  return {
    stamp: () => clock,
    entry,
    keep,
    reread: (path) =>
      api({ method: 'GET', path, access: 'account' } as Endpoint, {}).catch((error) =>
        error instanceof ApiError && [403, 404].includes(error.status) ? undefined : Promise.reject(error),
      ),
    async renew() {
      const since = clock;
      const known = ledger.all('copy').flatMap(([, { digest }]) => digest || []);
      const { ticket, records } = await api(getDeviceWork, { known });
      const owned = (): Entry[] => {
        const owner = ledger.owner();
        return owner ? [['owner', '', { ...owner, ticket, synced_at: now() }]] : [];
      };
      await ledger
        .edit(() => [...taken(records, since), ...owned()])
        .then(() => ledger.edit(needless))
        .catch(noRoom);
    },
    async fetchFiles() {
      if ($condition.get().fetching) return;
      $condition.setKey('fetching', true);
      await fetchMissing().catch((error) => (isAway(error) ? $condition.setKey('away', true) : noRoom()));
      $condition.setKey('fetching', false);
    },
    makeRoom: () =>
      ledger.edit(() => ledger.all('file').flatMap(([url]) => (url.startsWith(OWN_PHOTOS) ? [] : withoutFile(url)))),
  };
}
