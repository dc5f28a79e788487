import { type Api, ApiError, type CallOptions, locate, newId } from '../../api/client.ts';
import type { Endpoint } from '../../api/endpoint.ts';
import { getAuthentication } from '../../api/first-screen.ts';
import { uploadPhotos } from '../../api/quotes/photos.ts';
import { type Fields, isEmpty } from '../../api/values.ts';
import { isLocalFile, isLocalId, leavesOf } from '../../offline/local-ids.ts';
import { fromDevice } from '../../offline/marks.ts';
import type { Session } from '../session.ts';
import type { Contact } from './contact.ts';
import type { Context } from './context.ts';
import type { Copies } from './copies.ts';
import { enqueue, type Wish } from './enqueue.ts';
import type { Photos } from './photos.ts';
import { texts } from './texts.ts';
import { isAway, isCallTo, standInFor, type Writer, waiting } from './types.ts';
import { viewOf } from './view.ts';

interface Call {
  online: Api;
  endpoint: Endpoint;
  /** As the page gave it, perhaps with local ids. */
  given: Fields;
  options: CallOptions;
}

export interface Front {
  /** A client that goes to the server when it can, and else to the device. No page needs to know which. */
  through(online: Api): Api;
  /** Queues a write without trying the server, and resolves to the device's answer. */
  later: Api;
}

function marked<T>(answer: T): T {
  if (typeof answer === 'object' && answer) fromDevice.add(answer);
  return answer;
}

