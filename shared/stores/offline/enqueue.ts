import { validate } from 'superstruct';
import { ApiError, newId } from '../../api/client.ts';
import type { Endpoint } from '../../api/endpoint.ts';
import { type Fields, same } from '../../api/values.ts';
import { isLocalId, localId, replaceLeaves } from '../../offline/local-ids.ts';
import type { Context } from './context.ts';
import type { Entry } from './ledger.ts';
import { texts } from './texts.ts';
import { type Change, type Writer, waiting } from './types.ts';
import { viewOf } from './view.ts';

const HIGHEST_ID = 2 ** 31 - 1;

/** Reads an input as the server will, so that a slip is refused while the user can still mend it. */
function checked({ input: shape }: Endpoint, input: Fields): Fields {
  // No shape takes a local id.
  const locals: number[] = [];
  const plain = replaceLeaves(input, (leaf) => (isLocalId(leaf) ? HIGHEST_ID - locals.push(leaf) : leaf));
  const [error, value] = validate(plain, shape, { coerce: true, mask: true });
  if (error) {
    const faults = error.failures().map(({ path, refinement, message }) => ({
      field: path.join('.'),
      text: refinement === 'field' ? message : texts.invalid,
    }));
    const errors = Object.fromEntries(faults.toReversed().map(({ field, text }) => [field, [text]]));
    throw new ApiError(422, { message: faults[0]?.text, errors });
  }
  const restore = (leaf: unknown): unknown => (typeof leaf === 'number' && locals[HIGHEST_ID - leaf - 1]) || leaf;
  return JSON.parse(JSON.stringify(replaceLeaves(value, restore)));
}

export interface Wish {
  writer: Writer;
  input: Fields;
  key: string;
  /** It has gone out already, without an answer. */
  tried?: boolean;
  /** It is queued even if the device cannot show all of it. */
  anyhow?: boolean;
}

/** Puts a write in the queue, and resolves to the path of its record once it is stored. */
export async function enqueue(context: Context, { writer, input: given, key, tried, anyhow }: Wish): Promise<string> {
  const { ledger, now } = context;
  const { method, path } = writer.endpoint;
  const tidy = checked(writer.endpoint, given);
  let record = '';
  await ledger.edit((): Entry[] => {
    const [view, queue] = [viewOf(context), ledger.changes()];
    // Later than all that came before, even if the clock has been set back.
    const at = Math.max(now(), ...[...queue, ...ledger.all('alias').map(([, alias]) => alias)].map(({ at }) => at + 1));
    record = writer.record(ledger.translate(tidy), localId(at));
    const before = view.at(record);
    if (!(before || writer.creates) || (!anyhow && writer.takes?.(before, ledger.translate(tidy), view) === false))
      throw waiting();
    const input = writer.prepare?.(tidy, before) ?? tidy;

    // A form that was closed before it heard that this was stored.
    const twin = queue.find((change) => change.key === key);
    if (twin && same(twin.input, ledger.translate(input))) {
      record = twin.record;
      return [];
    }
    const earlier = view.pending(record).map((change) => ledger.one('change', change.key) as Change);
    const joined = tried ? undefined : writer.absorb?.(input, earlier);
    if (joined && !joined.tried_at) return [['change', joined.key, { ...joined, refusal: undefined }]];
    const change: Change = { format: 1, key: twin ? newId() : key, at, method, path, input, record };
    return [['change', change.key, tried ? { ...change, tried_at: now() } : change]];
  });
  return record;
}
