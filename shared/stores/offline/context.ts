import type { MapStore } from 'nanostores';
import type { Api } from '../../api/client.ts';
import type { Ledger } from './ledger.ts';
import type { Bytes, Shelf, StandIns } from './types.ts';

export interface DevicePorts {
  shelf: Shelf;
  /** For what happens in the background, so it never asks for a password. */
  api: Api;
  download(url: string): Promise<Bytes>;
  /** Tells the other tabs, which then `reload`. Without keys, anything may have changed. */
  onWritten?(keys?: string[]): void;
  /** A user's work is gone. `wholly`: also what was not sent, so their drafts must go too. */
  onWiped?(userId: number, wholly: boolean): unknown;
  /** The login has ended, or is someone else's. */
  onOtherLogin?(): void;
  now?(): number;
  /** How long a page waits for the server while the device could answer. A write gets twice as long. */
  patienceMs?: number;
}

export interface Condition {
  /** The last call had no answer. */
  away: boolean;
  /** The queue is being sent, or the work fetched. */
  busy: boolean;
  /** The photos and work sheets are being fetched. */
  fetching: boolean;
  problem: 'full' | 'refused' | null;
}

/** What the parts of a device share. */
export interface Context extends DevicePorts, Required<StandIns> {
  now(): number;
  ledger: Ledger;
  $condition: MapStore<Condition>;
  /** Calls that outlasted the page's patience. Their change is not sent again until they have ended. */
  underWay: Set<Promise<unknown>>;
}