export function createFront(context: Context, contact: Contact, copies: Copies, photos: Photos): Front {
  const { ledger, readers, writers, waiters, $condition, underWay } = context;
  const away = (): boolean => $condition.get().away;

  async function ask({ online, endpoint, given, options }: Call): Promise<unknown> {
    if (leavesOf(ledger.translate(given)).some(isLocalId)) throw waiting();
    const answer = await contact.watch(
      photos.upload(online, given).then(() => online(endpoint, ledger.translate(given), options)),
      options.signal,
    );
    await photos.settle(given).catch(() => {});
    return answer;
  }

  /** Unsent work goes before what can be fetched again. */
  async function storing<T>(store: () => Promise<T>): Promise<T> {
    const again = (error: unknown): Promise<T> =>
      error instanceof ApiError ? Promise.reject(error) : copies.makeRoom().then(store);
    return store()
      .catch(again)
      .catch((error) => {
        if (error instanceof ApiError) throw error;
        if (!ledger.owner()) throw waiting();
        $condition.setKey('problem', 'full');
        throw new ApiError(0, { message: texts.full, full: true });
      });
  }

  async function queue(wish: Wish): Promise<unknown> {
    const path = await storing(() => enqueue(context, wish));
    const record = viewOf(context).at(path);
    if (!away()) void contact.sync();
    return marked(wish.writer.answer?.(record) ?? record);
  }

  async function write(writer: Writer, call: Call): Promise<unknown> {
    const [view, input] = [viewOf(context), ledger.translate(call.given)];
    const path = writer.record(input, 0);
    const key = call.options.idempotencyKey ?? newId();
    const wish = { writer, input: call.given, key };
    const record = view.at(path);
    const canWait = (): boolean => !!(record || writer.creates) && writer.takes?.(record, input, view) !== false;
    const behind = view.pending(path).length > 0 || leavesOf(input).some(isLocalFile);
    if ((away() || behind) && canWait()) return queue(wish);

    const since = copies.stamp();
    const options = writer.endpoint.idempotent ? { ...call.options, idempotencyKey: key } : call.options;
    const asked = ask({ ...call, options }).then(async (answer) => {
      if (!writer.answer) await copies.keep(path, answer, since);
      else if (record) void contact.follow(path);
      return answer;
    });
    if (!record && !writer.creates) return asked;
    return contact.patiently(asked, 2).catch((error) => {
      if (!isAway(error)) throw error;
      if (!canWait()) return asked;
      const ended = asked.catch(() => {}).finally(() => underWay.delete(ended));
      underWay.add(ended);
      return queue({ ...wish, tried: true });
    });
  }

  async function read(call: Call): Promise<unknown> {
    const { endpoint, given } = call;
    const place = (): ReturnType<typeof locate> => locate(endpoint.path, ledger.translate(given));
    const isRecord = endpoint.method === 'GET' && isEmpty(place().rest);
    const reader = standInFor(readers, endpoint);
    const waiter = standInFor(waiters, endpoint);
    const subject = (): string => waiter?.record(ledger.translate(given)) ?? place().url;
    const isBehind = (): boolean => viewOf(context).pending(subject()).length > 0;
    const local = (): unknown =>
      reader
        ? reader.read(ledger.translate(given), viewOf(context))
        : isRecord
          ? viewOf(context).at(subject())
          : undefined;

    if (isBehind() && !away()) await contact.patiently(contact.settled()).catch(() => {});
    if (waiter && isBehind()) throw waiting(away() ? undefined : texts.unsentFirst);
    const early = away() || isBehind() || leavesOf(ledger.translate(given)).some(isLocalId) ? local() : undefined;
    if (early !== undefined) return marked(early);

    const since = copies.stamp();
    const asked = ask(call).then(
      async (answer) => {
        if (isRecord) await copies.keep(subject(), answer, since);
        if (waiter && endpoint.method !== 'GET') void contact.follow(subject());
        return answer;
      },
      async (error) => {
        if (isRecord && error?.status === 404) await copies.keep(subject(), undefined, since);
        throw error;
      },
    );
    const answered = (): Promise<unknown> =>
      asked.catch((error) => Promise.reject(isAway(error) && !error.body.message ? waiting() : error));
    if (!reader && !(isRecord && ledger.one('copy', subject()))) return answered();
    return contact.patiently(asked).catch((error) => {
      if (!isAway(error) || call.options.signal?.aborted) throw error;
      return marked(local()) ?? answered();
    });
  }

  const store = async (file: File, path?: string): Promise<string> => {
    const held = await photos.hold(file, path);
    await ledger.edit(() => held.entries);
    return held.path;
  };

  const holdAll = async (files: File[]): Promise<unknown> => ({
    paths: await Promise.all(files.map((file) => storing(() => store(file)))),
    refused: [],
  });

  async function upload(call: Call): Promise<unknown> {
    const files = call.given.files as File[];
    try {
      if (away()) throw waiting();
      const answer = (await ask(call)) as { paths: string[] };
      // It must also show if the connection goes now.
      if (files.length === 1) await store(files[0] as File, answer.paths[0]).catch(() => {});
      return answer;
    } catch (error) {
      if (!isAway(error)) throw error;
      return holdAll(files);
    }
  }

  async function identify({ online, options }: Call): Promise<Session> {
    const asked = contact.watch(online(getAuthentication, {}, options)).then(contact.meet);
    if (!ledger.owner()?.ticket) return asked;
    return (away() ? Promise.race([asked, Promise.reject(waiting())]) : contact.patiently(asked)).catch((error) => {
      const known = ledger.owner()?.session;
      if (!isAway(error) || !known) throw error;
      return known;
    });
  }

  function answer(call: Call): Promise<unknown> {
    const { online, endpoint, given, options } = call;
    if (isCallTo(endpoint, getAuthentication)) return identify(call);
    if (!ledger.owner()?.ticket) return online(endpoint, given, options);
    if (isCallTo(endpoint, uploadPhotos)) return upload(call);
    const writer = standInFor(writers, endpoint);
    return writer ? write(writer, call) : read(call);
  }

  return {
    through:
      (online) =>
      (endpoint, given, options = {}) =>
        answer({ online, endpoint, given, options }),
    later: (endpoint, input) =>
      isCallTo(endpoint, uploadPhotos)
        ? holdAll(input.files)
        : queue({ writer: standInFor(writers, endpoint) as Writer, input, key: newId(), anyhow: true }),
  };
}
