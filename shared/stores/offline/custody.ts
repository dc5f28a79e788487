import { logOut } from '../../api/accounts/session.ts';
import { getDeviceStanding } from '../../api/offline/device.ts';
import { same } from '../../api/values.ts';
import { KEEP_DAYS } from '../../offline/for-device.ts';
import { worksOffline } from '../../offline/marks.ts';
import type { Session } from '../session.ts';
import type { Context } from './context.ts';
import { DAY_MS } from './copies.ts';
import { CURRENT, keyOf } from './keys.ts';
import type { Change, Stored } from './types.ts';

/** Decides whose work the device holds, and for how long. */
export interface Custody {
  /** At the start: loads the current user's work, unless it is too old. */
  open(): Promise<void>;
  /** Takes in who the server says is logged in. Resolves to whether the queue may be sent under that login. */
  follow(session: Session): Promise<boolean>;
  /** Ends the login of a user who logged out without a connection, and resolves to who is logged in then. */
  finishLeaving(session: Session): Promise<Session>;
  /** For logging out: removes all of the current user's. */
  wipe(): Promise<void>;
}

/** Names a user who has logged out here, until the server has heard of it. */
const LEFT = 'left';

export function createCustody({ shelf, ledger, api, now, onWritten, onWiped }: Context): Custody {
  const currentId = (): number | undefined => ledger.owner()?.session.user?.id;
  /** So that no round that is under way takes the work along again. */
  let left = false;

  /** What an unsent change needs stays for when that user logs in again, and shows to no one until then. */
  async function unsentOf(id: number, keys: string[]): Promise<string[]> {
    const changeKeys = keys.filter((key) => key.startsWith(keyOf(id, 'change')));
    const changes = (await shelf.get(changeKeys)) as Change[];
    const records = changes.map(({ record }) => keyOf(id, 'copy', record));
    const own = /^\d+:(owner:|change:|alias:|(file|bytes):\/storage\/device\/)/;
    return changes.length > 0 ? keys.filter((key) => own.test(key) || records.includes(key)) : [];
  }

  async function remove(id: number, wholly: boolean): Promise<void> {
    const removed = await shelf.lock('edit', async () => {
      const keys = (await shelf.keys()).filter((key) => key.startsWith(`${id}:`));
      const kept = wholly ? [] : await unsentOf(id, keys);
      const [current] = await shelf.get([CURRENT]);
      const going = [...keys.filter((key) => !kept.includes(key)), ...(current === id ? [CURRENT] : [])];
      await shelf.write(going.map((key) => [key, undefined]));
      return going.length > 0;
    });
    if (!removed) return;
    await ledger.reload();
    onWritten?.();
    await onWiped?.(id, wholly);
  }

  async function claim(id: number, session: Session): Promise<void> {
    if (same(ledger.owner()?.session, session)) return;
    await shelf.lock('edit', async () => {
      const [known] = (await shelf.get([keyOf(id, 'owner')])) as [Stored['owner']?];
      const synced_at = (currentId() === id && known?.synced_at) || null;
      const owner = { format: 1, ticket: known?.ticket ?? '', synced_at, session };
      await shelf.write([
        [keyOf(id, 'owner'), owner],
        [CURRENT, id],
      ]);
    });
    await ledger.reload();
    onWritten?.();
  }

  async function owners(): Promise<Stored['owner'][]> {
    return (await shelf.get((await shelf.keys()).filter((key) => /^\d+:owner:/.test(key)))) as Stored['owner'][];
  }

  return {
    async open() {
      await ledger.reload();
      const [id, synced] = [currentId(), ledger.owner()?.synced_at];
      if (id && synced && synced < now() - KEEP_DAYS * DAY_MS) await remove(id, false);
    },
    async follow(session) {
      const me = worksOffline(session) && !left ? session.user : null;
      for (const { session: theirs, ticket } of await owners()) {
        const id = theirs.user?.id ?? 0;
        if (id === me?.id && theirs.user?.company?.id === me.company?.id) continue;
        const asked = ticket ? await api(getDeviceStanding, { ticket }).catch(() => null) : null;
        if (asked?.keep === 'nothing') await remove(id, true);
        else if (session.user || !ticket || asked?.keep === 'unsent') await remove(id, false);
      }
      if (me) await claim(me.id, session);
      return !!me;
    },
    async finishLeaving(session) {
      const [id] = await shelf.get([LEFT]).catch(() => []);
      if (!id) return session;
      const lingers = session.user?.id === id && !session.impersonating;
      if (lingers) await api(logOut, {});
      await shelf.write([[LEFT, undefined]]);
      return lingers ? { ...session, authenticated: false, user: null } : session;
    },
    async wipe() {
      left = true;
      const id = currentId();
      if (!id) return;
      await shelf.write([[LEFT, id]]).catch(() => {});
      await remove(id, true);
    },
  };
}
