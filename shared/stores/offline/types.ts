import type { SessionUser } from '../../api/accounts/session.ts';
import { ApiError, locate } from '../../api/client.ts';
import type { Endpoint, InputOf, OutputOf } from '../../api/endpoint.ts';
import type { DeviceFile } from '../../api/offline/device.ts';
import type { Fields } from '../../api/values.ts';
import type { Session } from '../session.ts';
import { texts } from './texts.ts';

/** The browser's database, which all tabs share. */
export interface Shelf {
  keys(): Promise<string[]>;
  get(keys: string[]): Promise<unknown[]>;
  /** All or nothing. Undefined removes. */
  write(entries: [key: string, value: unknown][]): Promise<void>;
  /** One tab at a time runs a task of this name. */
  lock<T>(name: string, task: () => Promise<T>): Promise<T>;
}

/** A call that waits to be sent. It is an ordinary call to an ordinary route, so a later release takes it too. */
export interface Change extends Pick<Endpoint, 'method' | 'path'> {
  format: 1;
  /** Its idempotency key. */
  key: string;
  /** When it was made. It orders the queue. */
  at: number;
  input: Fields;
  /** The path of the record that it changes. */
  record: string;
  /** When it first went out without an answer coming back. It may have arrived, so it must stay as it is. */
  tried_at?: number;
  /** It waits for the user's word, and the record's later changes with it. */
  refusal?: { status: number; body: Fields };
}

export interface Bytes {
  type: string;
  bytes: ArrayBuffer;
}

/** What is stored of a user, by kind. */
export interface Stored {
  owner: { format: 1; session: Session; ticket: string; synced_at: number | null };
  /** By path. `digest` is empty for one that a page has read since. */
  copy: { value: unknown; digest: string; files: DeviceFile[] };
  change: Change;
  /** The server's id for a local one; null for a photo that was given up. */
  alias: { value: unknown; at: number };
  /** By address, like its bytes. */
  file: { version: string; at: number; name?: string };
  bytes: Bytes;
}

/** The records as they will be once the queue has been sent. */
export interface View {
  user: SessionUser;
  get<E extends Endpoint>(endpoint: E, input: InputOf<E>): OutputOf<E> | undefined;
  /** All records of an endpoint whose path ends in `:id`. */
  all<E extends Endpoint>(endpoint: E): OutputOf<E>[];
}

/** Works out an answer from the records. Undefined says that the device cannot. */
export interface Reader<E extends Endpoint = Endpoint> {
  endpoint: E;
  read(input: InputOf<E>, view: View): OutputOf<E> | undefined;
}

/** How the device takes a write in the server's place. `R` is the record that it changes. */
// biome-ignore lint/suspicious/noExplicitAny: a list of writers holds any record
export interface Writer<E extends Endpoint = Endpoint, R = any> {
  endpoint: E;
  title: string;
  /** The record's path. `made` is the id of one that this call makes. */
  record(input: InputOf<E>, made: number): string;
  /** It makes its record, and answers with that one's `id`. */
  creates?: boolean;
  /** The server's answer is not the record; this is the device's. */
  answer?(record: R): OutputOf<E>;
  /** Whether it can wait. It may throw a refusal that needs no server. */
  takes?(record: R, input: InputOf<E>, view: View): boolean;
  /** The input as it waits. */
  prepare?(input: InputOf<E>, record: R): InputOf<E>;
  /** The record after the change. It may be another than the one that the change was made on. */
  apply(record: R, input: InputOf<E>, change: Change, view: View): R;
  /** Works it into one of the record's earlier changes, which is returned with its new input. */
  absorb?(input: InputOf<E>, earlier: Change[]): Change | undefined;
  /** The server's ids for the local ones that `apply` gave out. */
  learn?(record: R, input: InputOf<E>, change: Change): [local: unknown, own: unknown][];
  /** The input with which the user overrules a 409, if that can help. */
  insist?(input: InputOf<E>, record: R): InputOf<E> | undefined;
}

/** A call that only the server can make, and only once it has all changes of the record. */
export interface Waiter<E extends Endpoint = Endpoint> {
  endpoint: E;
  record(input: InputOf<E>): string;
}

/** What an area can do without the server. */
export interface StandIns {
  readers?: Reader[];
  writers?: Writer[];
  waiters?: Waiter[];
  /** Whether a record that a page has read is the user's own work, to keep from now on. */
  adopts?(path: string, record: unknown, user: SessionUser): boolean;
}

export const reader = <E extends Endpoint>(endpoint: E, read: Reader<E>['read']): Reader => ({ endpoint, read });
export const waiter = <E extends Endpoint>(endpoint: E, record: Waiter<E>['record']): Waiter => ({ endpoint, record });
export const writerOf =
  <R>() =>
  <E extends Endpoint>(endpoint: E, writer: Omit<Writer<E, R>, 'endpoint'>): Writer =>
    ({ endpoint, ...writer }) as Writer;

export const pathOf = <E extends Endpoint>(endpoint: E, input: InputOf<E>): string => locate(endpoint.path, input).url;

type Address = Pick<Endpoint, 'method' | 'path'>;
export const isCallTo = (call: Address, { method, path }: Address): boolean =>
  call.method === method && call.path === path;

export function standInFor<S extends { endpoint: Endpoint }>(standIns: S[], call: Address): S | undefined {
  return standIns.find(({ endpoint }) => isCallTo(call, endpoint));
}

/** No answer came, or only a proxy's that says so. */
export const isAway = (error: unknown): boolean =>
  error instanceof ApiError && [0, 502, 503, 504].includes(error.status);

export const waiting = (message = texts.waits): ApiError => new ApiError(0, { message, waits: true });
