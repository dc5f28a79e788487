import type { Line, LineChange, LineDraft } from '../../../api/line.ts';
import type { Quote } from '../../../api/quotes/quote.ts';
import { addQuoteLines, changeQuoteLines, removeQuoteLines } from '../../../api/quotes/quote-lines.ts';
import { only } from '../../../api/values.ts';
import { PRICE_FOLLOWS } from '../../../offline/marks.ts';
import { changeTitles as titles } from '../texts.ts';
import { type Change, isCallTo, type StandIns, type View, writerOf } from '../types.ts';
import { completed, despiteSending, isConcept, quoteRecord as record, waitingOn } from './quote-record.ts';
import { engineFor, unpricedLine } from './unpriced-line.ts';

const writer = writerOf<Quote>();

/** The charges follow from the lines, so the total is no longer known either. */
const repriced = (quote: Quote, order_items: Line[], view: View): Quote =>
  completed({ ...quote, order_items, ...PRICE_FOLLOWS }, view);

const linesOf = ({ input }: Change): LineChange[] => (input.lines ?? []) as LineChange[];
const names = (change: Change, id: string): boolean => linesOf(change).some((line) => line.id === id);

/** The price that was seen may be another by then, and the screen says that it follows. */
const unexpecting = <L extends LineChange>(line: L): L => ({ ...line, expected_cents: undefined });

function changed(line: Line, { base: _, expected_cents: __, ...change }: LineChange, view: View): Line {
  const { answers, chosen_vat_percent: rate } = change;
  const assumed = line.assumed?.filter((code) => !answers || answers[code] === line.answers[code]);
  const next = { ...line, assumed, ...change } as Line;
  if (answers) return unpricedLine(view, next);
  return rate === undefined ? next : { ...next, consumer_cents: null, on_request: undefined, ...PRICE_FOLLOWS };
}

/** The one earlier change that was the last to name all these lines. */
function lastAbout(ids: string[], earlier: Change[]): Change | undefined {
  const last = earlier.findLast((change) => ids.some((id) => names(change, id)));
  return last && ids.every((id) => names(last, id)) ? last : undefined;
}

/** So a line that a new catalogue refuses is mended, or removed, where the adviser sees it: in the quote. */
function absorbed(lines: LineChange[], earlier: Change[]): Change | undefined {
  const last = lastAbout(
    lines.map(({ id }) => id),
    earlier,
  );
  if (!last) return undefined;
  const join = (first: LineChange): LineChange => {
    const { base, ...later } = lines.find(({ id }) => id === first.id) ?? first;
    return { ...first, ...later, ...(first.base && { base: { ...base, ...first.base } }) };
  };
  return { ...last, input: { ...last.input, lines: linesOf(last).map(join) } };
}

const SEEN: (keyof Line)[] = ['id', 'answers', 'quantity', 'reference', 'remark'];

const writers = [
  writer(addQuoteLines, {
    title: titles.added,
    record,
    takes: (quote, { lines }, view) => isConcept(quote) && lines.every(({ product }) => engineFor(view, product)),
    prepare: (input, quote) => waitingOn({ ...input, lines: input.lines.map(unexpecting), base: {} }, quote),
    apply(quote, { lines }, { refusal }, view) {
      const errors = (refusal?.body.errors ?? {}) as Record<string, string[] | undefined>;
      const made = (draft: LineDraft, place: number): Line[] => {
        const [notice] = errors[`lines.${place}`] ?? [];
        if (quote.order_items.some(({ id }) => id === draft.id)) return [];
        return [{ ...unpricedLine(view, draft), ...(notice && { makeable: false, notice }) }];
      };
      return repriced(quote, [...quote.order_items, ...lines.flatMap(made)], view);
    },
    insist: despiteSending,
  }),
  writer(changeQuoteLines, {
    title: titles.changed,
    record,
    takes: isConcept,
    prepare: (input, quote) =>
      waitingOn({ ...input, lines: input.lines.map((line) => unexpecting({ base: {}, ...line })) }, quote),
    apply(quote, { lines }, _, view) {
      const order_items = quote.order_items.map((line) =>
        lines.filter(({ id }) => id === line.id).reduce((before, change) => changed(before, change, view), line),
      );
      const costs = lines.some((line) => line.answers || line.quantity || line.chosen_vat_percent !== undefined);
      return costs ? repriced(quote, order_items, view) : { ...quote, order_items };
    },
    absorb: ({ lines }, earlier) => absorbed(lines, earlier),
    insist: despiteSending,
  }),
  writer(removeQuoteLines, {
    title: titles.removed,
    record,
    takes: (quote, { ids }) => isConcept(quote) && !!ids,
    prepare(input, quote) {
      const going = quote.order_items.filter(({ id }) => input.ids?.includes(id));
      const lines = going.map((line) => only(line, (name) => SEEN.includes(name)));
      return waitingOn({ ...input, base: { lines } }, quote);
    },
    apply: (quote, { ids = [] }, _, view) =>
      repriced(
        quote,
        quote.order_items.filter(({ id }) => !ids.includes(id)),
        view,
      ),
    absorb({ ids = [] }, earlier) {
      const last = lastAbout(ids, earlier);
      if (!last || !isCallTo(last, addQuoteLines)) return undefined;
      return { ...last, input: { ...last.input, lines: linesOf(last).filter(({ id }) => !ids.includes(id)) } };
    },
    insist: (input, quote) =>
      isConcept(quote) ? { ...input, base: {} } : despiteSending({ ...input, base: {} }, quote),
  }),
];

export const quoteLines: StandIns = { writers };
