import { computed, map, type ReadableAtom } from 'nanostores';
import { createContact } from './contact.ts';
import type { Condition, Context, DevicePorts } from './context.ts';
import { createCopies } from './copies.ts';
import { createCustody } from './custody.ts';
import { type Choice, choicesFor, decide } from './decisions.ts';
import { createFront, type Front } from './front.ts';
import { createLedger, type Ledger } from './ledger.ts';
import { createPhotos } from './photos.ts';
import { createSender } from './sender.ts';
import { STAND_INS } from './stand-ins/index.ts';
import { type Change, standInFor } from './types.ts';
import { type RecordView, viewOf } from './view.ts';

export interface DeviceState extends Condition {
  /** What is on the device only, oldest first. */
  changes: Change[];
  /** When the work was last fetched. Null while the device holds none. */
  synced_at: number | null;
}

/** A user's own work on their phone or tablet: the server's copies, and one queue of what has changed since. */
export interface Device extends Front, Pick<Ledger, 'reload' | 'bytes' | 'shown'> {
  $state: ReadableAtom<DeviceState>;
  /** Loads what is stored. Never rejects: storage that is refused shows as a `problem`. */
  open(): Promise<void>;
  /** Sends the queue and fetches the work. Never rejects. */
  sync(options?: { force?: boolean }): Promise<void>;
  /** For what the browser knows before a call has failed. */
  report(condition: Partial<Pick<Condition, 'away' | 'problem'>>): void;
  view(): RecordView;
  /** The record as the server last gave it. */
  theirs(path: string): unknown;
  titleOf(change: Change): string;
  choicesFor(change: Change): Choice[];
  decide(key: string, choice: Choice): Promise<void>;
  /** Gives up all changes of a record. */
  forget(record: string): Promise<void>;
  /** Removes all of the user's work, sent or not. */
  wipe(): Promise<void>;
}

export function createDevice(ports: DevicePorts): Device {
  const ledger = createLedger(ports.shelf, (keys) => ports.onWritten?.(keys));
  const $condition = map<Condition>({ away: false, busy: false, fetching: false, problem: null });
  const context: Context = { now: () => Date.now(), ...ports, ...STAND_INS, ledger, $condition, underWay: new Set() };
  const [custody, copies, photos] = [createCustody(context), createCopies(context), createPhotos(context)];
  const contact = createContact(context, custody, copies, createSender(context, copies, photos));
  const report: Device['report'] = (condition) => $condition.set({ ...$condition.get(), ...condition });

  return {
    ...createFront(context, contact, copies, photos),
    $state: computed([$condition, ledger.$held], (condition) => ({
      ...condition,
      changes: ledger.changes(),
      synced_at: ledger.owner()?.synced_at ?? null,
    })),
    report,
    open: () => custody.open().catch(() => report({ problem: 'refused' })),
    sync: contact.sync,
    reload: ledger.reload,
    bytes: ledger.bytes,
    wipe: custody.wipe,
    view: () => viewOf(context),
    theirs: (path) => ledger.one('copy', path)?.value,
    shown: ledger.shown,
    titleOf: (change) => standInFor(context.writers, change)?.title ?? change.path,
    choicesFor: (change) => choicesFor(context, change),
    decide: (key, choice) => decide(context, key, choice).then(() => contact.sync({ force: true })),
    forget: (path) =>
      ledger.edit(() => ledger.changes().flatMap(({ record, key }) => (record === path ? [['change', key]] : []))),
  };
}
