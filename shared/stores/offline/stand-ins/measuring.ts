import * as api from '../../../api/closing/measuring.ts';
import { getQuote } from '../../../api/quotes/quotes.ts';
import type { Answers } from '../../../engine/product.ts';
import { compared } from '../../../lines/compare.ts';
import { resize } from '../../../lines/resize.ts';
import { localName } from '../../../offline/local-ids.ts';
import { PRICE_FOLLOWS } from '../../../offline/marks.ts';
import { AWAITING_MEASURES } from '../../../orders/status.ts';
import { texts, changeTitles as titles } from '../texts.ts';
import { isCallTo, pathOf, reader, type StandIns, type View, waiter, writerOf } from '../types.ts';
import { engineFor, unpricedLine } from './unpriced-line.ts';

const record = ({ id }: { id: number }): string => pathOf(api.getMeasuring, { id });
const signedId = (id: string): string => id.split(api.SPLIT_MARK)[0] ?? id;

function signedLine(view: View, order: api.Measuring, id: string): api.MeasuredLine | undefined {
  const signed = view.get(getQuote, { id: order.quote_id })?.order_items.find((line) => line.id === signedId(id));
  return signed && compared(signed, signed);
}

function trial(view: View, order: api.Measuring, lineId: string, given: Answers): api.Trial {
  const [current, signed] = [order.lines.find(({ id }) => id === lineId), signedLine(view, order, lineId)];
  const engine = current && engineFor(view, current.product);
  const refused = { line: null, charge_changes: [] };
  if (!engine || !signed) return { ...refused, fields: [], problem: texts.noSizes };
  const { fields, answers } = resize(engine, signed, { ...current.answers, ...given });
  if (!answers) return { ...refused, fields, problem: fields.some(({ error }) => error) ? null : texts.noSizes };
  return { ...refused, fields, line: compared(unpricedLine(view, { ...current, answers }), signed), problem: null };
}

const correct = writerOf<api.Measuring>()(api.correctSizes, {
  title: titles.sizes,
  record,
  takes: ({ status }) => status === AWAITING_MEASURES,
  // A quantity stays only where it splits the line.
  prepare: (input, { lines }) => ({
    ...input,
    expected_cents: undefined,
    quantity: lines.find(({ id }) => id === input.line_id)?.quantity === input.quantity ? undefined : input.quantity,
  }),
  apply(order, { line_id, answers, quantity }, { at }, view) {
    const [current, signed] = [order.lines.find(({ id }) => id === line_id), signedLine(view, order, line_id)];
    if (!current || !signed) return order;
    const line = compared(unpricedLine(view, { ...current, answers }), signed);
    const split = { ...line, id: `${signed.id}${api.SPLIT_MARK}${order.lines.length}` };
    const pieces =
      quantity && quantity < current.quantity
        ? [
            { ...current, quantity: current.quantity - quantity },
            { ...split, quantity },
          ]
        : line;
    const lines = order.lines.flatMap((other) => (other === current ? pieces : other));
    // The next correction is made on the version that the server will answer this one with.
    return { ...order, lines, version: localName(at), ...PRICE_FOLLOWS };
  },
  absorb({ line_id, answers, quantity }, earlier) {
    const last = earlier.findLast((change) => isCallTo(change, api.correctSizes) && change.input.line_id === line_id);
    return last && !quantity && !last.input.quantity ? { ...last, input: { ...last.input, answers } } : undefined;
  },
  learn: ({ version }, _, { at }) => [[localName(at), version]],
  insist: (input, { status, version }) => (status === AWAITING_MEASURES ? { ...input, version } : undefined),
});

export const measuring: StandIns = {
  readers: [
    reader(api.trySizes, ({ id, line_id, answers }, view) => {
      const order = view.get(api.getMeasuring, { id });
      return order && trial(view, order, line_id, answers);
    }),
  ],
  writers: [correct],
  waiters: [waiter(api.releaseOrder, record)],
};
