import type { SessionUser } from '../../api/accounts/session.ts';
import type { Context } from './context.ts';
import { type Change, pathOf, standInFor, type View } from './types.ts';

export interface RecordView extends View {
  at(path: string): unknown;
  /** The changes of a record that wait. */
  pending(path: string): Change[];
}

/** Nothing of it is stored: it is the server's copies with the queue applied, so it cannot differ from what is sent. */
export function viewOf({ ledger, writers }: Context): RecordView {
  const changes = ledger.changes();
  const worked = new Map<string, unknown>();
  const pending = (path: string): Change[] => changes.filter(({ record }) => record === path);

  function apply(record: unknown, change: Change): unknown {
    const writer = standInFor(writers, change);
    return writer && (record || writer.creates) ? writer.apply(record, ledger.shown(change), change, view) : record;
  }

  function at(path: string): unknown {
    if (!worked.has(path)) worked.set(path, pending(path).reduce(apply, ledger.one('copy', path)?.value));
    return worked.get(path);
  }

  const view: RecordView = {
    user: ledger.owner()?.session.user as SessionUser,
    at,
    pending,
    get: (endpoint, input) => at(pathOf(endpoint, input)),
    all({ path }) {
      const pattern = new RegExp(`^${path.replace(':id', '-?\\d+')}$`);
      const paths = new Set([...ledger.all('copy').map(([name]) => name), ...changes.map(({ record }) => record)]);
      return [...paths].flatMap((one) => (pattern.test(one) && at(one)) || []);
    },
  };
  return view;
}
